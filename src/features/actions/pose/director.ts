import type { ActionPart } from "../../director-types.ts";
import type { PoseAction } from "./action.ts";

export const part: ActionPart<PoseAction> = {
  icon: "M11 3a2.3 2.3 0 1 0 .01 0M11 7.6V14l-4 7m4-7 5 2 .5 5M5 12l6-2.5 6-2.5M19 4.3a1.8 1.8 0 1 0 .01 0",
  label: "Pose",
  verb: "poses",
  isPose: true,
};
