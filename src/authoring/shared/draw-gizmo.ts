// Draws the marks that both authoring tools share: gizmo, outlines, handles, marquee and snap guides.
// The pen is in world units; `pixel` (units a CSS pixel) keeps the marks one size at any zoom.

import type { Box } from "../../math/box.ts";
import { TAU } from "../../math/scalar.ts";
import type { Vec } from "../../math/vec.ts";
import type { Palette, Pen } from "../../render/pen.ts";
import { boxCorners } from "./boxes.ts";
import { type Frame, frameCorners, handlePoint } from "./gizmo.ts";
import type { SnapGuide } from "./snapping.ts";

type Colors = Pick<Palette, "accent" | "paper">;

const GUIDE_COLOR = "#f03e3e";

/** Begins a path through some points. */
export function tracePoints(pen: Pen, points: readonly Vec[], closed = false): void {
  pen.beginPath();
  points.forEach(({ x, y }, index) => index ? pen.lineTo(x, y) : pen.moveTo(x, y));
  if (closed) pen.closePath();
}

/** The thin line around something selected or hovered. */
export function drawOutline(pen: Pen, points: readonly Vec[], pixel: number, color: string): void {
  tracePoints(pen, points, true);
  pen.strokeStyle = color;
  pen.lineWidth = 1.5 * pixel;
  pen.stroke();
}

/** A round handle, solid while `active`. */
export function drawKnob(pen: Pen, at: Vec, pixel: number, colors: Colors, active = false): void {
  pen.beginPath();
  pen.arc(at.x, at.y, 5 * pixel, 0, TAU);
  pen.fillStyle = active ? colors.accent : colors.paper;
  pen.strokeStyle = colors.accent;
  pen.lineWidth = 1.5 * pixel;
  pen.fill();
  pen.stroke();
}

export function drawGizmo(pen: Pen, frame: Frame, pixel: number, colors: Colors): void {
  const corners = frameCorners(frame);
  drawOutline(pen, corners, pixel, colors.accent);
  pen.fillStyle = colors.paper;
  for (const corner of corners) {
    const square = { ...corner, width: 8 * pixel, height: 8 * pixel, angle: frame.angle };
    tracePoints(pen, frameCorners(square), true);
    pen.fill();
    pen.stroke();
  }
  drawKnob(pen, handlePoint(frame, "rotate", pixel), pixel, colors);
}

export function drawMarquee(pen: Pen, box: Box, pixel: number, colors: Colors): void {
  drawOutline(pen, boxCorners(box), pixel / 1.5, colors.accent);
  pen.save();
  pen.globalAlpha = 0.08;
  pen.fillStyle = colors.accent;
  pen.fill();
  pen.restore();
}

export function drawSnapGuides(pen: Pen, guides: readonly SnapGuide[], pixel: number): void {
  pen.strokeStyle = GUIDE_COLOR;
  pen.lineWidth = pixel;
  for (const { from, to } of guides) {
    tracePoints(pen, [from, to]);
    pen.stroke();
  }
}
