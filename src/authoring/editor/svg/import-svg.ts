// Reads an SVG file into a figure's shapes, and names what they cannot hold. No DOM, no requests.

import type { XmlElement } from "@rgrove/parse-xml";
import type { Shape } from "../../../format/figure.ts";
import { MAX_POINTS } from "../../../format/limits.ts";
import { StkError } from "../../../format/problem.ts";
import { type Box, boxesOverlap, emptyBox, joinBox } from "../../../math/box.ts";
import { distance, type Vec } from "../../../math/vec.ts";
import { bridge } from "./contours.ts";
import { Flattener, type Layer } from "./layers.ts";
import type { Loss } from "./loss.ts";
import { INK, shapeColor } from "./paint.ts";
import { readXml } from "./read-xml.ts";
import { boundsOf, boxClip } from "./render-tree.ts";
import { SvgWalk } from "./walk.ts";

export interface ImportedSvg {
  /** In the file's own units, back to front. */
  shapes: Shape[];
  losses: Loss[];
}

/** How far a curve's points may stray from it, as a fraction of the drawing's size. */
const TOLERANCE = 1 / 1000;
/** On a thinner line than this, as a fraction of the drawing's size, nobody sees that ends and corners are round. */
const THICK_LINE = 1 / 40;
/** The cosine of the least turn that is a corner. */
const CORNER = 0.6;

const sizeOf = ({ left, top, right, bottom }: Box): number => Math.max(right - left, bottom - top);

function shapeOf(
  points: Vec[],
  closed: boolean,
  color: string | undefined,
  width: number,
  fill?: string,
): Shape {
  return { points, closed, ...(color && { color }), ...(fill && { fill }), width };
}

function shapesOf(layers: Layer[]): Shape[] {
  const colors = layers.map(({ color, opacity }) => shapeColor(color, opacity));
  // One closed shape can hold both a fill and the outline over it.
  const isOutlined = (index: number): boolean => {
    const [fill, outline] = [layers[index], layers[index + 1]];
    return !!colors[index] && !fill.line && !!outline?.line && outline.lines === fill.lines &&
      fill.lines.length === 1 && fill.lines[0].closed;
  };
  return layers.flatMap(({ lines, line }, index) => {
    if (line) {
      const fill = isOutlined(index - 1) ? colors[index - 1] : "none";
      return lines.map(({ points, closed }) =>
        shapeOf(points, closed, colors[index], line.width, closed ? fill : undefined)
      );
    }
    const rings = lines.map(({ points }) => points).filter((ring) => ring.length > 2);
    return isOutlined(index) ? [] : shapeOf(bridge(rings), true, colors[index], 0);
  });
}

function isCorner(before: Vec, at: Vec, after: Vec): boolean {
  const along = (at.x - before.x) * (after.x - at.x) + (at.y - before.y) * (after.y - at.y);
  return along < CORNER * distance(before, at) * distance(at, after);
}

/** A figure's lines always have round ends and corners. */
function isVisiblyRounded({ lines, line }: Layer, drawingSize: number): boolean {
  if (!line || line.width < THICK_LINE * drawingSize) return false;
  return lines.some(({ points, closed }) =>
    !closed && line.cap !== "round" || line.join !== "round" &&
      points.some((point, index) =>
        (closed || index > 1) && isCorner(points.at(index - 2)!, points.at(index - 1)!, point)
      )
  );
}

function visiblePart(bounds: Box, page = bounds): Box {
  return !boxesOverlap(bounds, page) ? page : {
    left: Math.max(bounds.left, page.left),
    top: Math.max(bounds.top, page.top),
    right: Math.min(bounds.right, page.right),
    bottom: Math.min(bounds.bottom, page.bottom),
  };
}

/** Throws an StkError that names the cause, and the place if there is one. */
export function importSvg(file: Uint8Array | string): ImportedSvg {
  const svg = readXml(file);
  const { tree, page, pixel, losses } = new SvgWalk(svg);
  const checkCount = (count: number, element: XmlElement): void => {
    if (count > MAX_POINTS) {
      throw new StkError(`the drawing needs more than ${MAX_POINTS} points`, svg.placeOf(element));
    }
  };
  const area = visiblePart(boundsOf(tree, tree.transform!), page);
  let points = 0;
  const flattener = new Flattener({
    area,
    tolerance: (sizeOf(area) > 0 ? sizeOf(area) : 1) * TOLERANCE,
    pixel,
    losses,
    onPoints: (count, element) => checkCount(points += count, element),
  });
  const element = svg.root;
  const layers = flattener.layersOf({ element, children: [tree], clip: page && boxClip(element, page) });
  if (!layers.length) {
    const where = area === page && tree.children.length ? "on its page" : "in it";
    throw new StkError(
      `there are no paths or shapes ${where}${losses.size ? ` (left out: ${[...losses].join(", ")})` : ""}`,
    );
  }
  const drawingSize = sizeOf(layers.reduce((box, layer) => joinBox(box, layer.box), emptyBox()));
  if (layers.some((layer) => isVisiblyRounded(layer, drawingSize))) losses.add("corners");
  if (layers.some(({ color, opacity }) => color === INK && opacity < 1)) losses.add("transparency");
  const shapes = shapesOf(layers);
  checkCount(shapes.reduce((count, shape) => count + shape.points.length, 0), layers.at(-1)!.element);
  return { shapes, losses: [...losses] };
}
