// What makes a gesture clear in a still: motion lines, a laptop to type on, hands big enough to hide eyes.
// Drawings are in stage units, with x forwards and y down. No DOM.

import { type Body, FRAME_SIZE } from "../rig/body.ts";
import { buildOf } from "../rig/build.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import { ARMS, HEAD, TORSO } from "../rig/skeleton.ts";
import type { Pen } from "./pen.ts";
import { Stencil, strokeIn } from "./stencil.ts";

/** Each is a list of strokes, as `Stencil.line` traces them. */
const ARROW = [
  [45, -105, 115, 0, 45, 105],
  [38, -62, 45, -105, 45, -105, 88, -92],
  [38, 62, 45, 105, 45, 105, 88, 92],
];
const RIPPLE = [[32, -55, 56, 0, 32, 55], [74, -38, 92, 0, 74, 38]];
const BURST = [[-22, -52, -40, -105], [28, -46, 58, -98], [54, -4, 112, -16], [42, 42, 88, 76]];
const HA = [
  [-62, -40, -62, 40],
  [-62, 0, -16, 0],
  [-16, -40, -16, 40],
  [16, 40, 44, -40],
  [44, -40, 72, 40],
  [28, 16, 60, 16],
];
const NOTE = [
  [0, 44, 0, -60],
  [0, -60, 10, -30, 52, -26, 36, 6],
  [0, 44, -10, 24, -50, 44, -24, 66, 0, 44, -30, 44],
];
const PALM = [[0, -24, 0, 6]];
const LAPTOP = [
  [-100, 14, 60, 14],
  [-100, 14, -30, -26],
  [-30, -26, 130, -26],
  [60, 14, 130, -26],
  [60, 14, 104, -150],
  [104, -150, 174, -190],
  [174, -190, 130, -26],
];

const stencil = new Stencil();

/** `pixel` is as for `drawFigure`. */
export function drawGestureMark(
  pen: Pen,
  figure: MountedFigure,
  body: Body,
  ink: string,
  pixel: number,
): void {
  const { mark, frames, mirror } = body;
  if (!mark) return;
  const { arm, face, shoulder } = buildOf(figure);
  // A forearm of more than one stroke has a hand of its own.
  const isBare = figure.parts.left_lower_arm.shapes.length === 1;
  /** Traces strokes at a point of a bone's frame. They stay upright unless they are `turned` with the bone. */
  const trace = (
    strokes: number[][],
    bone: number,
    x: number,
    y: number,
    turned = false,
    flip = mirror,
  ): void => {
    const [left, top, cos, sin] = frames.slice(bone * FRAME_SIZE);
    Object.assign(stencil, { mirror: flip, cos: turned ? cos : 1, sin: turned ? sin : 0 });
    stencil.x = left + x * mirror * cos - y * sin;
    stencil.y = top + x * mirror * sin + y * cos;
    for (const stroke of strokes) stencil.addAll(stroke, 0, 0, 1).line(pen);
  };
  pen.beginPath();
  for (const side of [-1, 1]) {
    const forearm = ARMS + 2 + side;
    const hasPalm = mark === "palms" || mark === "palm" && side < 0;
    if (mark === "shake") trace(RIPPLE, HEAD, side * face.x, -face.y, true, side * mirror);
    if (hasPalm && isBare) trace(PALM, forearm, 0, arm.lower, true);
  }
  if (mark === "wave") trace(RIPPLE, ARMS + 3, -20, arm.lower - 20, true, -mirror);
  if (mark === "nod") trace(ARROW, HEAD, face.x, -face.y - 30);
  if (mark === "clap") trace(BURST, ARMS + 1, 0, arm.lower);
  if (mark === "laugh") trace(HA, HEAD, face.x + 135, -face.y - 20, false, 1);
  if (mark === "music") trace(NOTE, HEAD, -face.x - 120, -face.y - 70, false, 1);
  if (mark === "laptop") trace(LAPTOP, TORSO, -arm.lower * 1.25, shoulder - arm.upper - 22);
  strokeIn(pen, ink, Math.max(mark.startsWith("palm") ? 48 : 15, pixel));
}
