// Draws a mounted figure on a body. This is the hot path: it allocates nothing, and shapes that
// follow each other in one style share a stroke. No DOM.

import { DEFAULT_LINE_WIDTH, PART_NAMES } from "../format/figure.ts";
import type { Vec } from "../math/vec.ts";
import { type Body, boneMirror, DRAWING_ORDER, FRAME_SIZE } from "../rig/body.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import type { Pen } from "./pen.ts";

/**
 * `pixel` is the size of a device pixel in the pen's units. No line is thinner than that, and
 * detail finer than that is left out. The pen's colours, width, caps and joins are left changed.
 */
export function drawFigure(pen: Pen, figure: MountedFigure, body: Body, ink: string, pixel = 0): void {
  let pathColor = "";
  let pathWidth = 0;
  pen.lineCap = pen.lineJoin = "round";
  for (let turn = 0; turn < DRAWING_ORDER.length; turn++) {
    const bone = DRAWING_ORDER[turn];
    const { shapes } = figure.parts[PART_NAMES[bone]];
    for (let index = 0; index < shapes.length; index++) {
      const shape = shapes[index];
      const color = shape.color ?? ink;
      const authoredWidth = shape.width ?? DEFAULT_LINE_WIDTH;
      const width = authoredWidth && Math.max(authoredWidth, pixel);
      const filled = shape.closed && shape.fill !== "none";
      // A fill needs a path to itself, but its outline can start the next stroke.
      if (filled || color !== pathColor || width !== pathWidth) {
        if (pathWidth) pen.stroke();
        pen.beginPath();
        if (color !== pathColor) pen.strokeStyle = pathColor = color;
        if (width && width !== pathWidth) pen.lineWidth = width;
        pathWidth = width;
      }
      traceOnBone(pen, shape.points, body, bone, pixel);
      if (shape.closed) pen.closePath();
      if (filled) {
        pen.fillStyle = shape.fill ?? color;
        pen.fill();
      }
    }
  }
  if (pathWidth) pen.stroke();
}

function traceOnBone(pen: Pen, points: readonly Vec[], body: Body, bone: number, pixel: number): void {
  const { frames } = body;
  const mirror = boneMirror(body, bone);
  const at = bone * FRAME_SIZE;
  const cos = frames[at + 2];
  const sin = frames[at + 3];
  const last = points.length - 1;
  let drawn = points[0];
  for (let index = 0; index <= last; index++) {
    const point = points[index];
    // Measured in the bone's frame, so the same points go on every frame and nothing shimmers.
    const near = Math.abs(point.x - drawn.x) < pixel && Math.abs(point.y - drawn.y) < pixel;
    if (near && index > 0 && index < last) continue;
    drawn = point;
    const x = frames[at] + point.x * mirror * cos - point.y * sin;
    const y = frames[at + 1] + point.x * mirror * sin + point.y * cos;
    if (index) pen.lineTo(x, y);
    else pen.moveTo(x, y);
  }
}
