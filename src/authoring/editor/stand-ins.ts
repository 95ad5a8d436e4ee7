// Faint lines for the parts that are not drawn yet, so that the preview walks from the first stroke.

import { type Figure, PART_NAMES } from "../../format/figure.ts";
import { CHIN_DROP } from "../../rig/mount.ts";
import { holdFace } from "./face/placement.ts";
import { ellipse } from "./outlines.ts";
import { withPart, withShapes } from "./part-edits.ts";
import { EMPTY_PART, isDrawn, partOf } from "./placement.ts";
import { boxOfCapsules, capsuleOf } from "./silhouette.ts";

/** A grey that shows on a light page and on a dark one. */
const FAINT = "#8a909944";

export function withStandIns(figure: Figure): Figure {
  const { proportions } = figure;
  return PART_NAMES.filter((name) => !isDrawn(partOf(figure, name))).reduce((filled, name) => {
    const capsule = capsuleOf(name, proportions);
    const { from, to } = capsule;
    const closed = name === "head";
    // The head is hollow, so the spine stops at the chin.
    const end = name === "torso" ? { x: to.x, y: to.y + CHIN_DROP } : to;
    const points = closed ? ellipse(boxOfCapsules([capsule])) : [from, end];
    const part = withShapes(name, EMPTY_PART, proportions, [{ points, closed, color: FAINT, fill: "none" }]);
    return holdFace(filled, withPart(filled, name, { ...part, fit: "none" }));
  }, figure);
}
