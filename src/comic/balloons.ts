// Places a panel's balloons and messages above its figures, in reading order. After Comic Chat (Kurlander, Skelly and
// Salesin, 1996): each tail keeps a channel straight down to its speaker, which nothing later may cover.

import type { Box } from "../math/box.ts";
import { clamp } from "../math/scalar.ts";
import type { Block } from "./lettering.ts";
import { MARGIN, PANEL } from "./measures.ts";

export interface BalloonSpec {
  /** The shapes that it can take. */
  blocks: Block[];
  /** The x of its speaker or sender. Absent: it has no tail. */
  from?: number;
  /** For a message: the x of its receiver. */
  to?: number;
  /** How far its outline reaches outside its block. */
  rim: number;
}

export type Placed = Box & Pick<Block, "lines" | "brokenWords">;

export interface Arrangement {
  /** Measured from the top of the first. */
  placed: Placed[];
  height: number;
}

/** Half the width that a tail keeps free. */
export const CHANNEL = 13;
/** The room for a message's arrow, under its words. */
export const ARROW_HEIGHT = 32;
const GAP = 6;
/** How far inside a balloon's end its tail starts, at least. */
const SHOULDER = 20;
/** How much lower a balloon is than the one that is read before it on the same level. */
const STAGGER = 12;
/** Width over height. */
const BEST_SHAPE = 2.8;

/** `order` is the direction of reading. In a panel of mixed scripts it is 0, and no two balloons share a level. */
export function arrangeBalloons(specs: BalloonSpec[], order: number): Arrangement | undefined {
  const placed: Placed[] = [];
  let best: Arrangement | undefined;
  let bestCost = Infinity;
  const footOf = (at: number): number =>
    placed[at].bottom + specs[at].rim + (specs[at].to === undefined ? 0 : ARROW_HEIGHT);

  function topFor(left: number, right: number, { rim, to }: BalloonSpec): number {
    return placed.reduce((top, earlier, at) => {
      const clearance = GAP + rim + specs[at].rim;
      const isAfter = order > 0 ? earlier.right + clearance <= left : right + clearance <= earlier.left;
      const isBeside = order && isAfter && to === undefined && specs[at].to === undefined;
      return Math.max(top, isBeside ? earlier.top + STAGGER : footOf(at) + GAP + rim);
    }, rim);
  }

  function search(height: number, awkwardness: number): void {
    const cost = height + awkwardness;
    if (cost >= bestCost) return;
    const at = placed.length;
    if (at === specs.length) {
      [best, bestCost] = [{ placed: [...placed], height }, cost];
      return;
    }
    const next = specs[at];
    const room = roomFor(next, specs.slice(0, at));
    if (!room) return;
    for (const { lines, brokenWords, width, height: down } of next.blocks) {
      if (width > room.right - room.left + 0.01) continue;
      const centred = room.middle - width / 2;
      const leanings = next.to === undefined && specs.length > 1 ? [0, -1, 1, -0.5, 0.5] : [0];
      for (const leaning of next.from === undefined ? [0] : leanings) {
        const left = clamp(
          centred + leaning * Math.max(0, width / 2 - SHOULDER),
          room.left,
          room.right - width,
        );
        const top = topFor(left, left + width, next);
        placed.push({ lines, brokenWords, left, top, right: left + width, bottom: top + down });
        const stretch = next.to === undefined ? 20 * Math.abs(Math.log(width / down / BEST_SHAPE)) : 0;
        search(Math.max(height, footOf(at)), awkwardness + stretch * 1.4 + 0.12 * Math.abs(left - centred));
        placed.pop();
      }
    }
  }

  search(0, 0);
  return best;
}

/** The stretch between the tails that come down from earlier balloons, or nothing if one of them is in the way. */
function roomFor(
  { from, to, rim }: BalloonSpec,
  earlier: BalloonSpec[],
): { left: number; right: number; middle: number } | undefined {
  const middle = from === undefined ? PANEL.width / 2 : (from + (to ?? from)) / 2;
  const room = { left: MARGIN, right: PANEL.width - MARGIN, middle };
  for (const { from: tail, to: receiver } of earlier) {
    if (tail === undefined || receiver !== undefined) continue;
    // An arrow starts and ends beside the tail of whoever is at its end.
    const isCrossed = to === undefined
      ? Math.abs(tail - middle) < CHANNEL + SHOULDER + GAP
      : (tail - from!) * (tail - to) < 0 || from === to && Math.abs(tail - to) < 4 * CHANNEL;
    if (isCrossed) return undefined;
    if (tail < middle) room.left = Math.max(room.left, tail + CHANNEL + rim);
    else room.right = Math.min(room.right, tail - CHANNEL - rim);
  }
  return room;
}
