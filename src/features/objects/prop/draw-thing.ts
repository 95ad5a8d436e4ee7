// Draws a thing: one of the kit's drawings, an emoji or the author's picture. Loaded by scenes that have one.
// Lines keep their width however it is scaled, and words and pictures are never mirrored. No DOM.

import type { Picture } from "../../../engine/figures.ts";
import type { Placement, Spot } from "../../../engine/placement.ts";
import { clamp } from "../../../math/scalar.ts";
import { cos, sin } from "../../../math/trig.ts";
import type { Palette, Pen } from "../../../render/pen.ts";
import { wash } from "../../../render/sketch.ts";
import { ARTWORK, DARK, type Drawing, MAIN, rect, WHITE } from "./artwork.ts";
import { drawPropText } from "./draw-text.ts";
import { isEmoji, kindOf, propKind, type ThingKind } from "./kinds.ts";
import type { Prop } from "./object.ts";

/** As the characters' outlines. */
const LINE_WIDTH = 13;
const DETAIL = 0.65;
/** Half way through a turn, a thing is this much of its width. */
const NARROWEST = 0.2;
/** An emoji is drawn at this size and scaled, since fonts have bitmaps only up to some size. */
const EMOJI_SIZE = 100;

/** Where a drawing's own units go: to `(x - left) * across` and `(y - top) * down`. */
interface Mapping {
  left: number;
  top: number;
  across: number;
  down: number;
}

interface ImagePen extends Pen {
  drawImage(image: object, x: number, y: number, width: number, height: number): void;
}

const UNMAPPED: Mapping = { left: 0, top: 0, across: 1, down: 1 };
const parsed = new Map<string, [command: string, numbers: number[]][]>();

function parse(path: string): [string, number[]][] {
  return path.match(/[MLQZ][^MLQZ]*/g)!.map((step) => [step[0], step.slice(1).split(" ").map(Number)]);
}

function trace(pen: Pen, steps: [string, number[]][], { left, top, across, down }: Mapping): void {
  pen.beginPath();
  for (const [command, [x, y, toX, toY]] of steps) {
    const atX = (x - left) * across;
    const atY = (y - top) * down;
    if (command === "M") pen.moveTo(atX, atY);
    else if (command === "L") pen.lineTo(atX, atY);
    else if (command === "Q") pen.quadraticCurveTo(atX, atY, (toX - left) * across, (toY - top) * down);
    else pen.closePath();
  }
}

function drawShapes(
  pen: Pen,
  prop: Prop,
  drawing: Drawing,
  mapping: Mapping,
  ink: string,
  width: number,
): void {
  for (const { path, fill, line, isUnderText } of drawing.shapes) {
    if (isUnderText && prop.text?.trim()) continue;
    if (!parsed.has(path)) parsed.set(path, parse(path));
    trace(pen, parsed.get(path)!, mapping);
    if (fill) wash(pen, fill === MAIN ? prop.color ?? drawing.color : fill, 1);
    if (line === "none") continue;
    pen.strokeStyle = line ? ink : DARK;
    pen.lineWidth = line ? width : width * DETAIL;
    pen.stroke();
  }
}

/** The prop's text on a light plate, which reads on any colour and any page. */
function drawPlate(
  pen: Pen,
  prop: Prop,
  x: number,
  y: number,
  width: number,
  height: number,
  palette: Palette,
): void {
  const margin = Math.min(width, height) * 0.12;
  pen.translate(x, y);
  trace(pen, parse(rect(-width / 2, -height / 2, width, height, margin)), UNMAPPED);
  wash(pen, WHITE, 1);
  pen.strokeStyle = DARK;
  pen.stroke();
  drawPropText(pen, prop, width - 2 * margin, height - 2 * margin, { ...palette, ink: DARK });
}

function drawEmoji(pen: Pen, emoji: string, width: number, height: number, { ink, font }: Palette): void {
  pen.save();
  // An emoji is about a sixth larger than its font size.
  pen.scale(width / EMOJI_SIZE * 0.86, height / EMOJI_SIZE * 0.86);
  pen.font = `${EMOJI_SIZE}px ${font}`;
  pen.fillStyle = ink;
  pen.textAlign = "center";
  pen.textBaseline = "alphabetic";
  pen.fillText(emoji, 0, EMOJI_SIZE * 0.35);
  pen.restore();
}

/** It keeps its shape, and stands on the middle of its room's bottom edge. */
function drawPicture(pen: Pen, { href, image }: Picture, width: number, height: number): void {
  if (pen.linkImage) pen.linkImage(href, -width / 2, -height / 2, width, height);
  else if (image) {
    const zoom = Math.min(width / image.width, height / image.height);
    const [across, down] = [image.width * zoom, image.height * zoom];
    (pen as ImagePen).drawImage(image, -across / 2, height / 2 - down, across, down);
  }
}

export function drawThing(
  pen: Pen,
  prop: Prop,
  { size, scale, rest }: Placement,
  { x, y, angle, turn = rest.turn ?? 1 }: Spot,
  palette: Palette,
  picture?: Picture,
): void {
  const narrowed = Math.max(NARROWEST, Math.abs(turn));
  const width = size.width * scale.x * narrowed;
  const height = size.height * scale.y;
  if (!(width > 0 && height > 0)) return;
  const lineWidth = clamp(Math.min(size.width * scale.x, height) / 9, 4, LINE_WIDTH);
  pen.save();
  pen.transform(cos(angle), sin(angle), -sin(angle), cos(angle), x, y);
  pen.lineCap = pen.lineJoin = "round";
  // Over an emoji or a picture, the plate stands above.
  let plate: [number, number, number, number] = [0, -height / 2 - 70, Math.max(width, 300), 110];
  if (prop.src) {
    pen.save();
    pen.scale(narrowed, 1);
    if (picture) drawPicture(pen, picture, width / narrowed, height);
    pen.restore();
  } else if (isEmoji(prop.kind)) drawEmoji(pen, prop.kind!, width, height, palette);
  else {
    const form = kindOf(prop);
    const drawing = ARTWORK[propKind(prop) as ThingKind];
    const across = (turn < 0 ? -width : width) / form.width;
    const down = height / form.height;
    const mapping = { left: form.width / 2, top: form.height / 2, across, down };
    drawShapes(pen, prop, drawing, mapping, palette.ink, lineWidth);
    const [left, top, wide, tall] = drawing.plate;
    plate = [
      (left + wide / 2 - mapping.left) * across,
      (top + tall / 2 - mapping.top) * down,
      wide * Math.abs(across),
      tall * down,
    ];
  }
  pen.lineWidth = lineWidth * DETAIL;
  if (prop.text?.trim()) drawPlate(pen, prop, ...plate, palette);
  pen.restore();
}
