// What must be loaded for a scene to play, from what its features say.

import type { Features } from "../features/types.ts";
import type { Action } from "../format/action.ts";
import type { Scene } from "../format/scene.ts";
import type { Lazy } from "../lazy.ts";
import { emptyBox, growBox, joinBox } from "../math/box.ts";
import type { TickContext } from "./context.ts";
import { isLoose, placedFeature } from "./objects.ts";
import { isStaged } from "./stage.ts";
import { everyAction } from "./task.ts";

export interface Needs {
  world: boolean;
  physics: boolean;
  /** Those two, the script runner and the code for moves where they are needed, and the lazy code of the scene's actions, objects and aspects. */
  code: Lazy<unknown>[];
}

/** A fall longer than this makes a ragdoll. */
export const LONGEST_SAFE_FALL = 2000;
/** What a leap adds to a fall: on the way somewhere, and in an action that gives no height. */
const WALKING_LEAP = 500;
const USUAL_LEAP = 900;

/** The furthest that anything could fall: from a leap off the highest top or feet to the lowest, or to the ground. */
function greatestDrop({ features, scene, state }: TickContext, actions: Action[]): number {
  const levels = emptyBox();
  let highest = WALKING_LEAP;
  for (const action of actions) {
    const leap = features.actions[action.type].leap?.(action);
    if (leap) highest = Math.max(highest, leap.height ?? USUAL_LEAP);
    if (leap?.y !== undefined) growBox(levels, 0, leap.y);
  }
  if (scene.ground !== false) growBox(levels, 0, 0);
  for (const { y } of state.actors) growBox(levels, 0, y);
  for (const { feature, box } of state.objects) if (feature.traits.solid) joinBox(levels, box);
  return levels.bottom - levels.top + highest;
}

/** What a scene's objects need before its first picture, such as the drawings of things. */
export function objectCode({ aspects, objects }: Features, scene: Scene): Lazy<unknown>[] {
  const code = scene.objects.flatMap((object) =>
    object.type === "actor"
      ? aspects.map((aspect) => aspect.code?.(object))
      : objects[object.type].code?.(object)
  );
  return [...new Set(code)].filter((load) => !!load);
}

/** `isGrabbed` is for a tick at which the reader takes hold of something. */
export function sceneNeeds(context: TickContext, isGrabbed = false): Needs {
  const { features, scene, policy } = context;
  const canTumble = isGrabbed ||
    !policy.landsSafely && greatestDrop(context, everyAction(scene)) > LONGEST_SAFE_FALL;
  return declaredNeeds(features, scene, canTumble);
}

/** What the scene alone tells, before its figures have loaded. */
export function declaredNeeds(features: Features, scene: Scene, canTumble = false): Needs {
  const used = [...new Set(everyAction(scene).map(({ type }) => features.actions[type]))];
  const solids = scene.objects.filter((object) => object.type !== "actor")
    .map((source) => ({ source, traits: placedFeature(features, source).traits }))
    .filter(({ traits }) => traits.solid);
  const physics = canTumble || used.some(({ needs }) => needs === "physics") ||
    solids.some(({ traits, source }) => isLoose(traits, source));
  const world = physics || scene.ground === false || used.some(({ needs }) => needs) || solids.length > 0 ||
    scene.objects.some(({ type, y }) => type === "actor" && y !== 0);
  const hasScript = !!scene.script || scene.rules?.some(({ in_turn }) => in_turn) ||
    used.some(({ doer }) => doer === "stage");
  const behaviours = used.map(({ behaviour }) => behaviour).filter((each) => typeof each === "function");
  return {
    world,
    physics,
    code: [
      ...world ? [features.world] : [],
      ...physics ? [features.physics] : [],
      ...hasScript ? [features.script] : [],
      ...scene.moves ? [features.moves] : [],
      ...isStaged(features, scene) ? [features.staging] : [],
      ...behaviours,
      ...objectCode(features, scene),
    ],
  };
}
