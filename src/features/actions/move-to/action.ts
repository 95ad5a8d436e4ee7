// Slides an object to a place.

import type { ActionBase } from "../../../format/action.ts";
import { TARGET } from "../../../format/common-fields.ts";
import { AMOUNT, needed, NUMBER } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import type { Vec } from "../../../math/vec.ts";
import type { ActionFeature } from "../../types.ts";

export interface MoveToAction extends ActionBase {
  type: "move_to";
  target?: string;
  x?: number;
  y?: number;
  seconds?: number;
}

export const moveTo: ActionFeature<MoveToAction, Vec> = {
  type: "move_to",
  fields: { target: needed(TARGET), x: NUMBER, y: NUMBER, seconds: AMOUNT },
  doer: "stage",
  channels: () => [],
  behaviour: lazy(() => import("./behaviour.ts")),
  director: lazy(() => import("./director.ts")),
};
