// What is under a point of the stage. Reads a run's state and changes nothing.

import { PART_NAMES } from "../format/figure.ts";
import { boxHolds, isEmptyBox } from "../math/box.ts";
import { polygonHolds } from "../math/polygon.ts";
import type { Vec } from "../math/vec.ts";
import { boneMirror, FRAME_SIZE } from "../rig/body.ts";
import { placedOutline } from "./placement.ts";
import type { LiveActor, LiveObject, RunState } from "./state.ts";

export interface HitOptions {
  /** How far from an object a point may be and still hit it, in stage units. */
  slop: number;
  /** Whether areas can be hit. They lie under everything else. */
  areas?: boolean;
}

/** A line is hard to hit, so each part counts as this much wider on every side. */
const PART_MARGIN = 30;

/** The topmost object at a point. A direct hit beats a near one. */
export function objectAt(state: RunState, point: Vec, { slop, areas }: HitOptions): LiveObject | undefined {
  const near = state.objects.filter((object) => boxHolds(object.box, point, slop + PART_MARGIN));
  const topmost = (margin: number, ofAreas: boolean): LiveObject | undefined =>
    near.findLast((object) => (object.type === "area") === ofAreas && isHit(object, point, margin));
  return topmost(0, false) ?? topmost(slop, false) ??
    near.findLast((object) => isUpright(object) && boxHolds(object.box, point, slop)) ??
    (areas ? topmost(slop, true) : undefined);
}

/** A standing actor is also hit between its limbs, where nothing else is. */
function isUpright(object: LiveObject): boolean {
  return object.type === "actor" && object.state !== "ragdoll";
}

function isHit(object: LiveObject, point: Vec, margin: number): boolean {
  if (object.type === "actor") return isPartHit(object, point, margin + PART_MARGIN);
  const spot = object.type === "prop" ? object : undefined;
  return polygonHolds(placedOutline(object.source, spot), point, margin);
}

function isPartHit({ figure, motion }: LiveActor, point: Vec, margin: number): boolean {
  const { frames } = motion.body;
  return PART_NAMES.some((name, bone) => {
    const { box } = figure.parts[name];
    const at = bone * FRAME_SIZE;
    const dx = point.x - frames[at];
    const dy = point.y - frames[at + 1];
    const cos = frames[at + 2];
    const sin = frames[at + 3];
    const inFrame = { x: (dx * cos + dy * sin) * boneMirror(motion.body, bone), y: dy * cos - dx * sin };
    return !isEmptyBox(box) && boxHolds(box, inFrame, margin);
  });
}
