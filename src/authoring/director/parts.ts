// Each feature's part of the director. Readers never load these, so they must be loaded before a director starts.

import type { ActionPart, ObjectPart } from "../../features/director-types.ts";
import { FEATURES } from "../../features/index.ts";
import type { Action } from "../../format/action.ts";
import type { SceneObject } from "../../format/scene.ts";

export function loadParts(): Promise<unknown> {
  return Promise.all(
    [...Object.values(FEATURES.actions), ...Object.values(FEATURES.objects)].map(({ director }) =>
      director()
    ),
  );
}

export const ACTION_TYPES = Object.keys(FEATURES.actions) as Action["type"][];
export const OBJECT_TYPES = Object.keys(FEATURES.objects) as SceneObject["type"][];

export function actionPart({ type }: Pick<Action, "type">): ActionPart {
  return FEATURES.actions[type].director.loaded!.part;
}

export function objectPart({ type }: Pick<SceneObject, "type">): ObjectPart {
  return FEATURES.objects[type].director.loaded!.part;
}
