// Walks out of the picture, and is hidden from then on.

import { type ActionBase, type Facing, type Gait, GAITS } from "../../../format/action.ts";
import { FACING } from "../../../format/common-fields.ts";
import { choice } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import type { Crossing } from "../../staging/wings.ts";
import type { ActionFeature } from "../../types.ts";

export interface ExitAction extends ActionBase {
  type: "exit";
  /** Default: the nearer one. */
  side?: Facing;
  gait?: Gait;
}

export const exit: ActionFeature<ExitAction, Crossing> = {
  type: "exit",
  fields: { side: FACING, gait: choice(GAITS) },
  channels: () => ["legs"],
  destination: () => ({}),
  walks: true,
  wings: "to",
  behaviour: lazy(() => import("./behaviour.ts")),
  transcript: () => "{actor} leaves.",
  director: lazy(() => import("./director.ts")),
};
