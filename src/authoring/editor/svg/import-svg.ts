// Reads an SVG file into a figure's shapes, and names what they cannot hold. No DOM, no requests.

import type { Shape } from "../../../format/figure.ts";
import { MAX_POINTS } from "../../../format/limits.ts";
import { StkError } from "../../../format/problem.ts";
import { boxAround } from "../../../math/box.ts";
import type { Vec } from "../../../math/vec.ts";
import { bridge, flatten, windAlternately } from "./contours.ts";
import type { Paint } from "./paint.ts";
import { readXml } from "./read-xml.ts";
import { type Drawn, type Loss, SvgWalk } from "./walk.ts";

export interface ImportedSvg {
  /** In the file's own units, back to front. */
  shapes: Shape[];
  losses: Loss[];
}

/** How far a curve's points may stray from it, as a fraction of the drawing's size. */
const TOLERANCE = 1 / 1000;
/** Finding which ring lies in which takes rings × points steps. */
const MOST_NESTING_STEPS = 2e7;

function shapeOf(points: Vec[], closed: boolean, { color }: Paint, width: number, fill?: string): Shape {
  return { points, closed, ...(color && { color }), ...(fill && { fill }), width };
}

function shapesOf({ contours, fill, stroke, width }: Drawn, rings: Vec[][], filled: Vec[][]): Shape[] {
  if (stroke && fill?.color && contours.length === 1 && contours[0].closed) {
    return [shapeOf(rings[0], true, stroke, width, fill.color)];
  }
  const outlines = stroke
    ? contours.map(({ closed }, index) =>
      shapeOf(rings[index], closed, stroke, width, closed ? "none" : undefined)
    )
    : [];
  return fill && filled.length ? [shapeOf(bridge(filled), true, fill, 0), ...outlines] : outlines;
}

/** Throws an StkError that names the cause, and the place if there is one. */
export function importSvg(file: Uint8Array | string): ImportedSvg {
  const svg = readXml(file);
  const { drawn, losses } = new SvgWalk(svg);
  const box = boxAround(drawn.flatMap(({ contours }) => contours.flatMap(({ pieces }) => pieces.flat())));
  const tolerance = Math.max(box.right - box.left, box.bottom - box.top, 1e-6) * TOLERANCE;
  const checkCount = (count: number, item: Drawn): void => {
    if (count > MAX_POINTS) {
      throw new StkError(`the drawing needs more than ${MAX_POINTS} points`, svg.placeOf(item.element));
    }
  };
  let points = 0;
  let nestingSteps = 0;
  const shapes = drawn.flatMap((item) => {
    const before = points;
    const rings = item.contours.map((contour) => {
      const ring = flatten(contour, tolerance);
      checkCount(points += ring.length, item);
      return ring;
    });
    const areas = rings.filter((ring) => ring.length > 2);
    if (!item.fill || !item.isEvenOdd || areas.length < 2) return shapesOf(item, rings, areas);
    nestingSteps += areas.length * (points - before);
    if (nestingSteps > MOST_NESTING_STEPS) {
      throw new StkError("the drawing has too many holes", svg.placeOf(item.element));
    }
    return shapesOf(item, rings, windAlternately(areas));
  });
  checkCount(shapes.reduce((count, shape) => count + shape.points.length, 0), drawn.at(-1)!);
  if (shapes.length) return { shapes, losses: [...losses] };
  throw new StkError(
    `there are no paths or shapes in it${losses.size ? ` (left out: ${[...losses].join(", ")})` : ""}`,
  );
}
