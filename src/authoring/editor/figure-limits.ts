// Refuses a figure that, once saved, would not open again.

import { type Figure, type Part, PART_NAMES } from "../../format/figure.ts";
import { MAX_FIGURE_BYTES, MAX_POINTS } from "../../format/limits.ts";
import { StkError } from "../../format/problem.ts";
import { readInlineFigure } from "../../format/read-figure.ts";
import { boxAround } from "../../math/box.ts";
import { writeFigure } from "../../rig/write-figure.ts";
import { checkByReading, jsonLength } from "../shared/file-limits.ts";
import { countPoints, partOf, pointsOf } from "./placement.ts";

/** More than the keys that saving adds. */
const ADDED_CHARACTERS = 4096;

const readable = new WeakSet<Part>();

/** The reader judges a part's points by their box alone, so two corners stand for them all. */
function checkPart(part: Part): void {
  const points = pointsOf(part.shapes);
  const { left, top, right, bottom } = boxAround(points);
  const shapes = points.length ? [{ points: [{ x: left, y: top }, { x: right, y: bottom }] }] : [];
  checkByReading((reading) => readInlineFigure({ body_parts: { head: { ...part, shapes } } }, "", reading));
  readable.add(part);
}

/** Throws an StkError that names the limit. */
export function checkFigure(figure: Figure): void {
  if (countPoints(figure) > MAX_POINTS) throw new StkError(`a figure holds at most ${MAX_POINTS} points`);
  for (const name of PART_NAMES) if (!readable.has(partOf(figure, name))) checkPart(partOf(figure, name));
  const { face } = figure;
  if (face) checkByReading((reading) => readInlineFigure({ body_parts: {}, face }, "", reading));
  // A character takes at most three bytes. Nearer to the limit, only the writer can tell.
  if (3 * (jsonLength(figure) + ADDED_CHARACTERS) > MAX_FIGURE_BYTES) writeFigure(figure);
}
