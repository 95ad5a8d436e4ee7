// Draws a mounted figure on a body. This is the hot path: it allocates nothing, and shapes that
// follow each other in one style share a stroke. No DOM.

import { DEFAULT_LINE_WIDTH, PART_NAMES } from "../format/figure.ts";
import type { Vec } from "../math/vec.ts";
import { type Body, boneMirror, DRAWING_ORDER, FRAME_SIZE } from "../rig/body.ts";
import type { MountedFace, MountedFigure } from "../rig/mounted-figure.ts";
import { ARMS, HEAD } from "../rig/skeleton.ts";
import { drawFace, traceFace } from "./draw-face.ts";
import { drawGestureMark } from "./draw-gesture-marks.ts";
import { drawMoodMarks } from "./draw-mood-marks.ts";
import type { Pen } from "./pen.ts";

/** Rasterising a path costs more than its length in points would say, so long ones are stroked in pieces. */
const LONGEST_PATH = 100;
/** The far forearm is drawn last, to cover an eye. */
const HANDS_IN_FRONT = [...DRAWING_ORDER.filter((bone) => bone !== ARMS + 3), ARMS + 3];
/** In pixels. Narrower eyes get a face of plain lines, and then none, since it would be a smudge. */
const DETAILED_EYE = 2;
const SMALLEST_EYE = 0.4;

/** The stroke that is being gathered. With no width, there is none. */
const path = { color: "", width: 0.5, points: 0 };
// It starts as a fraction only so that engines store it as one.
path.width = 0;

/** Draws some parts in a quicker way than stroking them (see part-bitmaps.ts). */
export interface PartPainter {
  /** Whether it can paint this part. */
  find(figure: MountedFigure, body: Body, bone: number, ink: string): boolean;
  /** Paints the part that it last found, and leaves the pen's transform changed. */
  paint(body: Body, bone: number): void;
  restorePen(): void;
}

/**
 * `pixel` is the size of a device pixel in the pen's units. No line is thinner than that, and
 * detail finer than that is left out. The pen's colours, width, caps and joins are left changed.
 */
export function drawFigure(
  pen: Pen,
  figure: MountedFigure,
  body: Body,
  ink: string,
  pixel = 0,
  painter?: PartPainter,
): void {
  pen.lineCap = pen.lineJoin = "round";
  const order = body.mark === "palms" ? HANDS_IN_FRONT : DRAWING_ORDER;
  for (let turn = 0; turn < order.length; turn++) {
    const bone = order[turn];
    if (painter?.find(figure, body, bone, ink)) {
      endPath(pen);
      painter.paint(body, bone);
    } else {
      painter?.restorePen();
      addPart(pen, figure, body, bone, ink, pixel);
    }
  }
  endPath(pen);
  painter?.restorePen();
  drawGestureMark(pen, figure, body, ink, pixel);
  drawMoodMarks(pen, figure, body, pixel);
}

/** Draws one part alone. It may be called while a figure is being drawn with another pen. */
export function drawPart(
  pen: Pen,
  figure: MountedFigure,
  body: Body,
  bone: number,
  ink: string,
  pixel: number,
): void {
  const outer = { ...path };
  path.color = "";
  path.width = 0;
  pen.lineCap = pen.lineJoin = "round";
  addPart(pen, figure, body, bone, ink, pixel);
  endPath(pen);
  Object.assign(path, outer);
}

function addPart(
  pen: Pen,
  figure: MountedFigure,
  body: Body,
  bone: number,
  ink: string,
  pixel: number,
): void {
  const { shapes } = figure.parts[PART_NAMES[bone]];
  const face = bone === HEAD ? figure.face : undefined;
  for (let index = 0; index <= shapes.length; index++) {
    if (index === face?.layer) addFace(pen, face, body, ink, pixel);
    if (index === shapes.length) break;
    const shape = shapes[index];
    const color = shape.color ?? ink;
    const width = shape.width ?? DEFAULT_LINE_WIDTH;
    const filled = shape.closed && shape.fill !== "none";
    // A fill needs a path to itself, but its outline can start the next stroke.
    continuePath(pen, color, width && Math.max(width, pixel), filled);
    traceOnBone(pen, shape.points, body, bone, pixel);
    path.points += shape.points.length;
    if (shape.closed) pen.closePath();
    if (filled) {
      pen.fillStyle = shape.fill ?? color;
      pen.fill();
    }
  }
}

function endPath(pen: Pen): void {
  if (path.width) pen.stroke();
  path.color = "";
  path.width = 0;
}

/** Goes on with the stroke in hand if it has this style. Otherwise paints it, and begins another. */
function continuePath(pen: Pen, color: string, width: number, mustBegin: boolean): void {
  if (!mustBegin && color === path.color && width === path.width && path.points <= LONGEST_PATH) return;
  if (path.width) pen.stroke();
  path.points = 0;
  pen.beginPath();
  if (color !== path.color) pen.strokeStyle = path.color = color;
  if (width && width !== path.width) pen.lineWidth = width;
  path.width = width;
}

function addFace(pen: Pen, face: MountedFace, body: Body, ink: string, pixel: number): void {
  if (face.size > pixel * DETAILED_EYE) {
    endPath(pen);
    drawFace(pen, face, body, ink, pixel);
  } else if (face.size > pixel * SMALLEST_EYE) {
    continuePath(pen, face.color ?? ink, Math.max(face.size * 0.78, pixel), false);
    traceFace(pen, face, body);
  }
}

/** Whether leaving a point out would not show: it is within a pixel of the last, or on a short, straight run. */
function isNeedless(drawn: Vec, point: Vec, next: Vec, pixel: number): boolean {
  const x = point.x - drawn.x;
  const y = point.y - drawn.y;
  const runX = next.x - drawn.x;
  const runY = next.y - drawn.y;
  const reach = x * x + y * y;
  const run = runX * runX + runY * runY;
  const aside = x * runY - y * runX;
  const area = pixel * pixel;
  return reach < area || reach < run && run < 36 * area && aside * aside < 0.02 * area * run;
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
    if (index > 0 && index < last && isNeedless(drawn, point, points[index + 1], pixel)) continue;
    drawn = point;
    const x = frames[at] + point.x * mirror * cos - point.y * sin;
    const y = frames[at + 1] + point.x * mirror * sin + point.y * cos;
    if (index) pen.lineTo(x, y);
    else pen.moveTo(x, y);
  }
}
