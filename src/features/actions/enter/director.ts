import type { ActionPart } from "../../director-types.ts";
import type { EnterAction } from "./action.ts";

export const part: ActionPart<EnterAction> = {
  icon: "M14 4h6v16h-6M3 12h11m-4-4 4 4-4 4",
  label: "Enter",
  verb: "enters",
  detail: ({ side }, _localize, choiceLabel) => side && choiceLabel(side),
  fieldLabels: { side: "From", gait: "Pace" },
};
