// The hand-drawn outline of a speech bubble, the same for the page and for stills. It measures in
// pixels of 16 px text, and the same seed always wobbles the same way.

import type { SpeechVariant } from "../format/action.ts";
import { randomAt } from "../math/random.ts";
import { clamp, hypot, lerp } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import type { PathPen } from "./pen.ts";

/** How far the outline may reach outside its box. */
export const BUBBLE_MARGIN = 9;

const CORNER = 11;
const SPACING: Record<SpeechVariant, number> = { say: 44, think: 24, shout: 17 };

/**
 * Traces a box with its top left corner at the origin, and a tail that stops `clearance` short of
 * the speaker. The pieces overlap and all run clockwise: stroke them, then fill over the inner lines.
 */
export function traceBubble(
  pen: PathPen,
  { width, height }: { width: number; height: number },
  speaker: Vec,
  clearance: number,
  variant: SpeechVariant,
  seed: number,
): void {
  const rim = rimPoints(width, height, SPACING[variant], seed);
  rim.forEach((point, index) => {
    const next = rim[(index + 1) % rim.length];
    const middleX = (point.x + next.x) / 2;
    const middleY = (point.y + next.y) / 2;
    const bulge = (7 + 6 * randomAt(seed, -index - 1)) / (hypot(next.x - point.x, next.y - point.y) || 1);
    const outX = (next.y - point.y) * bulge;
    const outY = (point.x - next.x) * bulge;
    if (variant === "say") {
      const before = rim.at(index - 1)!;
      if (!index) pen.moveTo((before.x + point.x) / 2, (before.y + point.y) / 2);
      pen.quadraticCurveTo(point.x, point.y, middleX, middleY);
      return;
    }
    if (!index) pen.moveTo(point.x, point.y);
    if (variant === "think") pen.quadraticCurveTo(middleX + outX, middleY + outY, next.x, next.y);
    else {
      pen.lineTo(middleX + outX * 0.6, middleY + outY * 0.6);
      pen.lineTo(next.x, next.y);
    }
  });
  pen.closePath();

  // The tail grows from inside the box, a little off the straight line so that it leans.
  const rootX = clamp(lerp(speaker.x, width / 2, 0.2), 14, width - 14);
  const rootY = clamp(lerp(speaker.y, height / 2, 0.1), 12, height - 12);
  const span = hypot(speaker.x - rootX, speaker.y - rootY);
  const alongX = (speaker.x - rootX) / span;
  const alongY = (speaker.y - rootY) / span;
  // From the side it only points the way, since an arm may be in between.
  const length = Math.min(span - clearance, Math.abs(alongX) > 0.9 ? 32 : Infinity);
  if (length < 14) return;
  const at = (along: number, across: number): [number, number] => [
    rootX + alongX * along - alongY * across,
    rootY + alongY * along + alongX * across,
  ];
  if (variant === "think") {
    for (const [along, radius] of [[length - 1, 1.8], [length - 12, 3.2]]) {
      pen.moveTo(...at(along - radius, 0));
      pen.quadraticCurveTo(...at(along - radius, -radius), ...at(along, -radius));
      pen.quadraticCurveTo(...at(along + radius, -radius), ...at(along + radius, 0));
      pen.quadraticCurveTo(...at(along + radius, radius), ...at(along, radius));
      pen.quadraticCurveTo(...at(along - radius, radius), ...at(along - radius, 0));
    }
    return;
  }
  const curl = alongX > 0 ? 3 : -3;
  pen.moveTo(...at(0, -8));
  pen.quadraticCurveTo(...at(length * 0.6, curl - 4), ...at(length, 0));
  pen.quadraticCurveTo(...at(length * 0.6, curl + 4), ...at(0, 8));
  pen.closePath();
}

/** Clockwise around the box with its corners cut off, each a little astray. */
function rimPoints(width: number, height: number, spacing: number, seed: number): Vec[] {
  const points: Vec[] = [];
  const stray = (axis: number): number => (randomAt(seed, points.length * 2 + axis) - 0.5) * 3.5;
  const side = (fromX: number, fromY: number, toX: number, toY: number): void => {
    const steps = Math.ceil(hypot(toX - fromX, toY - fromY) / spacing) || 1;
    for (let step = 0; step <= steps; step++) {
      points.push({
        x: lerp(fromX, toX, step / steps) + stray(0),
        y: lerp(fromY, toY, step / steps) + stray(1),
      });
    }
  };
  side(CORNER, 0, width - CORNER, 0);
  side(width, CORNER, width, height - CORNER);
  side(width - CORNER, height, CORNER, height);
  side(0, height - CORNER, 0, CORNER);
  return points;
}
