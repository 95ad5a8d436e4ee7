// All that a run does on the host page, for a lone rig and a stage alike: locating, marks and tours.

import { openTasks } from "../../src/engine/task.ts";
import { marksOf } from "../../src/features/aspects/marks.ts";
import type { PageHost } from "./page-host.ts";
import { PageLocator } from "./page-locator.ts";
import { PageMarks } from "./page-marks.ts";
import { Tour } from "./tour.ts";

/** The signal that a rig or a stage sends when the reader skips its tour. */
export const TOUR_SKIPPED = "tour-skipped";

export class PageFeatures {
  readonly locator: PageLocator;
  /** Set once the reader has skipped the tour, whose marks are then not shown. */
  hidesMarks = false;

  #host: PageHost;
  #marks: PageMarks;
  #tour: Tour;

  constructor(host: PageHost) {
    this.#host = host;
    this.locator = new PageLocator(host.element, host, () => {
      this.showMarks();
      this.#marks.follow();
      host.wake();
    });
    this.#marks = new PageMarks(this.locator.tracker, host.canvas);
    this.#tour = new Tour(host, this.locator.tracker);
  }

  connect(): void {
    // Capturing, since the page may stop a click on its way up.
    document.addEventListener("click", this.#hearClick, true);
    this.showMarks();
  }

  /** Leaves nothing behind. `connect` puts it all back. */
  disconnect(): void {
    document.removeEventListener("click", this.#hearClick, true);
    this.#marks.show([], 0);
    this.locator.tracker.clear();
    this.#host.bubbles.obstacles = [];
  }

  /** Call it after each picture. */
  update(): void {
    this.showMarks();
    this.#tour.update();
    this.#keepBubblesOffTargets();
  }

  /** What a speaker points at, waits to have clicked, or has just marked, is what the reader should see. */
  #keepBubblesOffTargets(): void {
    const { run: { state }, bubbles } = this.#host;
    const actions = state.actors.filter(({ speech }) => speech).flatMap(openTasks).map(({ action }) =>
      action
    );
    const selectors = [...actions, ...marksOf(state).slice(-1).map(({ action }) => action)].flatMap((
      action,
    ) => [
      "selector" in action && action.selector,
      "until" in action && action.until === "click" && action.on,
    ]);
    bubbles.obstacles = selectors.flatMap((selector) =>
      selector && this.locator.locateInPicture(selector) || []
    );
  }

  #hearClick = (event: Event): void => this.#tour.hearClick(event);

  showMarks(): void {
    const { state } = this.#host.run;
    const { top, bottom } = this.locator.pictureBox;
    // The clock stops off screen, and an actor that has scrolled itself away must not leave half a mark.
    this.#marks.show(
      this.hidesMarks ? [] : marksOf(state),
      bottom < 0 || top > innerHeight ? Infinity : state.tick,
    );
  }
}
