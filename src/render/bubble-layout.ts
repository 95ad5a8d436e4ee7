// Where speech bubbles go: near their speakers, in view, off faces and off each other.
// It measures in pixels of the picture, and is told each bubble's size.

import type { SpeechVariant } from "../format/action.ts";
import { type Box, emptyBox } from "../math/box.ts";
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
  /** How far past the back of the head the mark of a mood reaches. */
  mark?: number;
  speech: { text: string; variant: SpeechVariant; until?: "click" | "signal" } | null;
  /** How much of a timed line's time has passed, from 0 to 1. One that is too long goes on in the next bubble. */
  progress?: number;
  /** The camera has left room overhead, so a timed line stays there. */
  hasHeadroom?: boolean;
}

/** Something that bubbles keep off if they can. */
export interface Obstacle extends Box {
  /** It matters as much as another bubble. */
  isText?: boolean;
}

/** `x` and `y` are the top left corner. */
export interface BubbleBox extends Vec {
  speaker: Speaker;
  width: number;
  height: number;
  /** The place it took last time, or −1. It stays there unless another is clearly better. */
  place: number;
}

/** Pixels. */
export const SMALLEST_TEXT = 13;
/** Ems. */
export const LONGEST_LINE = 44;
/** A bubble leaves this many pixels of its room unused, so that it still fits when that changes a little. */
export const ROOM_SLACK = 10;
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
/** The least room that is worth giving to a bubble: a few words across, and two lines down. */
const NARROWEST = 150;
const LOWEST = 62;
const LINE_PIXELS = 21;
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
  0, -2,      0.25, 1.3, 0.25, 1.6,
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

/** The pixels of text that grows with its picture. */
export function textSize({ width, height }: Size): number {
  return clamp(Math.max(width, height) / 50, SMALLEST_TEXT, 64);
}

/** How wide a bubble's text may be, in ems: longer speech gets longer lines, and so does a lower room. */
export function lineLength(text: string, height = Infinity): number {
  const lines = Math.max(2, Math.floor(height / LINE_PIXELS) - 1);
  return clamp(Math.max(Math.sqrt(text.length) * 1.7, text.length * 0.66 / lines), 12, LONGEST_LINE);
}

/** The most pixels that a bubble can take each way and still find a place off the faces, among `count` bubbles. */
export function largestSize(
  { x, y, radius, beside, speech, progress, hasHeadroom, hand = HAND_REACH * radius }: Speaker,
  bounds: Box,
  count = 1,
): Size {
  const atTheSide = Math.max(x - bounds.left, bounds.right - x) - radius - hand - GAP -
    BUBBLE_MARGIN;
  const fitsBeside = beside && atTheSide > 110 + speech!.text.length / 3;
  const across = bounds.right - bounds.left - BUBBLE_MARGIN;
  const columns = clamp(Math.floor(across / NARROWEST), 1, count);
  const clearance = radius + (speech!.variant === "think" ? THOUGHT_GAP : GAP) + BUBBLE_MARGIN;
  const above = y - bounds.top - clearance;
  const staysAbove = hasHeadroom && progress !== undefined && above >= LOWEST;
  return {
    width: fitsBeside ? atTheSide : across / columns - BUBBLE_MARGIN,
    height: staysAbove ? above : Math.max(above, bounds.bottom - y - clearance),
  };
}

/** The room between a face and the further side of the picture. */
export function sizeBeside({ x, radius }: Face, { left, top, right, bottom }: Box): Size {
  const width = Math.max(x - left, right - x) - radius - GAP - BUBBLE_MARGIN;
  return { width, height: bottom - top - 2 * BUBBLE_MARGIN };
}

/** Small changes are ignored, or the lines would break anew with every nod of the head. */
export function isSameRoom(a: Size, b: Size): boolean {
  return Math.abs(a.width - b.width) < ROOM_SLACK && Math.abs(a.height - b.height) < ROOM_SLACK;
}

/** Sets each bubble's `x`, `y` and `place`. Earlier bubbles choose first. */
export function placeBubbles(
  bubbles: readonly BubbleBox[],
  faces: readonly Face[],
  bounds: Box,
  obstacles: readonly Obstacle[] = [],
): void {
  for (let index = 0; index < bubbles.length; index++) {
    const bubble = bubbles[index];
    let best = 0;
    let lowest = Infinity;
    findLane(bubbles, index, bounds);
    for (let place = 0; index < MOST_ARRANGED && place < PLACES.length / 2; place++) {
      const pushed = moveToPlace(bubble, place, bounds);
      const up = PLACES[place * 2 + 1];
      // With room overhead, rising over a taller neighbour is clearer than pointing past one.
      const rank = !bubble.speaker.hasHeadroom || up === 1 ? place : up > 1 ? 3 * up : place + 8;
      let cost = rank * 12 + pushed - (place === bubble.place ? STAYING : 0);
      if (up <= -1) cost += OVER_THE_BODY;
      else if (up >= 1 && bubble.speaker.beside) cost += OVER_THE_PAGE;
      for (const { x, y, radius } of faces) {
        cost += 3 * overlap(bubble, x - radius, y - radius, x + radius, y + radius);
      }
      for (const { left, top, right, bottom, isText } of obstacles) {
        cost += overlap(bubble, left, top, right, bottom) / (isText ? 1 : 4);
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

/** Where the bubble that is being placed may go in the row over the heads. */
const lane = emptyBox();

/** Leaves room at each side for the bubbles of those who stand there, if all fit in one row. */
function findLane(bubbles: readonly BubbleBox[], index: number, bounds: Box): void {
  const own = bubbles[index];
  let { left, right } = bounds;
  let leftEdge = left;
  let rightEdge = right;
  for (let at = 0; at < bubbles.length && bubbles.length <= MOST_ARRANGED; at++) {
    const { speaker, x, width, height, place } = bubbles[at];
    const isPlaced = at < index;
    if (at === index || Math.abs(speaker.y - own.speaker.y) > Math.max(height, own.height)) continue;
    if (isPlaced && PLACES[place * 2 + 1] !== 1) continue;
    if (speaker.x < own.speaker.x) {
      if (isPlaced) leftEdge = Math.max(leftEdge, x + width);
      else left += width + BUBBLE_MARGIN;
    } else if (isPlaced) rightEdge = Math.min(rightEdge, x);
    else right -= width + BUBBLE_MARGIN;
  }
  left = Math.max(left, leftEdge);
  right = Math.min(right, rightEdge);
  const fits = right - left >= own.width + 2 * BUBBLE_MARGIN - 1;
  lane.left = fits ? left : bounds.left;
  lane.right = fits ? right : bounds.right;
}

/** Gives how far the bounds pushed it from there. */
function moveToPlace(bubble: BubbleBox, place: number, bounds: Box): number {
  const { speaker, width, height } = bubble;
  const reach = speaker.radius + (speaker.speech?.variant === "think" ? THOUGHT_GAP : GAP);
  const forwards = PLACES[place * 2];
  const up = PLACES[place * 2 + 1];
  const { hand = HAND_REACH * speaker.radius, mark = 0 } = speaker;
  const room = forwards === 1 ? hand : forwards === -1 ? mark : 0;
  const x = speaker.x - width / 2 + forwards * speaker.facing * (reach + room + width / 2);
  const first = clamp(up, -1, 1);
  const y = speaker.y - height / 2 - first * (reach + height / 2) - (up - first) * STOREY;
  const { left, right } = up === 1 ? lane : bounds;
  bubble.x = Math.max(Math.min(x, right - BUBBLE_MARGIN - width), left + BUBBLE_MARGIN);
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
