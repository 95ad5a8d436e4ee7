// An object as it looked at one tick, cut loose from its run so that a panel can move it about.

import type { LiveActor, LiveObject } from "../engine/state.ts";
import type { Box } from "../math/box.ts";
import { type Face, findFace } from "../render/bubble-layout.ts";
import { boxMoodMarks } from "../render/draw-mood-marks.ts";
import { copyBody, createBody, FRAME_SIZE } from "../rig/body.ts";
import { shiftBody } from "../rig/skeleton.ts";

/** It can be drawn as a live object can, and shares nothing that the run goes on to change. */
export type Cutout = LiveObject;

/** A copy, `dx` further to the right. */
export function cutOut<Kind extends LiveObject>(object: Kind, dx = 0): Kind {
  const x = object.x + dx;
  const box = { ...object.box, left: object.box.left + dx, right: object.box.right + dx };
  if (object.type !== "actor") {
    const { y, angle, mover } = object;
    return { ...object, x, box, previous: { x, y, angle }, mover: mover && { ...mover } };
  }
  const body = copyBody(object.motion.body, createBody());
  shiftBody(body, dx, 0);
  return { ...object, x, box, previous: body, motion: { ...object.motion, body } };
}

/** A copy that is turned round about the upright line at `axis`. */
export function mirror(object: Cutout, axis: number): Cutout {
  const copy = cutOut(object, 2 * (axis - object.x));
  const { x, box } = copy;
  [box.left, box.right] = [2 * x - box.right, 2 * x - box.left];
  if (copy.type !== "actor") {
    copy.angle = copy.previous.angle = -copy.angle;
    copy.turn = -(copy.turn ?? 1);
    return copy;
  }
  const { body } = copy.motion;
  for (let at = 0; at < body.frames.length; at += FRAME_SIZE) {
    body.frames[at] = 2 * x - body.frames[at];
    body.frames[at + 3] *= -1;
  }
  body.mirror *= -1;
  copy.facing *= -1;
  return copy;
}

export function holderOf(object: Cutout): string | undefined {
  return object.type === "actor" ? undefined : object.mover?.holder;
}

export function faceOf({ figure, motion }: LiveActor): Face {
  return findFace(figure, motion.body, { x: 0, y: 0, radius: 0 });
}

/** Around all that is drawn of it. */
export function extentOf(object: Cutout): Box {
  const box = { ...object.box };
  if (object.type === "actor") boxMoodMarks(object.figure, object.motion.body, box);
  return box;
}
