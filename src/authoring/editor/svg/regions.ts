// Areas of the plane, and cutting one by another. Clipper works on whole numbers, so points go onto a fine grid.

import { areaPaths, booleanOp, ClipType, EndType, FillRule, inflatePaths, JoinType } from "clipper2-ts";
import { type Affine, invert, transformPoint } from "../../../math/affine.ts";
import { boxAround } from "../../../math/box.ts";
import type { Vec } from "../../../math/vec.ts";
import type { LineStyle } from "./render-tree.ts";

/** Rings of grid points that fill by the non-zero rule. Outer rings all turn the same way, so lists can be joined. */
export type Region = Vec[][];

export interface Polyline {
  points: Vec[];
  closed: boolean;
}

/** Thrown before an operation that could take seconds. */
export class TooIntricate extends Error {}

const STEPS_PER_TOLERANCE = 20;
/** A smaller area than this, in grid cells, does not show. */
const MIN_VISIBLE_AREA = 10 * STEPS_PER_TOLERANCE ** 2;
const MAX_COORDINATE = 1e9;
/** For a whole file. Work is counted in pairs of edges compared. */
const MAX_WORK = 6e7;
const WORK_PER_EDGE = 30;
const WORK_PER_CROSSING = 100;

const JOINS: Record<string, JoinType> = {
  miter: JoinType.Miter,
  round: JoinType.Round,
  bevel: JoinType.Bevel,
};
const CAPS: Record<string, EndType> = { butt: EndType.Butt, round: EndType.Round, square: EndType.Square };

const rounded = ({ x, y }: Vec): Vec => ({ x: Math.round(x), y: Math.round(y) });

export class Regions {
  readonly #origin: Vec;
  readonly #step: number;
  #work = 0;

  /** `origin` is near the drawing's middle, and `tolerance` is the least distance that matters. */
  constructor(origin: Vec, tolerance: number) {
    this.#origin = origin;
    this.#step = tolerance / STEPS_PER_TOLERANCE;
  }

  pointsOf(region: Region): Vec[][] {
    const [origin, step] = [this.#origin, this.#step];
    return region.map((ring) => ring.map(({ x, y }) => ({ x: origin.x + x * step, y: origin.y + y * step })));
  }

  /** Whether two regions, one within the other, look the same. */
  looksSame(one: Region, other: Region): boolean {
    return Math.abs(areaPaths(one) - areaPaths(other)) < MIN_VISIBLE_AREA;
  }

  fill(lines: readonly Polyline[], isEvenOdd: boolean): Region {
    const rings = lines.map(({ points }) => points.map((point) => rounded(this.#onGrid(point))));
    return this.#combine(ClipType.Union, rings, [], isEvenOdd ? FillRule.EvenOdd : FillRule.NonZero);
  }

  /** What a line covers. `nib` squashes and slants the pen, and keeps its area. */
  stroke(lines: readonly Polyline[], { width, cap, join, miterLimit }: LineStyle, nib: Affine): Region {
    const radius = width / 2 / this.#step;
    const toNib = invert(nib);
    const isMirrored = nib.a * nib.d < nib.b * nib.c;
    const outlines = lines.flatMap(({ points, closed }) => {
      const path = points.map((point) => rounded(transformPoint(toNib, this.#onGrid(point))));
      this.#charge([path], radius);
      const ends = closed ? EndType.Joined : CAPS[cap];
      return inflatePaths(
        [path],
        radius,
        JOINS[join],
        ends,
        miterLimit,
        Math.max(STEPS_PER_TOLERANCE / 2, radius / 1000),
      );
    }).map((ring) =>
      (isMirrored ? ring.toReversed() : ring).map((point) => rounded(transformPoint(nib, point)))
    );
    return this.#combine(ClipType.Union, outlines, []);
  }

  intersect(subject: Region, clip: Region): Region {
    return this.#combine(ClipType.Intersection, subject, clip);
  }

  subtract(subject: Region, clip: Region): Region {
    return this.#combine(ClipType.Difference, subject, clip);
  }

  spend(work: number): void {
    this.#work += work;
    if (this.#work > MAX_WORK) throw new TooIntricate();
  }

  #onGrid({ x, y }: Vec): Vec {
    return { x: (x - this.#origin.x) / this.#step, y: (y - this.#origin.y) / this.#step };
  }

  #combine(type: ClipType, subject: Region, clip: Region, rule = FillRule.NonZero): Region {
    this.#charge([...subject, ...clip]);
    return booleanOp(type, subject, clip, rule);
  }

  /** Clipper sweeps down the plane, and its time grows with the edges that are level and with those that cross. */
  #charge(rings: Region, margin = 0): void {
    this.spend(WORK_PER_EDGE * rings.reduce((count, ring) => count + ring.length, 0));
    const edges = rings.flatMap((ring) => ring.map((point, index) => boxAround([point, ring.at(index - 1)!])))
      .sort((a, b) => a.top - b.top);
    edges.forEach(({ left, top, right, bottom }, index) => {
      if (!(Math.max(-left, -top, right, bottom, margin) < MAX_COORDINATE)) throw new TooIntricate();
      for (let next = index + 1; next < edges.length && edges[next].top <= bottom + margin; next++) {
        this.spend(
          edges[next].left <= right + margin && edges[next].right >= left - margin ? WORK_PER_CROSSING : 1,
        );
      }
    });
  }
}
