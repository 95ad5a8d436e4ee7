// What an SVG file draws, once its styles, links and units are resolved.

import type { XmlElement } from "@rgrove/parse-xml";
import { type Affine, compose } from "../../../math/affine.ts";
import { type Box, boxAround, emptyBox, growBox } from "../../../math/box.ts";
import { boxCorners } from "../../shared/boxes.ts";
import { type Contour, flatten, transformContour } from "./contours.ts";

export interface Paint {
  /** A CSS colour, or `INK`. */
  color: string;
  opacity: number;
}

export interface LineStyle {
  width: number;
  cap: string;
  join: string;
  miterLimit: number;
}

export interface Path {
  contours: Contour[];
  fill?: Paint;
  isEvenOdd: boolean;
  stroke?: Paint & LineStyle & { isScaled: boolean; isUnderFill: boolean };
}

export interface RenderNode {
  element: XmlElement;
  path?: Path;
  children: RenderNode[];
  transform?: Affine;
  opacity?: number;
  /** Only what lies inside the fills of this shows. It is in the space of `children`. */
  clip?: RenderNode;
}

/** Clip paths are filled with this, whatever their own paint. */
export const CLIP_PAINT: Paint = { color: "#000000", opacity: 1 };

export function boxClip(element: XmlElement, box: Box): RenderNode {
  const pieces = boxCorners(box).map((corner) => [corner]);
  return {
    element,
    children: [],
    path: { contours: [{ pieces, closed: true }], fill: CLIP_PAINT, isEvenOdd: false },
  };
}

/** Around the geometry, without line widths. `transform` stands in for the node's own. */
export function boundsOf(node: RenderNode, transform: Affine, box: Box = emptyBox()): Box {
  for (const contour of node.path?.contours ?? []) {
    const placed = transformContour(contour, transform);
    const { left, top, right, bottom } = boxAround(placed.pieces.flat());
    for (const { x, y } of flatten(placed, Math.max(right - left, bottom - top) / 1000 || 1e-9)) {
      growBox(box, x, y);
    }
  }
  for (const child of node.children) {
    boundsOf(child, child.transform ? compose(transform, child.transform) : transform, box);
  }
  return box;
}
