// The hand-drawn line that props and terrain share. Its wobble comes from a seed, so it holds still. No DOM.

import { randomAt } from "../math/random.ts";
import { hypot } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import type { PathPen, Pen } from "./pen.ts";

/** The most that a line bows, in stage units. Feet stand on the straight line, so it stays within the ink. */
const BOW = 9;

/** Goes on from `from`, where the pen is, with a slight bow. */
function sketchTo(pen: PathPen, from: Vec, to: Vec, seed: number): void {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const bow = (randomAt(seed, 0) * 2 - 1) * Math.min(0.03, BOW / hypot(dx, dy));
  pen.quadraticCurveTo(from.x + dx * 0.45 - dy * bow, from.y + dy * 0.45 + dx * bow, to.x, to.y);
}

export function sketchLine(pen: PathPen, from: Vec, to: Vec, seed: number): void {
  pen.moveTo(from.x, from.y);
  sketchTo(pen, from, to, seed);
}

export function sketchOutline(pen: PathPen, corners: readonly Vec[], seed: number): void {
  pen.moveTo(corners[0].x, corners[0].y);
  corners.forEach((corner, at) => sketchTo(pen, corner, corners[(at + 1) % corners.length], seed + at));
  pen.closePath();
}

/** Fills the path with a fraction of a colour's strength, on top of whatever alpha the pen has. */
export function wash(pen: Pen, color: string, strength: number): void {
  const alpha = pen.globalAlpha;
  pen.fillStyle = color;
  pen.globalAlpha = alpha * strength;
  pen.fill();
  pen.globalAlpha = alpha;
}
