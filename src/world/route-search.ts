// A search for a route that can be spread over ticks. Its progress is counted in work, never in time.

import type { Vec } from "../math/vec.ts";
import { type Goal, planRoute, type Route } from "./plan-route.ts";
import type { Steps, Traveller } from "./route-moves.ts";
import type { Solids } from "./solids.ts";

/** What all the searches of one tick may do between them, in the units of `Solids.work`. */
export const WORK_A_TICK = 100_000;

/**
 * Checkpoints share a search, and keep only the work that it was allowed. Its answers depend on nothing else,
 * however far it has got since, so a seek back finds the route on the same tick as before.
 */
export class RouteSearch {
  readonly #solids: Solids;
  readonly #steps: Steps<Route>;
  #route: Route | undefined;
  /** The work done before the latest step. */
  #begunAt = 0;

  constructor(traveller: Traveller, { x, y }: Vec, goal: Goal) {
    this.#solids = traveller.solids.stillCopy();
    this.#steps = planRoute({ ...traveller, solids: this.#solids }, { x, y }, goal);
    Object.freeze(this);
  }

  /** All that it took, once there is a route. */
  get work(): number {
    return this.#solids.work;
  }

  /** The route, if that much work in all is enough to find it. */
  routeWithin(allowed: number): Route | undefined {
    while (!this.#route && this.work < allowed) {
      this.#begunAt = this.work;
      const { done, value } = this.#steps.next();
      if (done) this.#route = Object.freeze(value);
    }
    return this.#begunAt < allowed ? this.#route : undefined;
  }
}
