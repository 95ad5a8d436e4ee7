// Draws terrain as an inked outline with hatching under whatever can be stood on. No DOM.

import { placedOutline, type Placement, type Spot } from "../../../engine/placement.ts";
import { type Box, boxAround } from "../../../math/box.ts";
import { buildEdgeTree, Plumb } from "../../../math/crossings.ts";
import { signedArea } from "../../../math/polygon.ts";
import { hashText, randomAt } from "../../../math/random.ts";
import { between, distance, type Vec } from "../../../math/vec.ts";
import type { Palette, Pen } from "../../../render/pen.ts";
import { sketchLine, sketchOutline, wash } from "../../../render/sketch.ts";
import type { Terrain } from "./object.ts";
import { MOST_DRAWN, thinOut } from "./thin-out.ts";

const LINE_WIDTH = 12;
const HATCH_WIDTH = 7;
const HATCH_SPACING = 95;
const MOST_HATCHES = 300;
/** In finding room for hatches. Terrain that takes more is all ink anyway. */
const MOST_EDGES_TRIED = 500_000;

interface Drawing {
  /** Clockwise. */
  outline: Vec[];
  /** The edges that face up, each with the place of its first corner. */
  tops: [Vec, Vec, number][];
  hatches: [Vec, Vec][];
}

const drawings = new WeakMap<Terrain, Drawing>();

function topsOf(outline: readonly Vec[]): Drawing["tops"] {
  const tops: Drawing["tops"] = [];
  outline.forEach((from, at) => {
    const to = outline[(at + 1) % outline.length];
    if (to.x - from.x > Math.abs(to.y - from.y) / 2) tops.push([from, to, at]);
  });
  return tops;
}

function trace(pen: Pen, corners: readonly Vec[]): void {
  pen.moveTo(corners[0].x, corners[0].y);
  for (let at = 1; at < corners.length; at++) pen.lineTo(corners[at].x, corners[at].y);
  pen.closePath();
}

/** Far enough out that no line along its edge shows. */
function around({ left, top, right, bottom }: Box): Box {
  return {
    left: left - LINE_WIDTH,
    top: top - LINE_WIDTH,
    right: right + LINE_WIDTH,
    bottom: bottom + LINE_WIDTH,
  };
}

function planDrawing(placement: Placement, seed: number): Drawing {
  const outline = placedOutline(placement);
  if (signedArea(outline) < 0) outline.reverse();
  const tops = topsOf(outline);
  const spacing = Math.max(
    HATCH_SPACING,
    tops.reduce((sum, [from, to]) => sum + distance(from, to), 0) / MOST_HATCHES,
  );
  const edges = buildEdgeTree(outline);
  const plumb = new Plumb();
  let tried = 0;
  const isInside = ({ x, y }: Vec): boolean => {
    if (tried > MOST_EDGES_TRIED) return false;
    Object.assign(plumb, { x, top: y, bottom: y }).cross(outline, edges);
    tried += plumb.edgesTried;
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
  _picture?: unknown,
  view?: Box,
): void {
  const { color, one_way: isOneWay } = terrain;
  if (color === "transparent") return;
  const seed = hashText(terrain.id);
  if (!drawings.has(terrain)) drawings.set(terrain, planDrawing(placement, seed));
  const drawing = drawings.get(terrain)!;
  const isIntricate = drawing.outline.length > MOST_DRAWN;
  const outline = isIntricate
    ? thinOut(drawing.outline, around(view ?? boxAround(drawing.outline)))
    : drawing.outline;

  pen.save();
  pen.strokeStyle = palette.ink;
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = LINE_WIDTH;
  pen.beginPath();
  // Its corners change with the view, and a wobble would change with them.
  if (isIntricate) trace(pen, outline);
  else sketchOutline(pen, outline, seed);
  if (!isOneWay) wash(pen, palette.paper, 1);
  wash(pen, color ?? palette.ink, color ? 0.5 : 0.07);
  // Only the top of a one-way platform is solid, so only that is inked.
  if (isOneWay) {
    pen.beginPath();
    for (const [from, to, corner] of isIntricate ? topsOf(outline) : drawing.tops) {
      if (isIntricate) trace(pen, [from, to]);
      else sketchLine(pen, from, to, seed + corner);
    }
  }
  pen.stroke();

  pen.lineWidth = HATCH_WIDTH;
  pen.globalAlpha *= 0.35;
  pen.beginPath();
  for (const [from, to] of drawing.hatches) {
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  }
  pen.stroke();
  pen.restore();
}
