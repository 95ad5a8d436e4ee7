// Traces small drawings, given in units of their own, at a place in the world. It saves the pen a
// transform for each, and allocates nothing. No DOM.

import type { Pen } from "./pen.ts";

export class Stencil {
  /** Where the drawing's origin is, and where one unit of its x leads. */
  x = 0;
  y = 0;
  cos = 1;
  sin = 0;
  /** −1 flips the drawing's x. */
  mirror = 1;
  #xs = new Float64Array(40);
  #ys = new Float64Array(40);
  #count = 0;

  add(x: number, y: number): this {
    x *= this.mirror;
    this.#xs[this.#count] = this.x + x * this.cos - y * this.sin;
    this.#ys[this.#count++] = this.y + x * this.sin + y * this.cos;
    return this;
  }

  /** Traces the points that were added as a line, curved towards those between its ends. */
  line(pen: Pen): void {
    const xs = this.#xs;
    const ys = this.#ys;
    const last = this.#count - 1;
    pen.moveTo(xs[0], ys[0]);
    for (let at = 1; at < last - 1; at++) {
      pen.quadraticCurveTo(xs[at], ys[at], (xs[at] + xs[at + 1]) / 2, (ys[at] + ys[at + 1]) / 2);
    }
    if (last === 1) pen.lineTo(xs[1], ys[1]);
    else pen.quadraticCurveTo(xs[last - 1], ys[last - 1], xs[last], ys[last]);
    this.#count = 0;
  }

  /** Traces them as a smooth loop. A point that was added twice is a corner. */
  loop(pen: Pen): void {
    const xs = this.#xs;
    const ys = this.#ys;
    const count = this.#count;
    pen.moveTo((xs[count - 1] + xs[0]) / 2, (ys[count - 1] + ys[0]) / 2);
    for (let at = 0; at < count; at++) {
      const next = (at + 1) % count;
      pen.quadraticCurveTo(xs[at], ys[at], (xs[at] + xs[next]) / 2, (ys[at] + ys[next]) / 2);
    }
    pen.closePath();
    this.#count = 0;
  }

  /** Adds x, y, x, y, …, scaled and then moved. */
  addAll(points: readonly number[], x: number, y: number, width: number, height = width): this {
    for (let at = 0; at < points.length; at += 2) {
      this.add(x + points[at] * width, y + points[at + 1] * height);
    }
    return this;
  }
}

/** Loops of radius 1. */
export const ROUND = [1, 0.41, 0.41, 1, -0.41, 1, -1, 0.41, -1, -0.41, -0.41, -1, 0.41, -1, 1, -0.41];
export const DROP = [0, -1.8, 0, -1.8, 1, -0.2, 1, 1, -1, 1, -1, -0.2];

/** Fills what was traced, and begins the next path. */
export function fillIn(pen: Pen, color: string): void {
  pen.fillStyle = color;
  pen.fill();
  pen.beginPath();
}

/** Strokes what was traced, and begins the next path. */
export function strokeIn(pen: Pen, color: string, width: number): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
  pen.beginPath();
}
