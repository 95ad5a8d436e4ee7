// Where a figure's ten bones are in the world at one moment. Animation and ragdolls both write
// this form, and drawing, hit tests and snapshots read it.

import { PART_NAMES } from "../format/figure.ts";
import { type Box, clearBox, growBox } from "../math/box.ts";
import { hypot, lerp } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import { createFace, FACE } from "./face.ts";
import type { MountedFigure } from "./mounted-figure.ts";

/** Numbers a bone: the joint's x and y, then the cosine and sine of the frame's clockwise turn. */
export const FRAME_SIZE = 4;
/** How far the centre of the head is above the neck. */
export const HEAD_RISE = 72;

/** Bones from back to front: the far (right) arm, the legs, the torso, the head and the near arm. */
export const DRAWING_ORDER = [4, 5, 8, 9, 6, 7, 1, 0, 2, 3];

/** What is drawn with a figure to make its gesture clear. */
export type GestureMark = "wave" | "nod" | "shake" | "clap" | "laugh" | "music" | "palm" | "palms" | "laptop";

export interface Body {
  /**
   * A frame a bone, in the order of PART_NAMES. At no turn a bone hangs straight down, except the
   * head, which then stands upright on the neck.
   */
  frames: number[];
  /** Multiplies x inside every frame: 1 facing right, −1 facing left. */
  mirror: number;
  /** Set while the head looks back over the shoulder: its frame alone is then mirrored the other way. */
  glancing?: boolean;
  mark?: GestureMark | null;
  /** The expression (see face.ts). */
  face: number[];
}

export function createBody(): Body {
  return {
    frames: PART_NAMES.flatMap(() => [0, 0, 1, 0]),
    mirror: 1,
    glancing: false,
    mark: null,
    face: createFace(),
  };
}

export function copyBody(from: Body, into: Body): Body {
  for (let index = 0; index < from.frames.length; index++) into.frames[index] = from.frames[index];
  for (let index = 0; index < from.face.length; index++) into.face[index] = from.face[index];
  into.mirror = from.mirror;
  into.glancing = from.glancing;
  into.mark = from.mark;
  return into;
}

/** A body part-way between two ticks. */
export function blendBodies(from: Body, to: Body, alpha: number, into: Body): Body {
  const out = into.frames;
  for (let at = 0; at < out.length; at += FRAME_SIZE) {
    const cos = lerp(from.frames[at + 2], to.frames[at + 2], alpha);
    const sin = lerp(from.frames[at + 3], to.frames[at + 3], alpha);
    const length = hypot(cos, sin) || 1;
    out[at] = lerp(from.frames[at], to.frames[at], alpha);
    out[at + 1] = lerp(from.frames[at + 1], to.frames[at + 1], alpha);
    out[at + 2] = cos / length;
    out[at + 3] = sin / length;
  }
  for (let at = 0; at < into.face.length; at++) into.face[at] = lerp(from.face[at], to.face[at], alpha);
  into.mirror = alpha < 0.5 ? from.mirror : to.mirror;
  into.glancing = alpha < 0.5 ? from.glancing : to.glancing;
  into.mark = to.mark;
  return into;
}

/** A picture that stays on show must not catch a blink. Use it on a copy, not on a run's own body. */
export function openEyes(body: Body): Body {
  body.face[FACE.blink] = 0;
  return body;
}

/** What multiplies x inside one bone's frame. */
export function boneMirror(body: Body, bone: number): number {
  return bone === 0 && body.glancing ? -body.mirror : body.mirror;
}

/** A point of one bone's frame, in the world. */
export function bonePoint(body: Body, bone: number, x: number, y: number): Vec {
  const { frames } = body;
  const mirror = boneMirror(body, bone);
  const at = bone * FRAME_SIZE;
  const cos = frames[at + 2];
  const sin = frames[at + 3];
  return { x: frames[at] + x * mirror * cos - y * sin, y: frames[at + 1] + x * mirror * sin + y * cos };
}

const outlines = new WeakMap<MountedFigure, Float64Array[]>();

function unboxOutlines({ parts }: MountedFigure): Float64Array[] {
  return PART_NAMES.map((name) => new Float64Array(parts[name].outline));
}

/** The box of a body's ink, written into `box`. It is empty when the figure draws nothing. */
export function inkBox(body: Body, figure: MountedFigure, box: Box): Box {
  const { frames } = body;
  // A frozen array keeps each number in an object of its own, which is slow to read.
  let discs = outlines.get(figure);
  if (!discs) outlines.set(figure, discs = unboxOutlines(figure));
  clearBox(box);
  for (let bone = 0; bone < discs.length; bone++) {
    const outline = discs[bone];
    const mirror = boneMirror(body, bone);
    const at = bone * FRAME_SIZE;
    const cos = frames[at + 2];
    const sin = frames[at + 3];
    for (let index = 0; index < outline.length; index += 3) {
      const x = outline[index] * mirror;
      const y = outline[index + 1];
      growBox(box, frames[at] + x * cos - y * sin, frames[at + 1] + x * sin + y * cos, outline[index + 2]);
    }
  }
  return box;
}
