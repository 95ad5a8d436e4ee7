// An object as it looked at one tick, cut loose from its run so that a panel can move it about.

import type { LiveActor, LiveObject, Queue } from "../engine/state.ts";
import { type Box, growBox } from "../math/box.ts";
import { type Face, findFace } from "../render/bubble-layout.ts";
import { boxMoodMarks } from "../render/draw-mood-marks.ts";
import { copyBody, createBody, FRAME_SIZE } from "../rig/body.ts";
import { shiftBody } from "../rig/skeleton.ts";

/** It can be drawn as a live object can, and shares nothing that the run goes on to change. */
export type Cutout = LiveObject;

const IDLE: Queue = { order: [], next: 0, current: null, reactions: [], concurrent: [], worked: false };
/** Units a second. */
const RUNNING = 900;
const KNEE_HEIGHT = 250;
/** Units that the lines behind a runner reach. */
export const SPEED_LINES = 480;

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
  return { ...object, x, box, previous: body, motion: { ...object.motion, body }, queue: IDLE };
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

export function isFlying(object: Cutout): boolean {
  return object.type !== "actor" && !!object.mover && !object.mover.holder &&
    object.box.bottom < -KNEE_HEIGHT;
}

export function isWalking(object: Cutout): boolean {
  return object.type === "actor" && object.state === "walking";
}

export function isRunning(object: Cutout): object is LiveActor {
  return object.type === "actor" && isWalking(object) && Math.abs(object.vx) > RUNNING;
}

/** Around all that is drawn of it. */
export function extentOf(object: Cutout): Box {
  const box = { ...object.box };
  if (object.type === "actor") boxMoodMarks(object.figure, object.motion.body, box);
  if (isRunning(object)) growBox(box, object.x - object.facing * SPEED_LINES, box.bottom);
  return box;
}
