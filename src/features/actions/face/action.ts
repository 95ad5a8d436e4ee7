// Turns to the left or the right, towards an object, or round.

import { turn } from "../../../engine/actor.ts";
import type { RunState } from "../../../engine/state.ts";
import type { ActionBase, Facing } from "../../../format/action.ts";
import { FACING, TARGET } from "../../../format/common-fields.ts";
import { needed } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";

export interface FaceAction extends ActionBase {
  type: "face";
  direction?: Facing;
  target?: string;
}

/** Positive for the right and negative for the left. 0 for a target that is straight above. */
export function directionOf({ byId }: RunState, x: number, facing: number, action: FaceAction): number {
  const other = byId.get(action.target ?? "");
  return other ? other.x - x : action.direction ? (action.direction === "left" ? -1 : 1) : -facing;
}

export const face: ActionFeature<FaceAction> = {
  type: "face",
  fields: { direction: needed(FACING), target: needed(TARGET) },
  channels: () => ["head"],
  behaviour: {
    begin({ state }, actor, action) {
      turn(actor, directionOf(state, actor.x, actor.facing, action));
      if (!actor.turning) return "done";
    },
    step: (_context, actor) => actor.turning ? undefined : "done",
  },
  director: lazy(() => import("./director.ts")),
};
