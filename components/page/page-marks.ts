// Keeps the marks on the page equal to the marks in a run's state, through play, seeks and resets.

import type { Mark } from "../../src/features/aspects/marks.ts";
import { clamp } from "../../src/math/scalar.ts";
import type { ElementTracker } from "./element-tracker.ts";
import { PageBound } from "./page-address.ts";
import { PageMark } from "./page-mark.ts";

/** The arm comes up first, and then the mark is drawn. */
const RAISING_TICKS = 14;
const DRAWING_TICKS = 48;

export class PageMarks {
  #tracker: ElementTracker;
  #canvas: HTMLCanvasElement;
  #shown = new Map<Mark["action"], PageMark>();
  /** Kept while the owner is out of the page, since a router may put it back on another. */
  #pages = new WeakMap<Mark, PageBound>();

  /** The canvas carries the accent colour. */
  constructor(tracker: ElementTracker, canvas: HTMLCanvasElement) {
    this.#tracker = tracker;
    this.#canvas = canvas;
  }

  show(marks: readonly Mark[], tick: number): void {
    const targets = new Map(marks.map((mark) => [mark.action, this.#targetOf(mark)]));
    for (const [action, shown] of this.#shown) {
      if (targets.get(action) === shown.target) continue;
      shown.remove();
      this.#shown.delete(action);
    }
    for (const { action, since } of marks) {
      const target = targets.get(action);
      if (!target) continue;
      const shown = this.#shown.get(action) ??
        new PageMark(
          target,
          action.variant ?? "underline",
          action.color,
          getComputedStyle(this.#canvas).stopColor,
        );
      this.#shown.set(action, shown);
      shown.fraction = clamp((tick - since - RAISING_TICKS) / DRAWING_TICKS, 0, 1);
    }
  }

  follow(): void {
    for (const shown of this.#shown.values()) shown.follow();
  }

  #targetOf(mark: Mark): Element | undefined {
    const element = this.#tracker.first(mark.action.selector)?.element;
    if (!element) return;
    if (!this.#pages.has(mark)) this.#pages.set(mark, new PageBound());
    return this.#pages.get(mark)!.admits(element) ? element : undefined;
  }
}
