// Actions that wait for a click on an element of the page. A reader who is quick clicks while the guide is
// still on its way there, and that counts too.

import { allTasks } from "../../src/engine/scripts.ts";
import type { Task } from "../../src/engine/state.ts";
import { awaited } from "../../src/engine/task.ts";
import { toTicks } from "../../src/math/ticks.ts";
import { emit } from "../shared/events.ts";
import type { ElementTracker } from "./element-tracker.ts";
import { isSelector, missingMessage, PATIENCE } from "./find-elements.ts";
import type { PageHost } from "./page-host.ts";
import { isTourStep } from "./step-trail.ts";

/** An early click counts for this many ticks, which allows for a long walk. */
const EARLY = toTicks(20);
const MOST_EARLY_CLICKS = 8;

/** The selector that a task waits to have clicked. */
export function clickTargetOf(task: Task): string | undefined {
  const { until, on } = awaited(task) ?? {};
  return until === "click" ? on : undefined;
}

const hits = (path: Element[], on: string): boolean =>
  isSelector(on) && path.some((each) => each.matches(on));

export class ClickWaits {
  #host: PageHost;
  #tracker: ElementTracker;
  #onAnswer: () => void;
  #early: { path: Element[]; tick: number }[] = [];
  /** How long each task had run when its element was first missed. */
  #missingSince = new WeakMap<Task, number>();
  #warned = new WeakSet<Task>();

  /** `onAnswer` is called when the reader's click ends a wait. */
  constructor(host: PageHost, tracker: ElementTracker, onAnswer: () => void) {
    this.#host = host;
    this.#tracker = tracker;
    this.#onAnswer = onAnswer;
  }

  /** Call it for every click on the page. */
  hear(event: Event): void {
    const { element, run } = this.#host;
    const path = event.composedPath().filter((node) => node instanceof Element);
    // A button of the tour is no part of what lies around it.
    if (path.some((node) => node.part.contains("tour-button"))) return;
    const outside = path.slice(path.findLastIndex((node) => node.getRootNode() === element.shadowRoot) + 1);
    const waits = allTasks(run.state).filter(awaited);
    for (const on of new Set(waits.map(clickTargetOf))) if (on && hits(outside, on)) this.#answer(on);
    if (waits.length || !run.tick || run.ended) return;
    this.#early = [...this.#early, { path: outside, tick: run.tick }].slice(-MOST_EARLY_CLICKS);
  }

  /** Call it after each picture. */
  update(tasks: Task[]): void {
    const { tick } = this.#host.run;
    const waits = tasks.filter(awaited);
    const early = this.#early.filter((click) => click.tick <= tick && click.tick > tick - EARLY);
    this.#early = waits.length ? [] : early;
    for (const task of waits) {
      const on = clickTargetOf(task);
      if (on && early.some(({ path }) => hits(path, on))) this.#answer(on);
      else if (on) this.#checkTarget(task, on);
    }
  }

  /** Whether the reader must be offered another way on. */
  isMissing(task: Task): boolean {
    return this.#warned.has(task) && !this.#tracker.first(clickTargetOf(task)!);
  }

  forget(): void {
    this.#early = [];
  }

  #answer(on: string): void {
    this.#host.input({ kind: "click", on });
    this.#onAnswer();
  }

  /** Nobody can click what is not there, so the step gets a Next button or, without a bubble, is let go. */
  #checkTarget(task: Task, on: string): void {
    const { element } = this.#host;
    if (this.#warned.has(task)) return;
    if (this.#tracker.first(on)) return void this.#missingSince.delete(task);
    const since = this.#missingSince.get(task) ?? task.elapsed;
    this.#missingSince.set(task, since);
    if (task.elapsed - since < toTicks(PATIENCE / 1000) && isSelector(on)) return;
    this.#warned.add(task);
    emit(element, "stk-warning", { message: `${task.action.type}: ${missingMessage("on", on, element)}` });
    if (!isTourStep(task.action)) this.#host.input({ kind: "click", on });
  }
}
