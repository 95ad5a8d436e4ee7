// Gets up from a seat or from a fall.

import { WHOLE_BODY } from "../../../engine/task.ts";
import type { ActionBase } from "../../../format/action.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";

export interface StandAction extends ActionBase {
  type: "stand";
}

export const stand: ActionFeature<StandAction> = {
  type: "stand",
  fields: {},
  channels: () => WHOLE_BODY,
  playsSeated: () => true,
  behaviour: lazy(() => import("./behaviour.ts")),
  transcript: () => "{actor} stands up.",
  director: lazy(() => import("./director.ts")),
};
