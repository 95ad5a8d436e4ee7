// Goes limp, with a push if one is given.

import { WHOLE_BODY } from "../../../engine/task.ts";
import type { ActionBase } from "../../../format/action.ts";
import { NUMBER } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";

export interface RagdollAction extends ActionBase {
  type: "ragdoll";
  /** The body's new velocity, in units a second. */
  vx?: number;
  vy?: number;
}

export const ragdoll: ActionFeature<RagdollAction> = {
  type: "ragdoll",
  fields: { vx: NUMBER, vy: NUMBER },
  channels: () => WHOLE_BODY,
  needs: "physics",
  lastsThrough: "ragdoll",
  behaviour: lazy(() => import("./behaviour.ts")),
  transcript: () => "{actor} falls over.",
  director: lazy(() => import("./director.ts")),
};
