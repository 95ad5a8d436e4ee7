// The solids as one route search sees them: columns a pace apart, each looked at once.

import { floorIn, type Footstep, levelsIn, PACE, stepInto, wallIn } from "./footholds.ts";
import type { Traveller } from "./route-moves.ts";
import type { Span } from "./solids.ts";

/** Paces that a walker keeps from a wall. */
const CLEARANCE = 2;

export class Lattice {
  readonly #columns = new Map<number, Span[]>();
  readonly #levels = new Map<number, Span[]>();

  /** Place 0 is at `originX`. */
  constructor(readonly traveller: Traveller, readonly originX: number) {}

  xOf(place: number): number {
    return this.originX + place * PACE;
  }

  /** The first place at or beyond `x` for something that moves in a direction, or else the nearest. */
  placeOf(x: number, direction: number): number {
    return Math.round((x - this.originX) / PACE + Math.sign(direction) * 0.49) + 0;
  }

  columnAt(place: number): Span[] {
    let column = this.#columns.get(place);
    if (!column) this.#columns.set(place, column = this.traveller.solids.columnAt(this.xOf(place)));
    return column;
  }

  levelsAt(place: number): Span[] {
    let levels = this.#levels.get(place);
    if (!levels) this.#levels.set(place, levels = levelsIn(this.traveller, this.columnAt(place)));
    return levels;
  }

  /** One pace on, unless that would bring a wall too near. */
  stepFrom(place: number, y: number, direction: number): Footstep {
    const { traveller } = this;
    const here = this.columnAt(place);
    const step = stepInto(traveller, here, this.columnAt(place + direction), y, direction);
    if (!step.floor || wallIn(traveller, here, y)) return step;
    let level = step.floor.top;
    for (let paces = 2; paces <= 1 + CLEARANCE; paces++) {
      const column = this.columnAt(place + paces * direction);
      const floor = floorIn(traveller, column, level);
      const wall = wallIn(traveller, column, level = floor?.top ?? level);
      if (wall) return { wall };
      if (!floor) break;
    }
    return step;
  }
}
