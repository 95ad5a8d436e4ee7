// Walks into the picture. An actor whose first action this is starts outside it.

import { type ActionBase, type Facing, type Gait, GAITS } from "../../../format/action.ts";
import { FACING } from "../../../format/common-fields.ts";
import { choice, NUMBER } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import type { Crossing } from "../../staging/wings.ts";
import type { ActionFeature } from "../../types.ts";

export interface EnterAction extends ActionBase {
  type: "enter";
  /** Default: the nearer one. */
  side?: Facing;
  /** Where to stop. Default: where the scene puts the actor. */
  x?: number;
  gait?: Gait;
}

export const enter: ActionFeature<EnterAction, Crossing> = {
  type: "enter",
  fields: { side: FACING, x: NUMBER, gait: choice(GAITS) },
  channels: () => ["legs"],
  destination: ({ x }) => ({ x }),
  walks: true,
  wings: "from",
  behaviour: lazy(() => import("./behaviour.ts")),
  transcript: () => "{actor} enters.",
  director: lazy(() => import("./director.ts")),
};
