// Decides how much of the engine a scene needs, and loads that much.

import type { Scene } from "../format/scene.ts";
import { emptyBox, growBox, joinBox } from "../math/box.ts";
import type { Acting } from "./acting.ts";
import { FLAT_BEHAVIOURS } from "./behaviours.ts";
import type { RunState } from "./state.ts";
import { everyAction } from "./task.ts";
import type { HostPage, TickContext, World } from "./world.ts";

/** Walking and talking on flat ground. Each need includes those before it. */
export const FLAT = 0;
export const ACTING = 1;
/** Terrain, jumps and falls, without the physics library. */
export const TERRAIN = 2;
export const PHYSICS = 3;
export type Need = typeof FLAT | typeof ACTING | typeof TERRAIN | typeof PHYSICS;

/** A fall longer than this makes a ragdoll. */
export const LONGEST_SAFE_FALL = 2000;
/** What a leap adds to a fall: on the way somewhere, and in a `jump` that is given no height. */
const WALKING_LEAP = 500;
const USUAL_LEAP = 900;

/** The furthest that anything could fall: from the highest top or feet to the lowest, or to the ground. */
function greatestDrop(scene: Scene, state: RunState, jumps: { y?: number }[]): number {
  const levels = emptyBox();
  for (const { y } of jumps) if (y !== undefined) growBox(levels, 0, y);
  if (scene.ground !== false) growBox(levels, 0, 0);
  for (const { type, y, box } of state.objects) {
    if (type === "actor") growBox(levels, 0, y);
    else if (type !== "area") joinBox(levels, box);
  }
  return levels.bottom - levels.top;
}

export function sceneNeed(scene: Scene, state: RunState, page?: HostPage | null): Need {
  const { objects, rules = [] } = scene;
  const actions = everyAction(scene);
  const jumps = actions.filter((action) => action.type === "jump");
  const highestJump = jumps.reduce((most, { height = USUAL_LEAP }) => Math.max(most, height), 0);
  const tumbles = actions.some(({ type }) => type === "ragdoll") ||
    objects.some((object) => object.type === "prop" && !object.frozen);

  // Every page is a long way down, so an overlay's actors land on their feet until a reader throws one.
  const drop = page?.furnish ? 0 : greatestDrop(scene, state, jumps) + Math.max(highestJump, WALKING_LEAP);
  if (tumbles || drop > LONGEST_SAFE_FALL) return PHYSICS;
  const isUneven = objects.some(({ type, y }) => type === "actor" ? y !== 0 : type !== "area");
  if (isUneven || jumps.length || scene.ground === false) return TERRAIN;
  const acts = actions.some(({ type }) => !FLAT_BEHAVIOURS[type]) ||
    objects.some((object) => object.type === "actor" && object.gesture) ||
    rules.some(({ trigger }) => trigger.type === "collided");
  return acts ? ACTING : FLAT;
}

let loadedNeed: Need = FLAT;
let createWorld: (context: TickContext) => World;

/** There by the first tick of any scene that needs it. */
export let acting: Acting | undefined;

export function provideActing(provided: Acting): void {
  acting = provided;
  loadedNeed ||= ACTING;
}

export function isLoaded(need: Need): boolean {
  return need <= loadedNeed;
}

export async function load(need: Need): Promise<void> {
  if (isLoaded(need)) return;
  if (need === ACTING) return (await import("./acting.ts")).enableActing();
  const { loadWorld } = await import("../world/load-world.ts");
  const create = await loadWorld(need === PHYSICS);
  if (isLoaded(need)) return;
  createWorld = create;
  loadedNeed = need;
}

export function makeWorld(context: TickContext): World {
  return createWorld(context);
}
