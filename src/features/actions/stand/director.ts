import type { ActionPart } from "../../director-types.ts";
import type { StandAction } from "./action.ts";

export const part: ActionPart<StandAction> = {
  icon: "M9 2.5a2.2 2.2 0 1 0 .01 0M9 7v7l-2.5 7M9 14l2.5 7M18 17V8m-3 3 3-3 3 3",
  label: "Stand up",
  verb: "stands up",
  leavesLying: false,
};
