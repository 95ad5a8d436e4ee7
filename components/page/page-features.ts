// All that a run does on the host page, for a lone rig and a stage alike: locating, marks and tours.

import type { PageHost } from "./page-host.ts";
import { PageLocator } from "./page-locator.ts";
import { PageMarks } from "./page-marks.ts";
import { Tour } from "./tour.ts";

/** The signal that a rig or a stage sends when the reader skips its tour. */
export const TOUR_SKIPPED = "tour-skipped";

export class PageFeatures {
  readonly locator: PageLocator;
  /** Set once the reader has skipped the tour: its marks would only be litter. */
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
  }

  /** Call it after each picture. */
  update(): void {
    this.showMarks();
    this.#tour.update();
  }

  #hearClick = (event: Event): void => this.#tour.hearClick(event);

  showMarks(): void {
    const { marks, tick } = this.#host.run.state;
    this.#marks.show(this.hidesMarks ? [] : marks, tick);
  }
}
