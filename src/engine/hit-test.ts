// What is under a point of the stage. Reads a run's state and changes nothing.

import { PART_NAMES } from "../format/figure.ts";
import { boxHolds, isEmptyBox } from "../math/box.ts";
import { polygonHolds } from "../math/polygon.ts";
import type { Vec } from "../math/vec.ts";
import { boneMirror, FRAME_SIZE } from "../rig/body.ts";
import { placedOutline } from "./placement.ts";
import { isShown } from "./stage.ts";
import type { LiveActor, LiveObject, RunState } from "./state.ts";

export interface HitOptions {
  /** How far from an object a point may be and still hit it, in stage units. */
  slop: number;
  /** Whether what readers do not see, such as an area, can be hit. It lies under everything else. */
  invisible?: boolean;
}

/** A line is hard to hit, so each part counts as this much wider on every side. */
const PART_MARGIN = 30;

/** The topmost object at a point. A direct hit beats a near one. */
export function objectAt(
  state: RunState,
  point: Vec,
  { slop, invisible }: HitOptions,
): LiveObject | undefined {
  const near = state.objects.filter((object) => boxHolds(object.box, point, slop + PART_MARGIN));
  const topmost = (margin: number, isVisible: boolean): LiveObject | undefined =>
    near.findLast((object) => isShown(object) === isVisible && isHit(object, point, margin));
  return topmost(0, true) ?? topmost(slop, true) ??
    near.findLast((object) => isUpright(object) && boxHolds(object.box, point, slop)) ??
    (invisible ? topmost(slop, false) : undefined);
}

/** A standing actor is also hit between its limbs, where nothing else is. */
function isUpright(object: LiveObject): boolean {
  return object.type === "actor" && isShown(object) && object.state !== "ragdoll";
}

function isHit(object: LiveObject, point: Vec, margin: number): boolean {
  if (object.type === "actor") return isPartHit(object, point, margin + PART_MARGIN);
  return polygonHolds(placedOutline(object.placement, object), point, margin);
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
