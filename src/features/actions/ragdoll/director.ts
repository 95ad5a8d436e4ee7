import type { ActionPart } from "../../director-types.ts";
import type { RagdollAction } from "./action.ts";

export const part: ActionPart<RagdollAction> = {
  icon: "M5 13a2.3 2.3 0 1 0 .01 0M7.3 15.5 14 16l3-5 4 1m-7 4 7 1M9.5 15.5 11 9M3 20.5h18",
  label: "Fall over",
  verb: "falls over",
  fieldLabels: { vx: "Push sideways", vy: "Push down" },
  leavesLying: true,
};
