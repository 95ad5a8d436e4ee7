// All that a run does on the host page, for a lone rig and a stage alike: locating, marks and tours.

import { marksOf } from "../../src/features/aspects/marks.ts";
import type { PageHost } from "./page-host.ts";
import { PageLocator } from "./page-locator.ts";
import { PageMarks } from "./page-marks.ts";
import { headingOver } from "./seen-boxes.ts";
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
  #headings = new WeakMap<Element, Element | undefined>();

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
    this.#tour.connect();
    this.showMarks();
  }

  /** Leaves nothing behind. `connect` puts it all back. */
  disconnect(): void {
    this.#tour.disconnect();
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

  /** What a speaker is on about, its heading, and the latest mark are what the reader should see. */
  #keepBubblesOffTargets(): void {
    const { run: { state }, bubbles } = this.#host;
    const { tracker } = this.locator;
    const selectors = state.actors.flatMap(({ id, speech }) => speech && this.#tour.subjectOf(id) || []);
    const marked = marksOf(state).slice(-1).map(({ action }) => action.selector);
    bubbles.obstacles = [...new Set([...selectors, ...marked])].flatMap((selector) => {
      const element = tracker.first(selector)?.element;
      if (!element) return [];
      if (!this.#headings.has(element)) this.#headings.set(element, headingOver(element));
      return [selector, this.#headings.get(element) ?? []].flat()
        .map((each) => ({ ...this.locator.locateInPicture(each)!, isText: true }));
    });
  }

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
