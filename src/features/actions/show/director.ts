import type { ActionPart } from "../../director-types.ts";
import type { ShowAction } from "./action.ts";

export const part: ActionPart<ShowAction> = {
  icon: "M2.5 12C7 4.5 17 4.5 21.5 12 17 19.5 7 19.5 2.5 12zM12 9.5a2.5 2.5 0 1 0 .01 0",
  label: "Show",
  verb: "shows",
  create: ({ id }) => id ? { target: id } : {},
  aim: "object",
  fieldLabels: { target: "What" },
};
