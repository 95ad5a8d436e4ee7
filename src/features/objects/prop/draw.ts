// Draws a box, ball, plank, barrel or sign as an inked sketch with a wash of colour.
// Its lines keep their width however it is scaled. No DOM.

import { placedTransform, type Placement, type Spot } from "../../../engine/placement.ts";
import { hashText } from "../../../math/random.ts";
import { clamp, hypot, TAU } from "../../../math/scalar.ts";
import type { Vec } from "../../../math/vec.ts";
import type { Palette, Pen } from "../../../render/pen.ts";
import { sketchLine, sketchOutline, wash } from "../../../render/sketch.ts";
import { drawPropText } from "./draw-text.ts";
import { propKind, SIGN_BOARD_BOTTOM, SIGN_POST_WIDTH, type SolidKind } from "./kinds.ts";
import type { Prop } from "./object.ts";

const LINE_WIDTH = 13;
/** The fraction of the outline's width that grain and hoops get. */
const DETAIL = 0.55;

/** A prop's frame, with its size in stage units. */
interface Frame {
  pen: Pen;
  width: number;
  height: number;
  seed: number;
  /** Whether words take the place of the details in the middle. */
  isLabelled: boolean;
  /** A point from fractions of the size. */
  at(x: number, y: number): Vec;
}

interface Artwork {
  tint: string;
  /** Traces one filled shape each, back to front. */
  shapes: ((frame: Frame) => void)[];
  details(frame: Frame): void;
  /** The room for words, as fractions of the size, and the y of its middle. */
  label: [width: number, height: number, y: number];
}

function rectangle({ pen, at, seed }: Frame, halfWidth: number, top: number, bottom: number): void {
  const corners = [at(-halfWidth, top), at(halfWidth, top), at(halfWidth, bottom), at(-halfWidth, bottom)];
  sketchOutline(pen, corners, seed);
}

function line({ pen, at, seed }: Frame, fromX: number, fromY: number, toX: number, toY: number): void {
  sketchLine(pen, at(fromX, fromY), at(toX, toY), seed + Math.round(100 * (fromX + 3 * fromY)));
}

function curve({ pen, width, height }: Frame, viaX: number, viaY: number, toX: number, toY: number): void {
  pen.quadraticCurveTo(viaX * width, viaY * height, toX * width, toY * height);
}

function arch(frame: Frame, fromX: number, fromY: number, ...rest: [number, number, number, number]): void {
  frame.pen.moveTo(fromX * frame.width, fromY * frame.height);
  curve(frame, ...rest);
}

const block = (frame: Frame): void => rectangle(frame, 0.5, -0.5, 0.5);

const ARTWORK: Record<SolidKind, Artwork> = {
  box: {
    tint: "#e0a04a",
    shapes: [block],
    details(frame) {
      const rim = Math.min(frame.width, frame.height) * 0.15;
      const x = 0.5 - rim / frame.width;
      const y = 0.5 - rim / frame.height;
      rectangle(frame, x, -y, y);
      if (frame.isLabelled) return;
      line(frame, -x, y * 0.68, x * 0.68, -y);
      line(frame, -x * 0.68, y, x, -y * 0.68);
    },
    label: [0.62, 0.62, 0],
  },
  ball: {
    tint: "#f2594b",
    shapes: [({ pen, width, height }) => {
      pen.save();
      pen.scale(1, height / width);
      pen.arc(0, 0, width / 2, 0, TAU);
      pen.restore();
    }],
    // Seams, so that it is seen to roll.
    details(frame) {
      if (frame.isLabelled) return;
      arch(frame, -0.3, -0.39, 0, 0, -0.3, 0.39);
      arch(frame, 0.3, -0.39, 0, 0, 0.3, 0.39);
    },
    label: [0.7, 0.6, 0],
  },
  plank: {
    tint: "#d9b36c",
    shapes: [block],
    details(frame) {
      if (frame.isLabelled) return;
      for (const [from, to, across] of [[-0.42, -0.2, -0.1], [-0.1, 0.04, 0.14], [0.18, 0.4, -0.04]]) {
        if (frame.width > frame.height) line(frame, from, across, to, across);
        else line(frame, across, from, across, to);
      }
    },
    label: [0.9, 0.8, 0],
  },
  barrel: {
    tint: "#b9743f",
    shapes: [(frame) => {
      arch(frame, 0.39, -0.5, 0.62, 0, 0.39, 0.5);
      curve(frame, 0, 0.5, -0.39, 0.5);
      curve(frame, -0.62, 0, -0.39, -0.5);
      frame.pen.closePath();
    }],
    details(frame) {
      for (const side of [-1, 1]) {
        arch(frame, -0.45, side * 0.33, 0, side * 0.33 + 0.03, 0.45, side * 0.33);
        arch(frame, -0.47, side * 0.24, 0, side * 0.24 + 0.03, 0.47, side * 0.24);
        if (!frame.isLabelled) arch(frame, side * 0.16, -0.22, side * 0.19, 0, side * 0.16, 0.25);
      }
    },
    label: [0.8, 0.4, 0.015],
  },
  sign: {
    tint: "#f2d57e",
    shapes: [
      (frame) => rectangle(frame, SIGN_POST_WIDTH / 2, SIGN_BOARD_BOTTOM, 0.5),
      (frame) => rectangle(frame, 0.5, -0.5, SIGN_BOARD_BOTTOM),
    ],
    details(frame) {
      for (const x of [-0.44, 0.44]) line(frame, x, -0.455, x + 0.004, -0.452);
      if (!frame.isLabelled) { for (const y of [-0.32, -0.18]) line(frame, -0.3, y, 0.1 - y / 2, y); }
    },
    label: [0.84, 0.4, (SIGN_BOARD_BOTTOM - 0.5) / 2],
  },
};

export function drawProp(pen: Pen, prop: Prop, placement: Placement, spot: Spot, palette: Palette): void {
  const { a, b, c, d, e, f } = placedTransform(placement, spot);
  const { size } = placement;
  const scaleX = hypot(a, b);
  const scaleY = hypot(c, d);
  const width = size.width * scaleX;
  const height = size.height * scaleY;
  if (!(width > 0 && height > 0)) return;
  const artwork = ARTWORK[propKind(prop) as SolidKind];
  const at = (x: number, y: number): Vec => ({ x: x * width, y: y * height });
  const frame = { pen, width, height, at, seed: hashText(prop.id), isLabelled: !!prop.text?.trim() };

  pen.save();
  pen.transform(a / scaleX, b / scaleX, c / scaleY, d / scaleY, e, f);
  pen.strokeStyle = palette.ink;
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = clamp(Math.min(width, height) / 5, 4, LINE_WIDTH);
  for (const trace of artwork.shapes) {
    pen.beginPath();
    trace(frame);
    wash(pen, palette.paper, 1);
    wash(pen, prop.color ?? artwork.tint, prop.color ? 0.7 : 0.55);
    pen.stroke();
  }
  pen.lineWidth *= DETAIL;
  pen.beginPath();
  artwork.details(frame);
  pen.stroke();
  if (frame.isLabelled) {
    const [across, down, middle] = artwork.label;
    pen.translate(0, middle * height);
    drawPropText(pen, prop, across * width, down * height, palette);
  }
  pen.restore();
}
