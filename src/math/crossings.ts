// Where a vertical line passes through a polygon, however many corners it has.

import { type Box, emptyBox, growBox } from "./box.ts";
import type { Vec } from "./vec.ts";

const EDGES_A_LEAF = 16;
/** So few are sorted fastest by insertion. */
const FEW = 12;

/** A run of edges, each known by the corner at which it ends, and how far the run reaches to either side. */
export interface EdgeTree extends Pick<Box, "left" | "right"> {
  first: number;
  end: number;
  halves: EdgeTree[];
}

export function buildEdgeTree(corners: readonly Vec[], first = 0, end = corners.length): EdgeTree {
  if (end - first <= EDGES_A_LEAF) {
    const box = emptyBox();
    for (let at = first - 1; at < end; at++) growBox(box, corners.at(at)!.x, 0);
    return { left: box.left, right: box.right, first, end, halves: [] };
  }
  const middle = first + end >> 1;
  const [a, b] = [buildEdgeTree(corners, first, middle), buildEdgeTree(corners, middle, end)];
  return { left: Math.min(a.left, b.left), right: Math.max(a.right, b.right), first, end, halves: [a, b] };
}

/** A height on an edge, and how far the edge sinks for each unit to the right. */
export interface Crossing {
  height: number;
  slope: number;
  edge: number;
}

const blank = (): Crossing => ({ height: NaN, slope: NaN, edge: 0 });

/** A stretch of a vertical line. It is used over and over, so that looking allocates nothing. */
export class Plumb {
  x = NaN;
  top = -Infinity;
  bottom = Infinity;
  /** From the top down. Each pair of the first `count` bounds a stretch inside the polygon that meets this one. */
  readonly crossings: Crossing[] = [];
  count = 0;
  /** How many edges the last look took. */
  edgesTried = 0;
  #isTopInside = false;
  readonly #above = blank();
  readonly #below = blank();

  /** Only a polygon that keeps still can have a `tree`. */
  cross(corners: readonly Vec[], tree?: EdgeTree): void {
    this.count = this.edgesTried = 0;
    this.#isTopInside = false;
    this.#above.height = -Infinity;
    this.#below.height = Infinity;
    if (tree) this.#descend(corners, tree);
    else this.#scan(corners, 0, corners.length);
    if (this.#isTopInside) this.#add(this.#above);
    if (this.count % 2) this.#add(this.#below);
    this.#sort();
  }

  #descend(corners: readonly Vec[], { left, right, first, end, halves }: EdgeTree): void {
    if (this.x < left || this.x > right) return;
    if (!halves.length) return this.#scan(corners, first, end);
    this.#descend(corners, halves[0]);
    this.#descend(corners, halves[1]);
  }

  #scan(corners: readonly Vec[], first: number, end: number): void {
    const { x } = this;
    this.edgesTried += end - first;
    let from = corners[(first || corners.length) - 1];
    for (let edge = first; edge < end; from = corners[edge++]) {
      const to = corners[edge];
      if (from.x > x === to.x > x) continue;
      const slope = (to.y - from.y) / (to.x - from.x);
      const height = from.y + slope * (x - from.x);
      let crossing;
      if (height < this.top) {
        this.#isTopInside = !this.#isTopInside;
        if (height > this.#above.height) crossing = this.#above;
      } else if (height <= this.bottom) crossing = this.crossings[this.count++] ??= blank();
      else if (height < this.#below.height) crossing = this.#below;
      if (!crossing) continue;
      crossing.height = height;
      crossing.slope = slope;
      crossing.edge = edge;
    }
  }

  #add({ height, slope, edge }: Crossing): void {
    const crossing = this.crossings[this.count++] ??= blank();
    crossing.height = height;
    crossing.slope = slope;
    crossing.edge = edge;
  }

  #sort(): void {
    const { crossings, count } = this;
    if (count > FEW) {
      const sorted = crossings.slice(0, count).sort((a, b) => a.height - b.height);
      return sorted.forEach((crossing, at) => crossings[at] = crossing);
    }
    for (let next = 1; next < count; next++) {
      const crossing = crossings[next];
      let at = next;
      for (; at && crossings[at - 1].height > crossing.height; at--) crossings[at] = crossings[at - 1];
      crossings[at] = crossing;
    }
  }
}
