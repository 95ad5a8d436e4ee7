import type { ActionPart } from "../../director-types.ts";
import type { ThrowAction } from "./action.ts";

export const part: ActionPart<ThrowAction> = {
  icon: "M3 20C4 11 8 7 13 6.5M18 4.5a2.8 2.8 0 1 0 .01 0",
  label: "Throw",
  verb: "throws",
  create: ({ feet, facing }) => ({ x: Math.round(feet.x + facing * 1500) }),
  detail: ({ item, target }) => target && `${item ?? ""} → ${target}`.trim(),
  fieldLabels: { item: "Prop" },
};
