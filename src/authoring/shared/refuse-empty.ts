// The readers take any JSON object for a document with nothing in it. A tool must not open that over someone's work.

import { type Figure, PART_NAMES } from "../../format/figure.ts";
import { type ReadResult, StkError } from "../../format/problem.ts";
import type { Scene } from "../../format/scene.ts";

/** A figure that was saved blank passes, since it has `body_parts`. */
export function refuseNonFigure({ value, warnings }: ReadResult<Figure>): void {
  const hasParts = PART_NAMES.some((name) => value.body_parts[name]);
  if (!hasParts && warnings.some(({ path }) => path?.startsWith("body_parts"))) {
    throw new StkError('this is not a figure: it has no "body_parts" with a head, a torso or a limb');
  }
}

export function isEmptyScene({ objects, rules, script, title, figures, moves }: Scene): boolean {
  return !objects.length && !rules?.length && !script?.length && !title && !figures && !moves;
}

export function refuseEmptyScene(scene: Scene): void {
  if (isEmptyScene(scene)) throw new StkError('there is no scene to open: it has no "objects"');
}
