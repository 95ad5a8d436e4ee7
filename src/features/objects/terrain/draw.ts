// Draws terrain as an inked outline with hatching under whatever can be stood on. No DOM.

import { placedOutline, type Placement, type Spot } from "../../../engine/placement.ts";
import { buildEdgeTree, Plumb } from "../../../math/crossings.ts";
import { signedArea } from "../../../math/polygon.ts";
import { hashText, randomAt } from "../../../math/random.ts";
import { between, distance, type Vec } from "../../../math/vec.ts";
import type { Palette, Pen } from "../../../render/pen.ts";
import { sketchLine, sketchOutline, wash } from "../../../render/sketch.ts";
import type { Terrain } from "./object.ts";

const LINE_WIDTH = 12;
const HATCH_WIDTH = 7;
const HATCH_SPACING = 95;
const MOST_HATCHES = 300;

interface Drawing {
  /** Clockwise. */
  outline: Vec[];
  /** The edges that face up, each with the place of its first corner. */
  tops: [Vec, Vec, number][];
  hatches: [Vec, Vec][];
}

const drawings = new WeakMap<Terrain, Drawing>();

function planDrawing(placement: Placement, seed: number): Drawing {
  const outline = placedOutline(placement);
  if (signedArea(outline) < 0) outline.reverse();
  const tops = outline.map((from, at): [Vec, Vec, number] => [from, outline[(at + 1) % outline.length], at])
    .filter(([from, to]) => to.x - from.x > Math.abs(to.y - from.y) / 2);
  const spacing = Math.max(
    HATCH_SPACING,
    tops.reduce((sum, [from, to]) => sum + distance(from, to), 0) / MOST_HATCHES,
  );
  const edges = buildEdgeTree(outline);
  const plumb = new Plumb();
  const isInside = ({ x, y }: Vec): boolean => {
    Object.assign(plumb, { x, top: y, bottom: y }).cross(outline, edges);
    return plumb.count > 0;
  };
  const hatches: [Vec, Vec][] = [];
  let along = spacing;
  let count = 0;
  for (const [from, to] of tops) {
    const length = distance(from, to);
    for (; along < length; along += spacing * (0.75 + 0.5 * randomAt(seed, count++))) {
      const { x, y } = between(from, to, along / length);
      // Each is as long as the terrain there is thick enough for.
      const strokes = [60 + 60 * randomAt(seed + 1, count), 40, 15].map((depth): [Vec, Vec] => [
        { x, y: y + 12 + depth / 4 },
        { x: x - depth * 0.5, y: y + 22 + depth },
      ]);
      const stroke = strokes.find(([, end]) => isInside({ x: end.x - 10, y: end.y + 10 }));
      if (stroke) hatches.push(stroke);
    }
    along -= length;
  }
  return { outline, tops, hatches };
}

/** Terrain whose colour is `transparent` is an unseen wall or floor. */
export function drawTerrain(
  pen: Pen,
  terrain: Terrain,
  placement: Placement,
  _spot: Spot,
  palette: Palette,
): void {
  const { color, one_way: isOneWay } = terrain;
  if (color === "transparent") return;
  const seed = hashText(terrain.id);
  if (!drawings.has(terrain)) drawings.set(terrain, planDrawing(placement, seed));
  const { outline, tops, hatches } = drawings.get(terrain)!;

  pen.save();
  pen.strokeStyle = palette.ink;
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = LINE_WIDTH;
  pen.beginPath();
  sketchOutline(pen, outline, seed);
  if (!isOneWay) wash(pen, palette.paper, 1);
  wash(pen, color ?? palette.ink, color ? 0.5 : 0.07);
  // Only the top of a one-way platform is solid, so only that is inked.
  if (isOneWay) {
    pen.beginPath();
    for (const [from, to, corner] of tops) sketchLine(pen, from, to, seed + corner);
  }
  pen.stroke();

  pen.lineWidth = HATCH_WIDTH;
  pen.globalAlpha *= 0.35;
  pen.beginPath();
  for (const [from, to] of hatches) {
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  }
  pen.stroke();
  pen.restore();
}
