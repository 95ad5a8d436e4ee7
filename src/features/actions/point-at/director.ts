import type { ActionPart } from "../../director-types.ts";
import type { PointAction } from "./action.ts";

export const part: ActionPart<PointAction> = {
  icon: "M5 19 18 6m-8 0h8v8",
  label: "Point at",
  verb: "points at",
  create: ({ feet, facing }) => ({ x: Math.round(feet.x + facing * 1000), y: Math.round(feet.y - 1000) }),
  aim: "point",
};
