// Changes to a run's scene while it is under way. The next backward seek or reset replays the result from the start.

import type { Action } from "../format/action.ts";
import { sameData } from "../format/compare-scenes.ts";
import { StkError } from "../format/problem.ts";
import type { Scene } from "../format/scene.ts";
import { toSeconds } from "../math/ticks.ts";
import type { Cast } from "./figures.ts";
import { changedQueues, editLive } from "./live-edit.ts";
import type { Run } from "./run.ts";
import type { LiveActor } from "./state.ts";
import { isDue, openTasks } from "./task.ts";

function actorOf({ state }: Run, id: string): LiveActor {
  const actor = state.byId.get(id);
  if (actor?.type !== "actor") throw new StkError(`The scene has no actor "${id}".`);
  return actor;
}

function withActions(scene: Scene, id: string, actions: Action[]): Scene {
  return {
    ...scene,
    objects: scene.objects.map((object) => object.id === id ? { ...object, actions } : object),
  };
}

/** The scene with only some of one actor's saved actions. */
function keeping(run: Run, id: string, which: "finished" | "unfinished"): Scene {
  const actor = actorOf(run, id);
  const { order, next } = actor.queue;
  const unfinished = new Set([...openTasks(actor).map(({ index }) => index), ...order.slice(next)]);
  const isKept = (_: Action, place: number): boolean => unfinished.has(place) === (which === "unfinished");
  return withActions(run.scene, id, actor.source.actions?.filter(isKept) ?? []);
}

/** Carries on with an edited scene. */
export function editRun(run: Run, scene: Scene, cast: Cast = run.cast): void {
  const { tick } = run;
  const changed = changedQueues(run.scene, scene);
  const isWoken = changed.length > 0 || !sameData(run.scene.script, scene.script);
  run.cast = cast;
  run.revise(scene, editLive);
  if (isWoken && tick) run.state.wokeAt = tick;
  run.announce(changed.map((actor) => ({ kind: "queue_changed", detail: { actor, tick } })));
}

/** Adds to the end of an actor's saved queue, with an `at` so that a replay keeps the timing. `moves` join the scene's. */
export function enqueue(run: Run, id: string, actions: readonly Action[], moves?: Scene["moves"]): void {
  // Forgetting comes first, or a repeat of a finished action would be taken for that action.
  if (!run.keepsHistory) run.revise(keeping(run, id, "unfinished"), editLive);
  const at = run.keepsHistory && toSeconds(run.tick);
  const timed = actions.map((action) => at && isDue(action, run.tick) ? { ...action, at } : action);
  const scene = moves ? { ...run.scene, moves: { ...run.scene.moves, ...moves } } : run.scene;
  editRun(run, withActions(scene, id, [...actorOf(run, id).source.actions ?? [], ...timed]));
}

/** Cancels the saved action under way, and removes it and all that follow. */
export function clearQueue(run: Run, id: string): void {
  editRun(run, keeping(run, id, "finished"));
}
