// Draws a text whole or not at all, and never too small to read.

import type { LiveObject } from "../../../engine/state.ts";
import { boxCentre, boxHolds } from "../../../math/box.ts";
import { SMALLEST_TEXT } from "../../../render/bubble-layout.ts";
import type { Sheet } from "../../staging/draw-sheet.ts";
import { TEXT_SIZE, TEXT_WIDTH } from "./object.ts";

export function drawText(sheet: Sheet, object: LiveObject): void {
  if (object.type === "actor" || object.source.type !== "text") return;
  const { pen, bounds, shot } = sheet;
  const { text, size = TEXT_SIZE, width, color } = object.source;
  const { x, y } = boxCentre(sheet.boxOf(object));
  if (!text?.trim() || !boxHolds(bounds, { x, y })) return;
  const fontSize = Math.max(SMALLEST_TEXT, size * object.placement.scale.y * shot.camera.zoom);
  const block = sheet.wrap(text, {
    fontSize,
    width: width ? width / size : TEXT_WIDTH,
    padding: { x: 0, y: 0 },
  });
  const [cos, sin] = [Math.cos(object.angle), Math.sin(object.angle)];
  const turned = {
    width: Math.abs(cos * block.width) + Math.abs(sin * block.height),
    height: Math.abs(sin * block.width) + Math.abs(cos * block.height),
  };
  const centres = [0, -0.5, 0.5, -1, 1].map((step) => ({ x, y: y + step * (turned.height + fontSize) }));
  const centre = boxCentre(sheet.place(turned, centres));
  pen.save();
  pen.transform(cos, sin, -sin, cos, centre.x, centre.y);
  sheet.write(block, { left: 0, top: 0, right: 0, bottom: 0 }, color);
  pen.restore();
}
