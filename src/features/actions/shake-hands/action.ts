// Walks up to another actor, and the two shake hands.

import { ERRAND } from "../../../engine/task.ts";
import type { ActionBase } from "../../../format/action.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";

export interface ShakeHandsAction extends ActionBase {
  type: "shake_hands";
  /** Absent: the nearest actor. */
  target?: string;
}

export const shakeHands: ActionFeature<ShakeHandsAction> = {
  type: "shake_hands",
  fields: { target: { kind: "reference", types: ["actor"] } },
  ...ERRAND,
  destination: ({ target }) => ({ target }),
  behaviour: lazy(() => import("./behaviour.ts")),
  transcript: ({ target }) => target ? "{actor} shakes hands with {target}." : "{actor} shakes hands.",
  director: lazy(() => import("./director.ts")),
};
