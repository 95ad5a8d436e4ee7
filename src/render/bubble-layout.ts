// Where speech bubbles go: near their speakers, in view, off faces and off each other.
// It measures in pixels of the picture, and is told each bubble's size.

import type { SpeechVariant } from "../format/action.ts";
import type { Box } from "../math/box.ts";
import { clamp, hypot } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import { type Body, boneMirror, FRAME_SIZE, HEAD_RISE } from "../rig/body.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import { BUBBLE_MARGIN } from "./bubble-outline.ts";
import type { Size } from "./camera.ts";

/** The circle around a head. */
export interface Face extends Vec {
  radius: number;
}

/** A face in the picture, and what it says, if anything. */
export interface Speaker extends Face {
  id: string;
  /** 1 right, −1 left: the side that the bubble prefers. */
  facing: number;
  /** Prefers a place beside the head, because the space above belongs to the page. */
  beside?: boolean;
  /** How far past the face a hand may reach, if that is known. */
  hand?: number;
  speech: { text: string; variant: SpeechVariant; until?: "click" | "signal" } | null;
}

/** `x` and `y` are the top left corner. */
export interface BubbleBox extends Vec {
  speaker: Speaker;
  width: number;
  height: number;
  /** The place it took last time, or −1. It stays there unless another is clearly better. */
  place: number;
}

/** Room for the tail. */
const GAP = 20;
const THOUGHT_GAP = 32;
const CLEARANCE = 5;
/** How much further a bubble goes to get past another. */
const STOREY = 80;
/** How far a waving hand reaches in front of the head, in radii of the head. */
const HAND_REACH = 2.5;
/** Past this many bubbles there is no clear place to find, and looking would cost the square of the crowd. */
const MOST_ARRANGED = 16;
/** Costs of a place, as pixels of being pushed aside. */
const STAYING = 45;
const OVER_THE_PAGE = 70;
const OVER_THE_BODY = 120;
/** Pairs of steps, forwards and up, in order of preference. One step just clears the head. */
// deno-fmt-ignore
const PLACES = [
  0.25, 1,    0.8, 1,    -0.8, 1,
  1, 0.2,     -1, 0.2,   0.25, 2,
  1, -0.6,    -1, -0.6,  0.25, 3,
  0, -1,      1, -1,     -1, -1,
  0, -2,
];

/** Writes the circle around a body's head into `face`, in the world's units. */
export function findFace<Into extends Face>(figure: MountedFigure, body: Body, face: Into): Into {
  const { left, top, right, bottom } = figure.parts.head.box;
  const drawn = left <= right;
  const x = drawn ? (left + right) / 2 * boneMirror(body, 0) : 0;
  const y = drawn ? (top + bottom) / 2 : -HEAD_RISE;
  const cos = body.frames[FRAME_SIZE - 2];
  const sin = body.frames[FRAME_SIZE - 1];
  face.x = body.frames[0] + x * cos - y * sin;
  face.y = body.frames[1] + x * sin + y * cos;
  face.radius = drawn ? Math.max(right - left, bottom - top) / 2 + 10 : HEAD_RISE;
  return face;
}

/** How wide a bubble's text may be, in ems: longer speech gets longer lines. */
export function lineLength(text: string): number {
  return clamp(Math.sqrt(text.length) * 1.7, 12, 44);
}

/** The most pixels that a bubble can take each way and still find a place off its speaker's face. */
export function largestSize(
  { x, y, radius, beside, speech, hand = HAND_REACH * radius }: Speaker,
  bounds: Box,
): Size {
  const atTheSide = Math.max(x - bounds.left, bounds.right - x) - radius - hand - GAP -
    BUBBLE_MARGIN;
  const fitsBeside = beside && atTheSide > 110 + speech!.text.length / 3;
  return {
    width: fitsBeside ? atTheSide : bounds.right - bounds.left - 2 * BUBBLE_MARGIN,
    height: Math.max(y - bounds.top, bounds.bottom - y) - radius - GAP - BUBBLE_MARGIN,
  };
}

/** Sets each bubble's `x`, `y` and `place`. Earlier bubbles choose first. */
export function placeBubbles(
  bubbles: readonly BubbleBox[],
  faces: readonly Face[],
  bounds: Box,
  obstacles: readonly Box[] = [],
): void {
  for (let index = 0; index < bubbles.length; index++) {
    const bubble = bubbles[index];
    let best = 0;
    let lowest = Infinity;
    for (let place = 0; index < MOST_ARRANGED && place < PLACES.length / 2; place++) {
      const pushed = moveToPlace(bubble, place, bounds);
      let cost = place * 12 + pushed - (place === bubble.place ? STAYING : 0);
      const up = PLACES[place * 2 + 1];
      if (up <= -1) cost += OVER_THE_BODY;
      else if (up >= 1 && bubble.speaker.beside) cost += OVER_THE_PAGE;
      for (const { x, y, radius } of faces) {
        cost += 3 * overlap(bubble, x - radius, y - radius, x + radius, y + radius);
      }
      for (const { left, top, right, bottom } of obstacles) {
        cost += overlap(bubble, left, top, right, bottom) / 4;
      }
      for (let earlier = 0; earlier < index; earlier++) {
        const { x, y, width, height } = bubbles[earlier];
        cost += overlap(bubble, x, y, x + width, y + height);
      }
      if (cost < lowest) {
        lowest = cost;
        best = place;
      }
    }
    moveToPlace(bubble, bubble.place = best, bounds);
  }
}

/** Gives how far the bounds pushed it from there. */
function moveToPlace(bubble: BubbleBox, place: number, bounds: Box): number {
  const { speaker, width, height } = bubble;
  const reach = speaker.radius + (speaker.speech?.variant === "think" ? THOUGHT_GAP : GAP);
  const forwards = PLACES[place * 2];
  const up = PLACES[place * 2 + 1];
  const hand = forwards === 1 ? speaker.hand ?? HAND_REACH * speaker.radius : 0;
  const x = speaker.x - width / 2 + forwards * speaker.facing * (reach + hand + width / 2);
  const first = clamp(up, -1, 1);
  const y = speaker.y - height / 2 - first * (reach + height / 2) - (up - first) * STOREY;
  bubble.x = Math.max(Math.min(x, bounds.right - BUBBLE_MARGIN - width), bounds.left + BUBBLE_MARGIN);
  bubble.y = Math.max(Math.min(y, bounds.bottom - BUBBLE_MARGIN - height), bounds.top + BUBBLE_MARGIN);
  return hypot(bubble.x - x, bubble.y - y);
}

/** The cost of covering a box, or of coming so near that the outline would. */
function overlap(
  { x, y, width, height }: BubbleBox,
  left: number,
  top: number,
  right: number,
  bottom: number,
): number {
  const across = Math.min(x + width + CLEARANCE, right) - Math.max(x - CLEARANCE, left);
  const down = Math.min(y + height + CLEARANCE, bottom) - Math.max(y - CLEARANCE, top);
  return across > 0 && down > 0 ? 200 + across * down : 0;
}
