// The solids as one route search sees them: columns a pace apart, each looked at once.

import type { Vec } from "../math/vec.ts";
import { floorIn, type Footstep, levelsIn, PACE, stepInto, wallIn } from "./footholds.ts";
import type { Traveller } from "./route-moves.ts";
import type { Span } from "./solids.ts";
import { STEP } from "./surface.ts";

/** Paces that a walker keeps from a wall. */
const CLEARANCE = 2;
/** Paces from an edge to where a jump or a climb aims to stand. */
const INSET = 2;

/** Where a surface begins, and a foothold a little way in. */
export interface Ledge {
  edge: Vec;
  foothold: Vec;
  /** Of the foothold. */
  place: number;
  level: Span;
}

export class Lattice {
  readonly #columns = new Map<number, Span[]>();
  readonly #levels = new Map<number, Span[]>();
  readonly #ledges = new Map<number, Ledge[]>();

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
    // Whoever asks for it goes through it.
    this.traveller.solids.work += 1 + (column.length >> 3);
    return column;
  }

  levelsAt(place: number): Span[] {
    let levels = this.#levels.get(place);
    if (!levels) this.#levels.set(place, levels = levelsIn(this.traveller, this.columnAt(place)));
    return levels;
  }

  /** The surfaces that begin at a place, for someone who goes in a direction, highest first. */
  ledgesAt(place: number, direction: number): Ledge[] {
    const key = place + direction / 4;
    let ledges = this.#ledges.get(key);
    if (ledges) return ledges;
    const firsts = this.levelsAt(place).filter((level) => !this.#continuation(place - direction, level));
    ledges = firsts.map((first) => {
      let level = first;
      let inside = place;
      for (let next; Math.abs(inside - place) < INSET; inside += direction) {
        if (!(next = this.#continuation(inside + direction, level))) break;
        level = next;
      }
      const foothold = { x: this.xOf(inside), y: level.top };
      return { edge: { x: this.xOf(place), y: first.top }, foothold, place: inside, level };
    });
    this.#ledges.set(key, ledges);
    return ledges;
  }

  /** The levels at a place from one height down to another. */
  levelsBetween(place: number, top: number, bottom: number): Span[] {
    const levels = this.levelsAt(place);
    let first = 0;
    for (let end = levels.length; first < end;) {
      const middle = first + end >> 1;
      if (levels[middle].top < top) first = middle + 1;
      else end = middle;
    }
    let end = first;
    while (levels[end]?.top <= bottom) end++;
    this.traveller.solids.work += 1 + end - first;
    return levels.slice(first, end);
  }

  #continuation(place: number, { solid, top }: Span): Span | undefined {
    return this.levelsBetween(place, top - STEP, top + STEP).find((level) => level.solid === solid);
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
