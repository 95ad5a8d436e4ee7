// Brings a run that is under way into line with an edited scene, disturbing only what was edited.

import { shiftMotion } from "../animation/motion.ts";
import type { Action } from "../format/action.ts";
import type { Actor, Prop, Scene, SceneObject } from "../format/scene.ts";
import { copyBody } from "../rig/body.ts";
import { measureActor, refreshSpeech, turn } from "./actor.ts";
import type { Cast } from "./figures.ts";
import { createObject, figureOf, listObjects } from "./objects.ts";
import { placedBox, restSpot } from "./placement.ts";
import { finishTask } from "./queue.ts";
import type { Simulation } from "./simulation.ts";
import type { LiveActor, LiveObject, LiveProp } from "./state.ts";
import { openTasks, REACTIVE } from "./task.ts";

const sameData = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** For each new action, the place of the old one that it is: the same object, else an equal one. Or −1. */
function matchActions(before: Action[], after: Action[]): number[] {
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

function editQueue(simulation: Simulation, actor: LiveActor, after: Action[]): void {
  const { queue } = actor;
  const before = actor.source.actions ?? [];
  const origins = matchActions(before, after);
  const unstarted = new Set(queue.order.slice(queue.next));
  const kept = new Set(origins);
  for (const task of openTasks(actor)) {
    if (task.index === REACTIVE) continue;
    const index = origins.indexOf(task.index);
    if (index >= 0) task.index = index;
    else {
      unstarted.add(task.index);
      finishTask(simulation, actor, task, "cancelled");
    }
  }
  const isComing = (place: number): boolean => {
    // An action that was changed where it stood is no more to come than it was before.
    const changed = origins[place] < 0 && before.length === after.length && !kept.has(place);
    const origin = changed ? place : origins[place];
    return origin < 0 || unstarted.has(origin);
  };
  queue.order = Object.freeze([...after.keys()].filter(isComing));
  queue.next = 0;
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
  refreshSpeech(actor);
  return actor;
}

/** A prop moves by as much as its starting place was moved. A change of looks alone keeps its body. */
function editProp(prop: LiveProp, source: Prop): LiveProp {
  const solid = (of: Prop): Prop => ({ ...of, color: undefined, text: undefined });
  if (sameData(solid(prop.source), solid(source))) return Object.assign(prop, { source });
  const from = restSpot(prop.source);
  const to = restSpot(source);
  const spot = {
    x: prop.x + to.x - from.x,
    y: prop.y + to.y - from.y,
    angle: prop.angle + to.angle - from.angle,
  };
  return { ...prop, ...spot, source, previous: spot, box: placedBox(source, spot) };
}

function editObject(simulation: Simulation, source: SceneObject, cast: Cast): LiveObject {
  const live = simulation.state.byId.get(source.id);
  Object.freeze(source);
  if (live?.type === "actor" && source.type === "actor") return editActor(simulation, live, source, cast);
  if (live?.type === "prop" && source.type === "prop") return editProp(live, source);
  return live && sameData(live.source, source) ? live : createObject(source, cast);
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
  const formerActors = state.actors;
  Object.assign(state, listObjects(scene.objects.map((source) => editObject(simulation, source, cast))));
  for (const actor of formerActors) {
    if (state.byId.get(actor.id) === actor) continue;
    for (const task of openTasks(actor)) finishTask(simulation, actor, task, "cancelled");
  }
  for (const pairs of [state.inside, state.touching]) {
    for (const mover of pairs.keys()) if (!state.byId.has(mover)) pairs.delete(mover);
  }
  state.marks = state.marks.filter(({ actor }) => state.byId.has(actor));
  simulation.adopt(scene, state);
  simulation.world?.sync();
}
