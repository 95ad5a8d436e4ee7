// Changes to a run's scene while it is under way. The next backward seek or reset replays the result from the start.

import type { Action } from "../format/action.ts";
import { sameData } from "../format/compare-scenes.ts";
import { StkError } from "../format/problem.ts";
import type { Scene, SceneObject } from "../format/scene.ts";
import { toSeconds } from "../math/ticks.ts";
import type { Cast } from "./figures.ts";
import { changedQueues, editLive } from "./live-edit.ts";
import { createPlaced } from "./objects.ts";
import type { Run } from "./run.ts";
import type { Work } from "./slices.ts";
import type { LiveActor } from "./state.ts";
import { replay } from "./survey.ts";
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

/** The places of an actor's saved actions that are under way, and of those that have not started. */
function unfinished(actor: LiveActor): { open: Set<number>; coming: Set<number> } {
  const { order, next } = actor.queue;
  return { open: new Set(openTasks(actor).map(({ index }) => index)), coming: new Set(order.slice(next)) };
}

/** Carries on with an edited scene. */
export function editRun(
  run: Run,
  scene: Scene,
  cast: Cast = run.cast,
  follow: typeof editLive = editLive,
): void {
  const { tick } = run;
  const changed = changedQueues(run.scene, scene);
  const isWoken = changed.length > 0 || !sameData(run.scene.script, scene.script);
  run.cast = cast;
  run.revise(scene, follow);
  if (isWoken && tick) run.state.wokeAt = tick;
  run.announce(changed.map((actor) => ({ kind: "queue_changed", detail: { actor, tick } })));
}

/** Adds to the end of an actor's saved queue, with an `at` so that a replay keeps the timing. `moves` join the scene's. */
export function enqueue(run: Run, id: string, actions: readonly Action[], moves?: Scene["moves"]): void {
  // Forgetting comes first, or a repeat of a finished action would be taken for that action.
  if (!run.keepsHistory) {
    const actor = actorOf(run, id);
    const { open, coming } = unfinished(actor);
    const kept = actor.source.actions?.filter((_, place) => open.has(place) || coming.has(place));
    run.revise(withActions(run.scene, id, kept ?? []), editLive);
  }
  const at = run.keepsHistory && toSeconds(run.tick);
  const timed = actions.map((action) => at && isDue(action, run.tick) ? { ...action, at } : action);
  const scene = moves ? { ...run.scene, moves: { ...run.scene.moves, ...moves } } : run.scene;
  editRun(run, withActions(scene, id, [...actorOf(run, id).source.actions ?? [], ...timed]));
}

/** Cancels the saved actions under way, and removes those to come. A replay still does what was done until now. */
export function clearQueue(run: Run, id: string): void {
  run.finishTick();
  const actor = actorOf(run, id);
  const { open, coming } = unfinished(actor);
  const cancel_at = toSeconds(run.tick);
  const actions = actor.source.actions?.flatMap((action, place) =>
    open.has(place) ? (run.keepsHistory ? { ...action, cancel_at } : []) : coming.has(place) ? [] : action
  );
  editRun(run, withActions(run.scene, id, actions ?? []), run.cast, (simulation, scene, cast) => {
    editLive(simulation, scene, cast);
    // What was cut short is in the scene for replays, and is not to come.
    Object.assign(actor.queue, { order: Object.freeze([]), next: 0 });
  });
}

/** Gives an object another starting place, and leaves it where it is now. Edit the run with it afterwards. */
export function rebase({ features, state }: Run, source: SceneObject): void {
  const live = state.byId.get(source.id)!;
  Object.freeze(source);
  Object.assign(
    live,
    { source },
    source.type !== "actor" && { placement: createPlaced(features, source).placement },
  );
}

/** Whether playing the scene from its start leads somewhere else than the run is, after edits on the way.
 * An overlay's run depends on the page, and is never compared. */
export function* differsFromReplay(run: Run): Work<boolean> {
  if (!run.wasEdited || run.policy.extend) return false;
  const { tick, hash } = run.snapshot();
  const other = replay(run);
  yield* other.seek(tick);
  return other.snapshot().hash !== hash;
}
