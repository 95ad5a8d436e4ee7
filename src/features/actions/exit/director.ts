import type { ActionPart } from "../../director-types.ts";
import type { ExitAction } from "./action.ts";

export const part: ActionPart<ExitAction> = {
  icon: "M10 4H4v16h6M10 12h11m-4-4 4 4-4 4",
  label: "Exit",
  verb: "exits",
  detail: ({ side }, _localize, choiceLabel) => side && choiceLabel(side),
  fieldLabels: { side: "To", gait: "Pace" },
};
