// Turns frames of any length into fixed ticks. When ticks cost more than the time they cover,
// the rest is dropped: an overloaded page slows down, and never spirals into a freeze.

import { TICKS_PER_SECOND } from "../../src/math/ticks.ts";

/** Milliseconds of one frame that may go on ticks. */
const TICK_BUDGET = 10;

export class Ticker {
  /** How far to draw from the tick before (0) to the latest (1). Set it to 1 after a seek or a reset. */
  alpha = 1;

  /** Calls `step` for each tick due in `elapsed` ms (times the speed). False from it holds the clock. */
  advance(elapsed: number, step: () => boolean | void): void {
    let due = this.alpha + elapsed * TICKS_PER_SECOND / 1000;
    const deadline = performance.now() + TICK_BUDGET;
    while (due > 1) {
      due--;
      if (step() === false) due = 1;
      else if (due > 1 && performance.now() > deadline) due = 1;
    }
    this.alpha = due;
  }
}
