// Warns of a wait for a signal that the scene sent before the wait began. Signals are not kept, so it may never end.

import { toSeconds } from "../math/ticks.ts";
import { waitsForReader } from "./ending.ts";
import { stageTasks } from "./scripts.ts";
import { Simulation } from "./simulation.ts";
import type { RunState } from "./state.ts";
import { awaited, openTasks } from "./task.ts";

/** The names that the scene's own actions have sent with nobody waiting, each with the tick of the latest. */
function sentSignals({ memory }: RunState): Map<string, number> {
  return (memory.sentSignals ??= new Map()) as Map<string, number>;
}

export function noteSignal(state: RunState, name: string): void {
  sentSignals(state).set(name, state.tick);
}

/** It waits until nothing else is left to happen, since a scene may well send the signal again. */
export function warnOfMissedSignals(simulation: Simulation): void {
  const { state, report } = simulation;
  const sent = sentSignals(state);
  if (!sent.size || !waitsForReader(simulation)) return;
  const owners = new Map(state.actors.flatMap((actor) => openTasks(actor).map((task) => [task, actor])));
  for (const task of [...owners.keys(), ...stageTasks(state)]) {
    const wait = awaited(task);
    const tick = wait?.until === "signal" && wait.on !== undefined ? sent.get(wait.on) : undefined;
    if (tick === undefined) continue;
    const actor = owners.get(task);
    const message =
      `${task.action.type} of ${actor ? `"${actor.id}"` : "the script"} waits for the signal "${
        wait!.on
      }", ` +
      `which was sent at ${+toSeconds(tick).toFixed(
        2,
      )} s, before the wait began. Send it later, or use a script.`;
    report({ kind: "warning", detail: { message, tick: state.tick } });
  }
  sent.clear();
}
