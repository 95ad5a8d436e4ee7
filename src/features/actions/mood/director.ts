import type { ActionPart } from "../../director-types.ts";
import type { MoodAction } from "./action.ts";

export const part: ActionPart<MoodAction> = {
  icon: "M12 3a9 9 0 1 0 .01 0M9 9v1.5M15 9v1.5M8.5 14.5a4.5 4.5 0 0 0 7 0",
  label: "Feel",
  verb: "feels",
  create: () => ({ mood: "happy" }),
  detail: ({ mood }, _localize, choiceLabel) => choiceLabel(mood),
};
