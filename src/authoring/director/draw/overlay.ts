// What every overlay of the director draws with, and the few shapes that they share.

import type { Box } from "../../../math/box.ts";
import { atan2 } from "../../../math/trig.ts";
import { add, rotate, type Vec } from "../../../math/vec.ts";
import type { Palette, Pen } from "../../../render/pen.ts";
import { tracePoints } from "../../shared/draw-gizmo.ts";

export interface Overlay {
  /** In world units. */
  pen: Pen;
  palette: Palette;
  /** World units a CSS pixel. */
  pixel: number;
  visible: Box;
}

interface Line {
  color: string;
  /** CSS pixels, like `dash`. */
  width: number;
  dash?: number[];
  opacity?: number;
}

/** Strokes the present path, and leaves the pen as it was. */
export function strokeAs({ pen, pixel }: Overlay, { color, width, dash = [], opacity = 1 }: Line): void {
  pen.save();
  pen.strokeStyle = color;
  pen.lineWidth = width * pixel;
  pen.lineCap = pen.lineJoin = "round";
  pen.globalAlpha *= opacity;
  pen.setLineDash(dash.map((length) => length * pixel));
  pen.stroke();
  pen.restore();
}

export function fillAs({ pen }: Overlay, color: string, opacity = 1): void {
  pen.save();
  pen.fillStyle = color;
  pen.globalAlpha *= opacity;
  pen.fill();
  pen.restore();
}

/** Text of one size at any zoom, centred on a point. */
export function drawLabel(
  { pen, pixel, palette }: Overlay,
  text: string,
  at: Vec,
  color: string,
  font = "12px",
): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(pixel, pixel);
  pen.font = `${font} ${palette.font}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = color;
  pen.fillText(text, 0, 0);
  pen.restore();
}

/** Begins the path of an arrowhead at `tip`, pointing away from `from`. */
export function traceArrowhead({ pen, pixel }: Overlay, from: Vec, tip: Vec): void {
  const angle = atan2(tip.y - from.y, tip.x - from.x);
  const barb = (side: number): Vec => add(tip, rotate({ x: -6 * pixel, y: side * 4.5 * pixel }, angle));
  tracePoints(pen, [barb(-1), tip, barb(1)]);
}
