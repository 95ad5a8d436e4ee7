import type { ActionPart } from "../../director-types.ts";
import { directionOf, type FaceAction } from "./action.ts";

export const part: ActionPart<FaceAction> = {
  icon: "M8 7 4 11l4 4m8-8 4 4-4 4M4 11h16",
  label: "Turn",
  verb: "turns",
  create: ({ facing }) => ({ direction: facing > 0 ? "left" : "right" }),
  detail: ({ target, direction = "" }, _localize, choiceLabel) => target ?? choiceLabel(direction),
  fieldLabels: { direction: "Direction" },
  aim: "direction",
  facing: ({ state }, { feet, facing }, action) =>
    Math.sign(directionOf(state, feet.x, facing, action)) || facing,
};
