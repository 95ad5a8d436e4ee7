// Warns of a wait for a signal that the scene sent before the wait began. Signals are not kept, so it may never end.

import { toSeconds } from "../math/ticks.ts";
import { waitsForReader } from "./ending.ts";
import { allTasks } from "./scripts.ts";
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
  for (const task of allTasks(state)) {
    const { until, on } = awaited(task) ?? {};
    const tick = until === "signal" && on !== undefined ? sent.get(on) : undefined;
    if (tick === undefined) continue;
    const owner = owners.has(task) ? `"${owners.get(task)!.id}"` : "the script";
    const seconds = +toSeconds(tick).toFixed(2);
    const message = `${task.action.type} of ${owner} waits for the signal "${on}", ` +
      `which was sent at ${seconds} s, before the wait began. Send it later, or use a script.`;
    report({ kind: "warning", detail: { message, tick: state.tick } });
  }
  sent.clear();
}
