// Brings a run that is under way into line with an edited scene, disturbing only what was edited.

import { shiftMotion } from "../animation/motion.ts";
import type { Features } from "../features/types.ts";
import type { Action } from "../format/action.ts";
import { sameData } from "../format/compare-scenes.ts";
import type { Actor, PlacedObject, Scene, SceneObject, Step } from "../format/scene.ts";
import { copyBody } from "../rig/body.ts";
import { measureActor, refreshAspects, turn } from "./actor.ts";
import type { Cast } from "./figures.ts";
import { createObject, createPlaced, figureOf, listObjects } from "./objects.ts";
import { placedBox } from "./placement.ts";
import { finishTask } from "./queue.ts";
import { createScript, isOver, mainScript } from "./scripts.ts";
import type { Simulation } from "./simulation.ts";
import { changedObjects, type StageState } from "./stage.ts";
import type { LiveActor, LiveObject, LivePlaced, Queue } from "./state.ts";
import { openTasks, REACTIVE } from "./task.ts";

/** For each new action, the place of the old one that it is: the same object, else an equal one. Or −1. */
function matchActions(before: readonly Action[], after: readonly Action[]): number[] {
  const origins = after.map(() => -1);
  const taken = new Set<number>();
  for (const keyOf of [(action: Action): unknown => action, (action: Action) => JSON.stringify(action)]) {
    const free = new Map<unknown, number[]>();
    for (let place = before.length - 1; place >= 0; place--) {
      if (taken.has(place)) continue;
      const key = keyOf(before[place]);
      if (!free.get(key)?.push(place)) free.set(key, [place]);
    }
    if (!free.size) break;
    for (const [place, action] of after.entries()) {
      if (origins[place] < 0) taken.add(origins[place] = free.get(keyOf(action))?.pop() ?? -1);
    }
  }
  return origins;
}

/**
 * Gives a queue or a script the order of an edited list. Each of the `open` entries takes its action's new place,
 * or is cancelled if that is gone.
 */
function reorder<Open extends { index: number }>(
  list: Pick<Queue, "order" | "next">,
  [before, after]: readonly (readonly Action[])[],
  open: Open[],
  cancel: (entry: Open) => void,
): void {
  const origins = matchActions(before, after);
  const unstarted = new Set(list.order.slice(list.next));
  const kept = new Set(origins);
  for (const entry of open) {
    const index = origins.indexOf(entry.index);
    if (index >= 0) entry.index = index;
    else {
      unstarted.add(entry.index);
      cancel(entry);
    }
  }
  const isComing = (place: number): boolean => {
    // An action that was edited in place keeps its progress: a finished one does not run again.
    const changed = origins[place] < 0 && before.length === after.length && !kept.has(place);
    const origin = changed ? place : origins[place];
    return origin < 0 || unstarted.has(origin);
  };
  list.order = Object.freeze([...after.keys()].filter(isComing));
  list.next = 0;
}

function editQueue(simulation: Simulation, actor: LiveActor, after: Action[]): void {
  const saved = openTasks(actor).filter(({ index }) => index !== REACTIVE);
  reorder(
    actor.queue,
    [actor.source.actions ?? [], after],
    saved,
    (task) => finishTask(simulation, actor, task, "cancelled"),
  );
}

function editScript(simulation: Simulation, after: Step[] = []): void {
  const { features, state } = simulation;
  const script = mainScript(state);
  if (!script) return void (after.length && state.scripts.unshift(createScript(after)));
  script.open = script.open.filter((step) => !isOver(step));
  reorder(script, [script.steps, after], script.open, (step) => {
    features.script.loaded!.runner.cancel(simulation, step);
    script.open = script.open.filter((other) => other !== step);
  });
  script.steps = Object.freeze([...after]);
}

function editActor(simulation: Simulation, actor: LiveActor, source: Actor, cast: Cast): LiveActor {
  const before = actor.source;
  if (before.actions !== source.actions) editQueue(simulation, actor, source.actions ?? []);
  if (before.facing !== source.facing) turn(actor, source.facing === "left" ? -1 : 1);
  if (before.x !== source.x || before.y !== source.y) {
    actor.x += source.x - before.x;
    actor.y += source.y - before.y;
    shiftMotion(actor.motion, source.x - before.x, source.y - before.y);
    copyBody(actor.motion.body, actor.previous);
  }
  actor.source = source;
  actor.figure = figureOf(source, cast);
  measureActor(actor);
  refreshAspects(simulation.features, actor);
  return actor;
}

/** It moves by as much as its starting place was moved. A change of looks alone keeps its body. */
function editMovable(features: Features, live: LivePlaced, source: PlacedObject, cast: Cast): LivePlaced {
  const withoutLooks = (object: PlacedObject): object => ({
    ...object,
    color: undefined,
    text: undefined,
    label: undefined,
    visible: undefined,
  });
  if (sameData(withoutLooks(live.source), withoutLooks(source))) return Object.assign(live, { source });
  const fresh = createPlaced(features, source, cast);
  const from = live.placement.rest;
  const spot = {
    x: live.x + fresh.x - from.x,
    y: live.y + fresh.y - from.y,
    angle: live.angle + fresh.angle - from.angle,
  };
  // What is held or thrown stays so.
  if (live.mover) Object.assign(fresh, { mover: live.mover, turn: live.turn });
  return { ...fresh, ...spot, previous: spot, box: placedBox(fresh.placement, spot) };
}

function editObject(simulation: Simulation, source: SceneObject, cast: Cast): LiveObject {
  const { features, state } = simulation;
  const live = state.byId.get(source.id);
  Object.freeze(source);
  if (live?.type !== source.type) return createObject(features, source, cast);
  if (source.type === "actor") return editActor(simulation, live as LiveActor, source, cast);
  if (live.feature.traits.movable) return editMovable(features, live as LivePlaced, source, cast);
  return sameData(live.source, source) ? live : createPlaced(features, source);
}

/** What an author has just edited wins over what an action had made of it. */
function dropEditedChanges({ changes }: StageState, before: Scene, after: Scene): void {
  for (const [id, own] of changes) {
    const [was, is] = [before, after].map(({ objects }) => objects.find((object) => object.id === id));
    if (!was || !is) changes.delete(id);
    const isEdited = (key: string): boolean =>
      !!was && !!is && Reflect.get(was, key) !== Reflect.get(is, key);
    for (const key in own) if (isEdited(key)) Reflect.deleteProperty(own, key);
  }
}

/** The actors whose saved actions differ between two scenes. */
export function changedQueues(before: Scene, after: Scene): string[] {
  const actorsOf = (scene: Scene): Actor[] => scene.objects.filter((object) => object.type === "actor");
  const old = new Map(actorsOf(before).map(({ id, actions }) => [id, actions]));
  return actorsOf(after).filter(({ id, actions }) => !sameData(old.get(id) ?? [], actions ?? [])).map((
    { id },
  ) => id);
}

export function editLive(simulation: Simulation, scene: Scene, cast: Cast): void {
  const { state } = simulation;
  if (scene.script !== simulation.scene.script) editScript(simulation, scene.script);
  const formerActors = state.actors;
  dropEditedChanges(state.stage, simulation.scene, scene);
  const sources = changedObjects(simulation.features, scene, state.stage);
  Object.assign(state, listObjects(sources.map((source) => editObject(simulation, source, cast))));
  for (const actor of formerActors) {
    if (state.byId.get(actor.id) === actor) continue;
    for (const task of openTasks(actor)) finishTask(simulation, actor, task, "cancelled");
  }
  simulation.adopt(scene, state);
  simulation.world?.sync();
}
