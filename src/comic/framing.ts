// Fits a panel's cast into the room under its balloons: how close the camera is, and where each cluster stands.

import { NEAR_THE_GROUND } from "../features/staging/takes.ts";
import { type Box, emptyBox, growBox, isEmptyBox, joinBox } from "../math/box.ts";
import { lerp } from "../math/scalar.ts";
import type { Cluster } from "./casting.ts";
import { type Cutout, cutOut, faceOf, holderOf } from "./cutout.ts";
import { PANEL } from "./measures.ts";

/** Whole figures and their surroundings; whole figures; from the hips up; head and shoulders. */
export type ShotSize = "wide" | "full" | "medium" | "close";

/**
 * Pixels a unit: the most, and the least that the balloons may press it to. `belowChin` is the fraction of the way from
 * the chin to the feet at which the panel cuts a figure off.
 */
export const SHOTS: Record<ShotSize, { most: number; least: number; belowChin?: number }> = {
  wide: { most: 0.165, least: 0.115 },
  full: { most: 0.24, least: 0.12 },
  medium: { most: 0.3, least: 0.2, belowChin: 0.52 },
  close: { most: 0.5, least: 0.33, belowChin: 0.28 },
};

/** Pixels at each side of the panel. */
const EDGE = 12;
/** Units between clusters: at least, and at most where nothing passes between them. */
const LEAST_GAP = 90;
const USUAL_GAP = 480;

export interface Framing {
  clusters: Cluster[];
  /** What must show of each. */
  boxes: Box[];
  top: number;
  bottom: number;
  /** The closest at which all fit across the panel. */
  zoom: number;
}

export function frame(clusters: Cluster[], size: ShotSize, hasGround: boolean): Framing {
  const { most, belowChin } = SHOTS[size];
  const all = emptyBox();
  const boxes = clusters.map(({ members, box }) => {
    const shown = { ...box };
    if (belowChin) shown.bottom = box.top;
    for (const member of members) {
      if (holderOf(member)) joinBox(shown, member.box);
      if (member.type !== "actor") continue;
      const { x, y, radius } = faceOf(member);
      // A thin figure gets as much room as a stout one, and so does its tail.
      for (const side of [-1, 1]) growBox(shown, x + side * Math.max(radius + 50, 190), y);
      if (belowChin) growBox(shown, x, lerp(y + radius, member.y, belowChin));
    }
    joinBox(all, shown);
    return shown;
  });
  if (isEmptyBox(all)) growBox(growBox(all, 0, 0), 0, -1000);
  if (!belowChin && hasGround && Math.abs(all.bottom) < NEAR_THE_GROUND) growBox(all, all.left, 0);
  const across = totalWidth(boxes) + LEAST_GAP * Math.max(0, boxes.length - 1);
  const zoom = Math.min(most, (PANEL.width - 2 * EDGE) / across);
  return { clusters, boxes, top: all.top, bottom: all.bottom, zoom };
}

function totalWidth(boxes: Box[]): number {
  return boxes.reduce((sum, { left, right }) => sum + right - left, 0);
}

/**
 * The cast in its places, with the panel's middle at `x`. The first cluster stays where it was on the stage.
 * Figures that `spread` go to the edges, to leave room for what flies between them.
 */
export function placeCast(
  { clusters, boxes }: Framing,
  zoom: number,
  spread: boolean,
): { x: number; objects: Cutout[] } {
  const free = (PANEL.width - 2 * EDGE) / zoom - totalWidth(boxes);
  const gaps = Math.max(1, boxes.length - 1);
  const gap = Math.max(LEAST_GAP, spread ? free / (gaps + 0.25) : Math.min(USUAL_GAP, free / (gaps + 0.9)));
  const start = boxes[0]?.left ?? 0;
  let left = start;
  const objects = clusters.flatMap(({ members }, at) => {
    const dx = left - boxes[at].left;
    left += boxes[at].right - boxes[at].left + gap;
    return members.map((member) => cutOut(member, dx));
  });
  return { x: (start + left - gap) / 2, objects };
}
