// An actor as a ragdoll: going limp, coming to rest and getting up again.

import { dropGestures } from "../animation/layers.ts";
import { beginRecovery, stepRecovery } from "../animation/recover.ts";
import { relax } from "../engine/actor.ts";
import type { LiveActor } from "../engine/state.ts";
import { interrupt, needsBody, runningTask } from "../engine/task.ts";
import { clamp } from "../math/scalar.ts";
import { toTicks } from "../math/ticks.ts";
import { between, type Vec } from "../math/vec.ts";
import { bonePoint } from "../rig/body.ts";
import { bodyJoints } from "../rig/joints.ts";
import { shiftBody, TORSO } from "../rig/skeleton.ts";
import { FIGURE_HEIGHT } from "../rig/stature.ts";
import { isCramped, planCrawl, stepCrawl } from "./crawling.ts";
import { blocks, floorIn, levelsIn } from "./footholds.ts";
import type { Lying, Phase, PhysicalWorld } from "./footing.ts";
import { FOOT, type Span } from "./solids.ts";
import { STEP } from "./surface.ts";

/** A body rests when no part has moved faster than this, in units a second, for this many ticks. */
const STILL_SPEED = 60;
const STILL_TICKS = 20;
/** A body that still twitches after this long is stopped. */
const LONGEST_TWITCH = toTicks(8);
const TWITCH_SPEED = 400;
/** Faster than this, a body looks alarmed; slower, dazed. */
const ALARMING_SPEED = 600;

/** The steepest loose prop that can be got up on. */
const LEVEL = 0.25;
/** How far from its hips an actor looks for room to stand up, and in what steps. */
const FURTHEST_SHUFFLE = 400;
const SHUFFLE_STEP = 20;
const MOST_CRAWLS = 3;
/** Units a tick. A hand or a knee that crosses the edge of a stair would otherwise hoist the body at once. */
const FASTEST_RISE = 16;

export interface CollapseOptions {
  /** Radians a second, clockwise. */
  spin?: number;
  getsUp?: boolean;
}

/** Makes a ragdoll of an actor, and says whether it could: a run may be without physics. */
export function collapse(
  world: PhysicalWorld,
  actor: LiveActor,
  velocity: Vec,
  { spin = 0, getsUp = false }: CollapseOptions = {},
): boolean {
  const physics = world.startPhysics();
  if (!physics) return false;
  const footing = world.footingOf(actor);
  if (footing.phase?.kind === "lying") physics.launch(actor.id, velocity);
  else {
    const start = { figure: actor.figure, pose: actor.motion.body, earlier: actor.previous };
    physics.addRagdoll(actor.id, { ...start, velocity, spin });
  }
  const task = runningTask(actor);
  if (task && needsBody(task) && task.feature.lastsThrough !== "ragdoll") interrupt(actor);
  footing.phase = { kind: "lying", elapsed: 0, still: 0, getsUp, crawls: 0 };
  footing.support = null;
  actor.state = "ragdoll";
  actor.posed = false;
  actor.motion.seat = actor.motion.carry = actor.motion.reach = null;
  dropGestures(actor.motion);
  return true;
}

/** Stops following an actor that has fallen out of the scene. */
export function lose(world: PhysicalWorld, actor: LiveActor): void {
  world.physics?.remove(actor.id);
  world.footingOf(actor).phase = { kind: "lost" };
  actor.state = "ragdoll";
  actor.vx = actor.vy = 0;
}

export function isResting(phase: Phase | null): boolean {
  return phase?.kind === "lying" && phase.still >= STILL_TICKS;
}

/** What a lying actor's hips are on, or over. */
export function floorBeneath(world: PhysicalWorld, actor: LiveActor): Span | undefined {
  const hips = bonePoint(actor.motion.body, TORSO, 0, 0);
  const walker = world.walkerOf(actor);
  const column = world.solids.columnAt(hips.x, hips.y - STEP, hips.y + walker.height);
  // A prop that lies on top of the actor is no floor, and a tilted one will fall as soon as it is let go.
  const under = column.filter(({ top, slope, solid }) =>
    solid?.plan.mass ? top > hips.y && Math.abs(slope) < LEVEL : top > hips.y - STEP / 3
  );
  const floor = under.find((span) => floorIn(walker, [span], span.top));
  return floor && floor.top < hips.y + walker.height ? floor : undefined;
}

/** The level that a recovery stands up on, and the ground near it. */
function groundNear(world: PhysicalWorld, y: number): (x: number) => number {
  return (x) => world.groundAt(x, y);
}

