import type { ActionPart } from "../../director-types.ts";
import type { SetAction } from "./action.ts";

export const part: ActionPart<SetAction> = {
  icon: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM14 6.5l3.5 3.5",
  label: "Change a thing",
  verb: "changes",
  create: ({ id }) => id ? { target: id } : {},
  aim: "object",
  fieldLabels: { target: "What", text: "Words", label: "Label" },
};
