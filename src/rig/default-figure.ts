// The stickman that needs no request. It has no colour of its own, so it takes the page's ink.

import { DEFAULT_PROPORTIONS, type Figure, type Part, type Shape } from "../format/figure.ts";
import { DEGREE } from "../math/scalar.ts";
import { cos, sin } from "../math/trig.ts";
import type { Vec } from "../math/vec.ts";
import { HEAD_RISE } from "./body.ts";
import { type MountedFigure, mountWith } from "./mounted-figure.ts";

const LINE_WIDTH = 22;

function circle(radius: number): Vec[] {
  const round = (value: number): number => Math.round(value * 10) / 10 + 0;
  const points = [];
  for (let angle = 0; angle < 360; angle += 10) {
    points.push({ x: round(radius * cos(angle * DEGREE)), y: round(radius * sin(angle * DEGREE)) });
  }
  return points;
}

function line(x: number, y: number): Shape {
  return { points: [{ x: 0, y: 0 }, { x, y }], closed: false, width: LINE_WIDTH };
}

function stick(x: number, y: number): Part {
  return { shapes: [line(x, y)] };
}

/** A shin with a foot. The lone point balances the box, which keeps the shin on its bone. */
function shin(): Part {
  return {
    shapes: [
      { points: [{ x: 0, y: 0 }, { x: 0, y: 190 }, { x: 40, y: 184 }], closed: false, width: LINE_WIDTH },
      { points: [{ x: -40, y: 200 }], closed: false },
    ],
  };
}

export const DEFAULT_FIGURE: Figure = {
  version: "1.5",
  proportions: { ...DEFAULT_PROPORTIONS },
  body_parts: {
    head: { shapes: [{ points: circle(100), closed: true, fill: "none", width: 20 }] },
    // The head is hollow, so the spine stops at the chin; the lone point marks the neck.
    torso: { shapes: [line(0, -360), { points: [{ x: 0, y: -391.5 }], closed: false }] },
    left_upper_arm: stick(-180, 0),
    left_lower_arm: stick(-180, 0),
    right_upper_arm: stick(180, 0),
    right_lower_arm: stick(180, 0),
    left_upper_leg: stick(0, 200),
    left_lower_leg: shin(),
    right_upper_leg: stick(0, 200),
    right_lower_leg: shin(),
  },
  face: {
    left_eye: { x: -10, y: -14 },
    right_eye: { x: 44, y: -14 },
    mouth: { x: 18, y: 40 },
    size: 21,
    mouth_size: 62,
  },
};

let mounted: MountedFigure | undefined;

/** The same as `mountFigure` gives, without loading that: this figure is drawn to size and needs no fitting. */
export function defaultMountedFigure(): MountedFigure {
  return mounted ??= mountWith(
    DEFAULT_FIGURE,
    (name) => ({ x, y }) =>
      name === "head"
        ? { x, y: y - HEAD_RISE }
        : name.endsWith("leg")
        ? { x, y }
        : { x: 0, y: Math.abs(x + y) },
  );
}
