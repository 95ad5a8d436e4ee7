// Tells when the actions that were just queued for an actor have ended, or were dropped.

import type { Action } from "../format/action.ts";
import type { ActionResult, RunEvent } from "./events.ts";
import { comingActions } from "./queue.ts";
import type { Run } from "./run.ts";
import type { LiveActor } from "./state.ts";
import { openTasks } from "./task.ts";

export class Performance {
  /** The last action's; "cancelled" if it never got to its end. */
  readonly result: Promise<ActionResult>;

  #id: string;
  #actions: Action[];
  #lastResult: ActionResult;
  #resolve!: (result: ActionResult) => void;

  /** It follows the last `count` actions of the actor's queue. */
  constructor(run: Run, id: string, count: number) {
    this.#id = id;
    this.#actions = count ? (run.state.byId.get(id) as LiveActor).source.actions!.slice(-count) : [];
    this.#lastResult = count ? "cancelled" : "done";
    this.result = new Promise((resolve) => this.#resolve = resolve);
    this.check(run);
  }

  onEvent({ kind, detail }: RunEvent): void {
    if (kind === "action_finished" && detail.action === this.#actions.at(-1)) {
      this.#lastResult = detail.result;
    }
  }

  /** Call it after a tick's events, and after an edit or a seek. */
  check({ state }: Run): void {
    const actor = state.byId.get(this.#id);
    const left = actor?.type === "actor" ? [...openTasks(actor), ...comingActions(actor)] : [];
    if (!left.some(({ action }) => this.#actions.includes(action))) this.#resolve(this.#lastResult);
  }
}
