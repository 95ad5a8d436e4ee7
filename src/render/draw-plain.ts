// Props and terrain as bare outlines, for the moment until draw-scenery.ts has loaded.

import { placedOutline } from "../engine/placement.ts";
import type { LiveProp, LiveTerrain } from "../engine/state.ts";
import type { Palette, Pen } from "./pen.ts";

const LINE_WIDTH = 14;

export function drawPlain(pen: Pen, object: LiveProp | LiveTerrain, palette: Palette): void {
  pen.strokeStyle = object.source.color ?? palette.ink;
  pen.lineWidth = LINE_WIDTH;
  pen.beginPath();
  for (const { x, y } of placedOutline(object.source, object.type === "prop" ? object : undefined)) {
    pen.lineTo(x, y);
  }
  pen.closePath();
  pen.stroke();
}
