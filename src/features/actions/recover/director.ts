import type { ActionPart } from "../../director-types.ts";
import type { RecoverAction } from "./action.ts";

export const part: ActionPart<RecoverAction> = {
  icon: "M12 16V5m-4 4 4-4 4 4M5 20h14",
  label: "Get up",
  verb: "gets up",
  leavesLying: false,
};
