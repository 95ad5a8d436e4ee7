import type { ActionPart } from "../../director-types.ts";
import type { ShakeHandsAction } from "./action.ts";

export const part: ActionPart<ShakeHandsAction> = {
  icon: "M2 8l6 5 3-1.5M22 8l-6 5M12 10a3.5 3.5 0 1 0 .01 0M12 4v2.5m0 13V22",
  label: "Shake hands",
  verb: "shakes hands with",
  fieldLabels: { target: "With" },
  noTarget: "the nearest",
};
