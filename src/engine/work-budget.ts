// Bounds the work of one tick by count, never by the clock, so that a run stays the same everywhere.

/** A unit is about the cost of starting one action. */
const UNITS_A_TICK = 10_000;

/** Actions and steps that come due after it is spent start in a later tick. */
export class WorkBudget {
  #left = UNITS_A_TICK;

  get isSpent(): boolean {
    return this.#left <= 0;
  }

  spend(units: number): void {
    this.#left -= units;
  }

  renew(): void {
    this.#left = UNITS_A_TICK;
  }
}
