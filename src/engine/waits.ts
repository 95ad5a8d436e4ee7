// The actions that wait for a click or a signal, indexed so that each signal finds its own without a search.

import { allTasks } from "./scripts.ts";
import type { RunState, Task } from "./state.ts";
import { awaited } from "./task.ts";

const keyOf = (until: string, on = ""): string => `${until}\0${on}`;

export class Waits {
  /** Made by a tick's first release, and good for that tick only. */
  #index: Map<string, Task[]> | null = null;

  /** Call it as a tick opens: an edit or a seek may have changed the tasks. */
  forget(): void {
    this.#index = null;
  }

  /** Call it when a task has been announced. */
  add(task: Task): void {
    const wait = this.#index && awaited(task);
    if (!wait) return;
    const key = keyOf(wait.until, wait.on);
    if (!this.#index!.get(key)?.push(task)) this.#index!.set(key, [task]);
  }

  /** Ends the wait of every action whose `until` this is, and says whether there was one. */
  release(state: RunState, until: "click" | "signal", on?: string): boolean {
    if (!this.#index) {
      this.#index = new Map();
      for (const task of allTasks(state)) this.add(task);
    }
    let hasReleased = false;
    // A wait that names no signal takes any.
    for (const key of until === "signal" ? [keyOf(until, on), keyOf(until)] : [keyOf(until, on)]) {
      for (const task of this.#index.get(key) ?? []) if (!task.result) task.released = hasReleased = true;
      this.#index.delete(key);
    }
    return hasReleased;
  }
}
