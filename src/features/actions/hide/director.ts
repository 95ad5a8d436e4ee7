import type { ActionPart } from "../../director-types.ts";
import type { HideAction } from "./action.ts";

export const part: ActionPart<HideAction> = {
  icon: "M3 9c4.5 7 13.5 7 18 0M12 14.5V18m-5.5-5L4.5 16m13-3 2 3",
  label: "Hide",
  verb: "hides",
  create: ({ id }) => id ? { target: id } : {},
  aim: "object",
  fieldLabels: { target: "What" },
};
