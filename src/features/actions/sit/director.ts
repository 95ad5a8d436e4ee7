import type { ActionPart } from "../../director-types.ts";
import type { SitAction } from "./action.ts";

export const part: ActionPart<SitAction> = {
  icon: "M10 2.5a2.2 2.2 0 1 0 .01 0M10 7v7h6v7M6 11v10m0-4h7",
  label: "Sit down",
  verb: "sits down",
  fieldLabels: { target: "Sit on" },
  noTarget: "the ground",
};
