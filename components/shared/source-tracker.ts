// An element's `ready`, `stk-load` and `stk-error`: the last source asked for wins, and calls made
// while it loads take effect afterwards, in order.

import type { ReactiveElement } from "lit";
import { type Problem, toProblem } from "../../src/format/problem.ts";
import { CAN_DRAW } from "./can-draw.ts";
import { emit } from "./events.ts";

export class SourceTracker {
  /** For the current source. One taken before the source changed follows the change. */
  ready: Promise<void> = Promise.resolve();
  /** Why the current source failed, to show in place. */
  problem: Problem | null = null;

  #host: ReactiveElement;
  #settle: ((outcome?: Promise<never>) => void) | null = null;
  #loading?: AbortController;
  #deferred: (() => void)[] = [];
  /** The latest call, while its promise is pending. */
  #unfinished: Promise<void> | null = null;

  /** It is pending from the start, until the first `load` settles. Where nothing can be drawn, nothing loads. */
  constructor(host: ReactiveElement) {
    this.#host = host;
    this.expect();
  }

  get pending(): boolean {
    return this.#settle !== null;
  }

  /** Drops the load under way and makes `ready` pending at once, ahead of a `load` that must follow. */
  expect(): void {
    this.#loading?.abort();
    if (this.#settle || !CAN_DRAW) return;
    this.ready = new Promise((resolve) => this.#settle = resolve);
    this.ready.catch(() => {});
  }

  /** `apply` runs only if nothing newer was asked for meanwhile. False from it sends no `stk-load`. */
  async load<Value>(
    work: (signal: AbortSignal) => Value | Promise<Value>,
    apply: (value: Value) => boolean | void,
  ): Promise<void> {
    if (!CAN_DRAW) return;
    this.expect();
    const { signal } = this.#loading = new AbortController();
    let isNew = true;
    let failure: [unknown] | undefined;
    try {
      const value = await work(signal);
      if (!signal.aborted) isNew = apply(value) !== false;
    } catch (error) {
      failure = [error];
    }
    if (signal.aborted) return;
    const problem = this.problem = failure ? toProblem(failure[0]) : null;
    this.#settle?.(failure && Promise.reject(failure[0]));
    this.#settle = null;
    this.#host.requestUpdate();
    for (const call of this.#deferred.splice(0)) call();
    if (problem) emit(this.#host, "stk-error", problem);
    else if (isNew) emit(this.#host, "stk-load");
  }

  /**
   * Makes a call once the current source has loaded or failed, and after the calls before it.
   * A call that returns a promise holds up those after it.
   */
  whenSettled<Result>(call: () => Result | Promise<Result>): Promise<Result> {
    const attempt = async (): Promise<Result> => await this.#inTurn(call);
    return this.pending ? new Promise((resolve) => this.#deferred.push(() => resolve(attempt()))) : attempt();
  }

  /** Fills a shadow root whose code has not loaded: the poster, and the message if it failed to. */
  showPlaceholder(): void {
    const poster = Object.assign(document.createElement("slot"), { name: "poster" });
    const error = Object.assign(document.createElement("div"), { part: "error" });
    error.setAttribute("role", "alert");
    error.textContent = this.problem?.message ?? "";
    error.hidden = !this.problem;
    this.#host.renderRoot.replaceChildren(poster, error);
  }

  #inTurn<Result>(call: () => Result | Promise<Result>): Result | Promise<Result> {
    const result = this.#unfinished ? this.#unfinished.then(call) : call();
    if (result instanceof Promise) {
      const release = (): void => {
        if (this.#unfinished === unfinished) this.#unfinished = null;
      };
      const unfinished: Promise<void> = this.#unfinished = result.then(release, release);
    }
    return result;
  }
}
