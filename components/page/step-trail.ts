// The steps of a tour that the reader has left behind. Back is the same for a lone rig, a stage and an overlay:
// the step before plays again, with the actions that led up to it. Only their ways of getting there differ.

import type { RunEvent } from "../../src/engine/events.ts";
import { actionFeature } from "../../src/features/lookup.ts";
import type { Action } from "../../src/format/action.ts";

/** Whether an action is a step of a tour: speech that waits. */
export function isTourStep(action: Action): boolean {
  return !!actionFeature(action).speech && "until" in action;
}

export interface Replay {
  /** The step to show again. */
  step: Action;
  /** When its lead-up began. */
  tick: number;
  /** All that has started since, in order. */
  actions: Action[];
}

export class StepTrail {
  #started: { action: Action; tick: number }[] = [];
  /** Each step that was left, with when, and how many actions had started by then. */
  #left: { step: Action; tick: number; count: number }[] = [];

  get canGoBack(): boolean {
    return this.#left.length > 0;
  }

  onEvent({ kind, detail }: RunEvent): void {
    if (kind === "action_started" && !detail.reactive) this.#started.push(detail);
    if (kind === "action_finished" && detail.result === "done" && isTourStep(detail.action)) {
      this.#left.push({ step: detail.action, tick: detail.tick, count: this.#started.length });
    }
  }

  back(): Replay {
    const { step } = this.#left.pop()!;
    const { tick = 0, count = 0 } = this.#left.at(-1) ?? {};
    return { step, tick, actions: this.#started.splice(count).map(({ action }) => action) };
  }

  /** Forgets what happened from a tick on, or all. */
  rewind(tick = 0): void {
    this.#left = this.#left.filter((each) => each.tick <= tick);
    this.#started = this.#started.filter((each) => each.tick < tick);
  }
}
