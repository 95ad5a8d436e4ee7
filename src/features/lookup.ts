// Finds the feature of a scene's action or object, for code that has no run at hand.

import { placedFeature } from "../engine/objects.ts";
import { type Placement, placeObject } from "../engine/placement.ts";
import type { Action } from "../format/action.ts";
import type { PlacedObject, SceneObject } from "../format/scene.ts";
import { FEATURES } from "./index.ts";
import type { ActionFeature, Traits } from "./types.ts";

export function actionFeature({ type }: Pick<Action, "type">): ActionFeature {
  return FEATURES.actions[type];
}

export function traitsOf(object: SceneObject): Traits {
  return (object.type === "actor" ? FEATURES.objects.actor : placedFeature(FEATURES, object)).traits;
}

export function placementOf(object: PlacedObject, minimumScale?: number): Placement {
  return placeObject(object, FEATURES.objects[object.type].form(object), minimumScale);
}
