// Draws props and terrain. Apart from draw-scene.ts, so that a stage loads it only for scenes that have them.

import { placedTransform } from "../engine/placement.ts";
import type { LiveProp, LiveTerrain } from "../engine/state.ts";
import { lerp, wrapAngle } from "../math/scalar.ts";
import { drawProp } from "./draw-prop.ts";
import { drawTerrain } from "./draw-terrain.ts";
import type { Palette, Pen } from "./pen.ts";

export function drawScenery(pen: Pen, object: LiveProp | LiveTerrain, palette: Palette, alpha: number): void {
  if (object.type === "terrain") return drawTerrain(pen, object.source, palette);
  const { previous, source } = object;
  const spot = {
    x: lerp(previous.x, object.x, alpha),
    y: lerp(previous.y, object.y, alpha),
    angle: object.angle - wrapAngle(object.angle - previous.angle) * (1 - alpha),
  };
  drawProp(pen, source, placedTransform(source, spot), palette);
}
