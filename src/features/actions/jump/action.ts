// Jumps on the spot, or to a place.

import { WHOLE_BODY } from "../../../engine/task.ts";
import type { ActionBase, Aimed } from "../../../format/action.ts";
import { AIMED } from "../../../format/common-fields.ts";
import { AMOUNT } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";

export interface JumpAction extends ActionBase, Aimed {
  type: "jump";
  height?: number;
}

export interface JumpState {
  /** A jump that ended in a tumble is not made again. */
  hasLeapt: boolean;
}

export const jump: ActionFeature<JumpAction, JumpState> = {
  type: "jump",
  fields: { ...AIMED, height: AMOUNT },
  channels: () => WHOLE_BODY,
  needs: "world",
  destination: (action) => action,
  leap: (action) => action,
  lastsThrough: "airborne",
  behaviour: lazy(() => import("./behaviour.ts")),
  transcript: () => "{actor} jumps.",
  director: lazy(() => import("./director.ts")),
};
