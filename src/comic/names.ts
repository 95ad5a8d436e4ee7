// The room that names take under a panel's figures.

import { LABEL_WIDTH } from "../features/staging/layout.ts";
import { clamp } from "../math/scalar.ts";
import type { Cutout } from "./cutout.ts";
import type { Lettering } from "./lettering.ts";
import { LABEL_SIZE, PANEL } from "./measures.ts";

/** Pixels under the feet where nobody is named. */
const FOOTROOM = 18;
/** Ems: around a name, and down for one line of names or for two. */
const SPACING = 1.2;
const ONE_LINE = 2.3;
const TWO_LINES = 3.7;

/** Of those that stand on the floor. */
function named(objects: Cutout[], lettering: Lettering): { object: Cutout; ems: number }[] {
  return objects.filter((object) => object.source.label && (object.type === "actor" || !object.mover))
    .map((object) => ({ object, ems: lettering.ems(object.source.label!) }));
}

export function footroomFor(objects: Cutout[], lettering: Lettering): number {
  const names = named(objects, lettering);
  if (!names.length) return FOOTROOM;
  const across = names.reduce((sum, { ems }) => sum + ems + SPACING, 0) * LABEL_SIZE;
  return LABEL_SIZE *
    (across > PANEL.width || names.some(({ ems }) => ems > LABEL_WIDTH) ? TWO_LINES : ONE_LINE);
}

/** `xOf` gives an object's place in the panel. */
export function namesCollide(
  objects: Cutout[],
  lettering: Lettering,
  xOf: (object: Cutout) => number,
): boolean {
  const spans = named(objects, lettering).map(({ object, ems }) => {
    const half = (Math.min(ems, LABEL_WIDTH) + SPACING) * LABEL_SIZE / 2;
    return { half, x: clamp(xOf(object), half, PANEL.width - half) };
  }).sort((a, b) => a.x - b.x);
  // A name can step a little aside.
  return spans.some(({ x, half }, at) =>
    at > 0 && x - half < spans[at - 1].x + spans[at - 1].half - LABEL_SIZE
  );
}
