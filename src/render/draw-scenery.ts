// Draws props and terrain. Apart from draw-scene.ts, so that a stage loads it only for scenes that have them.

import { lerp, wrapAngle } from "../math/scalar.ts";
import { placedTransform } from "../sim/placement.ts";
import type { LiveProp, LiveTerrain } from "../sim/state.ts";
import { drawProp } from "./draw-prop.ts";
import { drawTerrain } from "./draw-terrain.ts";
import type { Palette, Pen } from "./pen.ts";

export function drawScenery(pen: Pen, object: LiveProp | LiveTerrain, palette: Palette, share: number): void {
  if (object.type === "terrain") return drawTerrain(pen, object.source, palette);
  const { previous, source } = object;
  const spot = {
    x: lerp(previous.x, object.x, share),
    y: lerp(previous.y, object.y, share),
    angle: object.angle - wrapAngle(object.angle - previous.angle) * (1 - share),
  };
  drawProp(pen, source, placedTransform(source, spot), palette);
}
