// Whether a scene is over.

import { clipOf } from "../animation/clip.ts";
import { isSettled } from "../animation/motion.ts";
import { MAX_SECONDS } from "../format/limits.ts";
import { clamp } from "../math/scalar.ts";
import { toTicks } from "../math/ticks.ts";
import { findMove, restingActivity } from "./actor.ts";
import { hasStepsLeft, isAwaitingReader } from "./scripts.ts";
import type { Simulation } from "./simulation.ts";
import type { LiveActor } from "./state.ts";
import { awaited, openTasks } from "./task.ts";

/** A scene without a `duration` ends after this long at the latest. */
const LONGEST_SCENE = toTicks(600);
/** A long script is allowed this much for each step. */
const TICKS_A_STEP = toTicks(10);
/** A gait on the spot has no length of its own, so it is shown for this long. */
const GAIT_LOOP = toTicks(2);

export function lastTick({ scene }: Pick<Simulation, "scene">): number {
  if (scene.duration !== undefined) return toTicks(scene.duration);
  return clamp((scene.script?.length ?? 0) * TICKS_A_STEP, LONGEST_SCENE, toTicks(MAX_SECONDS));
}

export function hasWork({ queue }: LiveActor): boolean {
  return !!queue.current || queue.worked || queue.next < queue.order.length ||
    queue.reactions.length > 0 || queue.concurrent.length > 0;
}

function isStill(simulation: Simulation, actor: LiveActor): boolean {
  if (actor.state === "ragdoll") return true;
  const { gesture: name } = actor.source;
  // A looping gesture never rests, so the scene waits until it has been seen once.
  if (
    name && simulation.state.tick < (clipOf({ name, move: findMove(simulation, name) })?.ticks ?? GAIT_LOOP)
  ) return false;
  return actor.state === "idle" && !actor.aim &&
    actor.motion.activity === restingActivity(simulation, actor) &&
    isSettled(actor.motion);
}

function isQuiet({ state, watchers, world }: Simulation, isBusy: (actor: LiveActor) => boolean): boolean {
  if (!state.tick) return false;
  for (const actor of state.actors) if (isBusy(actor)) return false;
  if (state.movables.some(({ mover }) => mover && !mover.holder)) return false;
  return (world?.isAtRest() ?? true) && !watchers.some((watcher) => watcher.isPending?.());
}

export function hasEnded(simulation: Simulation): boolean {
  const { tick, wokeAt } = simulation.state;
  const last = lastTick(simulation);
  // Woken after its end, a scene runs on until it is quiet again.
  if (tick >= (wokeAt < last ? last : wokeAt + LONGEST_SCENE)) return true;
  if (tick < last && simulation.scene.duration !== undefined) return false;
  return !simulation.state.scripts.some(hasStepsLeft) &&
    isQuiet(simulation, (actor) => hasWork(actor) || !isStill(simulation, actor));
}

/** Whether nothing more can happen until the reader clicks or the page signals. */
export function waitsForReader(simulation: Simulation): boolean {
  const { actors } = simulation.state;
  const scripts = simulation.state.scripts.filter(hasStepsLeft);
  const waits = (actor: LiveActor): boolean => {
    const tasks = openTasks(actor);
    return tasks.length > 0 && tasks.every((task) => awaited(task));
  };
  return scripts.every(isAwaitingReader) && isQuiet(simulation, (actor) => hasWork(actor) && !waits(actor)) &&
    (scripts.length > 0 || actors.some(waits));
}
