// Foot planting. A planted foot stays where it is, whatever the posture asks; it gets to a new
// place only through the air, catching up with the posture as it goes.

import { clamp, smoothstep } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import type { GroundAt } from "./activity.ts";

/** A foot is either on the ground or at least this far above it, so that it never seems to skate. */
export const CLEARANCE = 3;

export interface Foot extends Vec {
  planted: boolean;
  /** 1 while the knee bends forwards. A move may set −1 for a tick. */
  knee: number;
  /** Whether a gait is swinging it, and how many ticks that gait's swings take. */
  swinging: boolean;
  swingTicks: number;
  /** The y at which it last stood, and the y of the ground that it is now lifted from. */
  stood: number;
  level: number;
  /** How far it was from where it should be when it began to catch up, and how far along that is (0…1). */
  lagX: number;
  lagY: number;
  caughtUp: number;
  /** The height of the step that it takes to catch up. */
  arc: number;
}

/** Where the posture wants a foot in the world, and whether on the ground. */
export interface FootTarget extends Vec {
  down: boolean;
}

export function createFoot(): Foot {
  return {
    x: 0,
    y: 0,
    planted: false,
    knee: 1,
    swinging: false,
    swingTicks: 0,
    stood: 0,
    level: 0,
    lagX: 0,
    lagY: 0,
    caughtUp: 1,
    arc: 0,
  };
}

/** The surface for a foot. Over a drop, the foot stays at the figure's own level. */
export function surfaceAt(x: number, ownerY: number, legLength: number, groundAt?: GroundAt): number {
  const y = groundAt ? groundAt(x, ownerY) : ownerY;
  return y - ownerY <= legLength * 0.75 + 20 ? y : ownerY;
}

/** Takes a foot off the ground, or redirects it in the air, without moving it. */
export function liftFoot(foot: Foot, wanted: FootTarget, legLength: number): void {
  foot.lagX = clamp(foot.x - wanted.x, -2 * legLength, 2 * legLength);
  foot.lagY = clamp(foot.y - wanted.y, -2 * legLength, 2 * legLength);
  foot.arc = wanted.down ? clamp(Math.abs(foot.lagX) * 0.3 + foot.lagY * 0.5, 0, legLength * 0.12) : 0;
  foot.caughtUp = 0;
  foot.planted = false;
}

/** Puts a lifted foot as near to where it is wanted as it has caught up. */
export function carryFoot(foot: Foot, wanted: FootTarget): void {
  const fraction = foot.caughtUp;
  const lag = 1 - smoothstep(fraction);
  foot.x = wanted.x + foot.lagX * lag;
  foot.y = wanted.y + foot.lagY * lag - foot.arc * 4 * fraction * (1 - fraction);
}
