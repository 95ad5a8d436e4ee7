// A ragdoll that has no room to stand up crawls out to where it has.

import type { LiveActor } from "../engine/state.ts";
import { TAU } from "../math/scalar.ts";
import { TICKS_PER_SECOND } from "../math/ticks.ts";
import { sin } from "../math/trig.ts";
import type { Vec } from "../math/vec.ts";
import { bonePoint, HEAD_RISE } from "../rig/body.ts";
import { HEAD, TORSO } from "../rig/skeleton.ts";
import { blocks, columnAround, floorIn, HALF_WIDTH, PACE, type Walker, wallIn } from "./footholds.ts";
import type { PhysicalWorld } from "./footing.ts";
import { STEP } from "./surface.ts";

const FURTHEST = 6000;
/** How far to either side of the hips a rising body swings. */
const ROOM = 260;
/** Units a second on average, and the ticks of each heave. */
const SPEED = 330;
const HEAVE_TICKS = 30;
/** A crawl that takes this many times as long as it should is stuck. */
const PATIENCE = 3;

export interface Crawl {
  direction: number;
  /** The furthest that the hips go. */
  toX: number;
  /** Of the floor. */
  level: number;
  /** Ticks. */
  left: number;
}

function isRoofed(walker: Walker, { x, y }: Vec, level: number): boolean {
  const column = columnAround(walker, x, level).filter(({ bottom, solid }) =>
    bottom < y && !solid?.plan.mass
  );
  return !!wallIn(walker, column, level);
}

/** Whether getting up here would put the body through a roof. */
export function isCramped(world: PhysicalWorld, actor: LiveActor, level: number): boolean {
  const { body } = actor.motion;
  const hips = bonePoint(body, TORSO, 0, 0);
  const sides = [-ROOM, 0, ROOM].map((aside) => ({ x: hips.x + aside, y: hips.y }));
  const walker = world.walkerOf(actor);
  return [...sides, bonePoint(body, HEAD, 0, -HEAD_RISE)].some((point) => isRoofed(walker, point, level));
}

/** How far it is to room to stand, or to an edge to drop off. */
function distanceOut(walker: Walker, x: number, level: number, direction: number): number {
  let clear = 0;
  let away = 0;
  for (; away <= FURTHEST; away += PACE) {
    const column = columnAround(walker, x + away * direction, level);
    const floor = floorIn(walker, column, level);
    level = floor?.top ?? level;
    if (
      column.some((span) => span.top < level - STEP && span.bottom > level - STEP && blocks(walker, span))
    ) break;
    if (!wallIn(walker, column, level)) clear += PACE;
    // Between two roofs, the middle has the most room.
    else if (clear >= 2 * HALF_WIDTH) return away - clear / 2;
    else clear = 0;
    if (!floor || clear > 3 * ROOM) return away;
  }
  return clear >= 2 * HALF_WIDTH ? away - HALF_WIDTH : Infinity;
}

/** The shorter way out, if there is one. */
export function planCrawl(world: PhysicalWorld, actor: LiveActor, level: number): Crawl | undefined {
  const { x } = bonePoint(actor.motion.body, TORSO, 0, 0);
  const walker = world.walkerOf(actor);
  const [left, right] = [-1, 1].map((direction) => distanceOut(walker, x, level, direction));
  const away = Math.min(left, right);
  if (away === Infinity) return;
  const direction = left < right ? -1 : 1;
  return {
    direction,
    toX: x + away * direction,
    level,
    left: Math.ceil(away / SPEED * TICKS_PER_SECOND * PATIENCE),
  };
}

/** Runs a tick of a crawl, and says whether it is over. */
export function stepCrawl(world: PhysicalWorld, actor: LiveActor, crawl: Crawl): boolean {
  const { x } = bonePoint(actor.motion.body, TORSO, 0, 0);
  crawl.level = world.groundAt(x, crawl.level);
  if (--crawl.left <= 0 || (x - crawl.toX) * crawl.direction >= 0 || !isCramped(world, actor, crawl.level)) {
    return true;
  }
  const beat = TAU * crawl.left / HEAVE_TICKS;
  world.physics!.heave(actor.id, crawl.direction * SPEED * (1 + 0.8 * sin(beat)), sin(beat / 2));
  return false;
}