/** The spot nearest to `wanted` with room to stand at about `level`, and no wall between it and the hips. */
function roomNear(
  world: PhysicalWorld,
  actor: LiveActor,
  hips: Vec,
  level: number,
  wanted: number,
): number | undefined {
  const walker = world.walkerOf(actor);
  const spots: number[] = [];
  for (const direction of [1, -1]) {
    for (let away = 0; away <= FURTHEST_SHUFFLE; away += SHUFFLE_STEP) {
      const x = hips.x + away * direction;
      const column = world.solids.columnAt(x, level - walker.height - 2 * STEP, level + STEP);
      const isWall = (span: Span): boolean =>
        span.top < level - STEP && span.bottom > hips.y && blocks(walker, span);
      if (away > FOOT && column.some(isWall)) break;
      if (levelsIn(walker, column).some(({ top }) => Math.abs(top - level) <= STEP)) spots.push(x);
    }
  }
  return spots.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0];
}

/** Under a roof it crawls out first, and gets up once it rests again. */
export function getUp(world: PhysicalWorld, actor: LiveActor, phase: Lying): void {
  const hips = bonePoint(actor.motion.body, TORSO, 0, 0);
  const level = floorBeneath(world, actor)?.top ?? actor.box.bottom;
  if (isCramped(world, actor, level)) {
    phase.crawl = phase.crawls++ < MOST_CRAWLS ? planCrawl(world, actor, level) : undefined;
    if (phase.crawl) return void Object.assign(phase, { elapsed: 0, still: 0 });
    phase.isTrapped = roomNear(world, actor, hips, level, hips.x) === undefined;
    if (phase.isTrapped) return;
  }
  world.physics!.remove(actor.id);
  actor.motion.x = hips.x;
  actor.motion.y = level;
  const room = (wanted: number): number => roomNear(world, actor, hips, level, wanted) ?? hips.x;
  const { x, y, facing } = beginRecovery(actor.motion, actor.figure, groundNear(world, level), room);
  Object.assign(actor, { x, y, facing, vx: 0, vy: 0, turning: 0, state: "recovering" });
  world.footingOf(actor).phase = { kind: "rising" };
}

/** Runs a tick of getting up, and says whether the actor stands. */
export function stepRising(world: PhysicalWorld, actor: LiveActor): boolean {
  const { body } = actor.motion;
  const before = bonePoint(body, TORSO, 0, 0).y;
  const stands = stepRecovery(actor.motion, actor.figure, groundNear(world, actor.y));
  const drop = bonePoint(body, TORSO, 0, 0).y - before;
  const fastest = FASTEST_RISE * Math.max(1, world.walkerOf(actor).height / FIGURE_HEIGHT);
  const lowest = Math.max(...Object.values(bodyJoints(body, actor.figure.proportions)).map(({ y }) => y));
  const roomBelow = world.solids.hasGround ? Math.max(0, FOOT - lowest) : Infinity;
  const lag = Math.min(clamp(drop, -fastest, fastest) - drop, roomBelow);
  shiftBody(body, 0, lag);
  if (!stands) return false;
  actor.motion.sag = lag;
  world.footingOf(actor).phase = null;
  relax(world.context, actor);
  return true;
}

/** Follows the ragdoll, after a tick of physics. */
export function stepLying(world: PhysicalWorld, actor: LiveActor, phase: Lying): void {
  const physics = world.physics!;
  if (phase.crawl && stepCrawl(world, actor, phase.crawl)) phase.crawl = undefined;
  const isAwake = physics.isAwake(actor.id);
  if (isAwake || phase.still < STILL_TICKS) {
    const { body } = actor.motion;
    physics.readPose(actor.id, body);
    const shin = actor.figure.proportions.lower_leg_length;
    const velocity = physics.velocityOf(actor.id);
    Object.assign(actor, between(bonePoint(body, 7, 0, shin), bonePoint(body, 9, 0, shin), 0.5));
    actor.vx = velocity.x;
    actor.vy = velocity.y;
    // The last of these stays on the face until the actor is up again.
    const isFlying = physics.held === actor.id ||
      !phase.crawl && Math.abs(actor.vx) + Math.abs(actor.vy) > ALARMING_SPEED;
    actor.motion.expression = isFlying ? "alarmed" : "dazed";

    if (physics.held === actor.id || phase.crawl) phase.elapsed = phase.still = 0;
    const limit = phase.elapsed++ > LONGEST_TWITCH ? TWITCH_SPEED : STILL_SPEED;
    phase.still = physics.speedOf(actor.id) < limit ? phase.still + 1 : 0;
    if (phase.still % (2 * STILL_TICKS) === 2 * STILL_TICKS - 1) physics.lull(actor.id);
  }
  if (actor.y > world.abyss) lose(world, actor);
  else if (phase.getsUp && !phase.isTrapped && isResting(phase)) getUp(world, actor, phase);
}
