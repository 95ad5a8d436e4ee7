// An upright actor off its feet: the crouch before a jump, the flight, the landing, and climbing.

import { startActivity } from "../animation/motion.ts";
import { relax } from "../engine/actor.ts";
import { LONGEST_SAFE_FALL } from "../engine/needs.ts";
import type { LiveActor } from "../engine/state.ts";
import { interrupt, needsBody, runningTask } from "../engine/task.ts";
import { clamp, hypot, lerp, smoothstep } from "../math/scalar.ts";
import { TICKS_PER_SECOND } from "../math/ticks.ts";
import { type Flight, fly } from "./footholds.ts";
import type { Phase, PhysicalWorld } from "./footing.ts";
import { GRAVITY } from "./physics/units.ts";
import { type Move, slantOf } from "./route-moves.ts";
import { idOf, type Span } from "./solids.ts";
import { collapse, lose } from "./tumbling.ts";

const TAKEOFF_TICKS = 12;
/** From the lightest landing to the hardest. */
const LANDING_TICKS = [12, 36];
/** Units a tick, and the most ticks that a climb of any height takes. */
const CLIMB_RATE = 12;
const LONGEST_CLIMB = 200;
/** The last part of a climb, over the ledge: its ticks and its height. */
const PULL_UP_TICKS = 28;
const PULL_UP = 450;
/** Kilograms that a landing bears down with for one tick, for each unit a second. */
const LANDING_FORCE = TICKS_PER_SECOND / GRAVITY;

export function touch({ context }: PhysicalWorld, actor: LiveActor, { solid }: Span): void {
  if (solid) context.raise("collided", actor, solid.object);
}

export function launch(world: PhysicalWorld, actor: LiveActor, start: Flight, isSafe: boolean): void {
  const footing = world.footingOf(actor);
  footing.phase = { kind: "air", flight: { ...start }, peak: actor.y, isSafe };
  footing.support = null;
  actor.state = "airborne";
  actor.posed = false;
  startActivity(actor.motion, { kind: "air" });
}

/** Drops an actor that did not mean to. Whatever its body was doing starts over once it is down. */
export function fall(world: PhysicalWorld, actor: LiveActor): void {
  const task = runningTask(actor);
  if (task && needsBody(task) && task.feature.lastsThrough !== "airborne") interrupt(actor);
  launch(world, actor, { x: actor.x, y: actor.y, vx: actor.vx, vy: 0, through: -Infinity }, false);
}

export function takeOff(world: PhysicalWorld, actor: LiveActor, flight: Flight, isSafe: boolean): void {
  world.footingOf(actor).phase = { kind: "takeoff", left: TAKEOFF_TICKS, flight, isSafe };
  actor.vx = 0;
  startActivity(actor.motion, { kind: "takeoff", ticks: TAKEOFF_TICKS });
}

export function startClimb(world: PhysicalWorld, actor: LiveActor, move: Move & { kind: "climb" }): void {
  const footing = world.footingOf(actor);
  const from = { x: actor.x, y: actor.y };
  const rise = from.y - move.to.y;
  const slant = slantOf(move.from, move.ledge);
  const ticks = PULL_UP_TICKS +
    Math.min(LONGEST_CLIMB, Math.ceil((hypot(rise, slant) - PULL_UP) / CLIMB_RATE));
  footing.phase = { kind: "climb", from, to: { ...move.to }, slant, elapsed: 0, ticks };
  footing.support = move.onto;
  actor.state = "airborne";
  actor.vx = 0;
  startActivity(actor.motion, { kind: "climb", ledge: move.ledge, slant: Math.abs(slant) / rise, ticks });
}

function land(world: PhysicalWorld, actor: LiveActor, floor: Span, drop: number): void {
  const footing = world.footingOf(actor);
  const impact = clamp(drop / LONGEST_SAFE_FALL, 0, 1);
  const ticks = Math.round(lerp(LANDING_TICKS[0], LANDING_TICKS[1], impact));
  footing.phase = { kind: "landing", left: ticks };
  footing.support = idOf(floor);
  // As if half the prop's own mass had come down on it: enough to work a seesaw, not to crush a crate.
  const mass = Math.min(50, (floor.solid?.plan.mass ?? 0) / 2);
  if (mass) world.physics?.press(idOf(floor), actor, mass * actor.vy * LANDING_FORCE, true);
  actor.state = "landing";
  actor.vy = 0;
  // A walker with room ahead carries some speed through; a jump stays where it was aimed.
  const { route, next = 0 } = footing.journey ?? {};
  const aheadX = route && (route.moves[next]?.from ?? route.end).x;
  actor.vx = aheadX && (aheadX - actor.x) * Math.sign(actor.vx) > 400 ? actor.vx * 0.7 : 0;
  startActivity(actor.motion, { kind: "landing", ticks, impact });
}

function stepAir(world: PhysicalWorld, actor: LiveActor, phase: Phase & { kind: "air" }): void {
  const { flight } = phase;
  const { x, y } = actor;
  const wasMoving = actor.vx !== 0;
  flight.x = x;
  flight.y = y;
  const floor = fly(world.walkerOf(actor), flight, (wall) => wasMoving && touch(world, actor, wall));
  const drop = flight.y - (phase.peak = Math.min(phase.peak, flight.y));
  actor.vx = flight.x === x ? 0 : flight.vx;
  actor.vy = flight.vy;
  // The ragdoll takes over in the air, and meets the floor itself.
  if (floor && drop > LONGEST_SAFE_FALL + 1e-3 && !phase.isSafe) {
    const velocity = { x: actor.vx, y: actor.vy };
    if (collapse(world, actor, velocity, { spin: actor.facing * 2, getsUp: world.context.policy.getsUp })) {
      return;
    }
  }
  actor.x = flight.x;
  actor.y = flight.y;
  if (floor) {
    touch(world, actor, floor);
    land(world, actor, floor, drop);
  } else if (actor.y > world.abyss) lose(world, actor);
}

function stepClimb(actor: LiveActor, phase: Phase & { kind: "climb" }): boolean {
  const { from, to, slant, ticks } = phase;
  const elapsed = ++phase.elapsed;
  const hauling = ticks - PULL_UP_TICKS;
  const over = smoothstep((elapsed - hauling) / PULL_UP_TICKS);
  const y = lerp(from.y, to.y + PULL_UP, Math.min(1, elapsed / hauling)) - PULL_UP * over;
  actor.vy = (y - actor.y) * TICKS_PER_SECOND;
  actor.x = lerp(from.x, to.x - slant, over * over) + slant * (from.y - y) / (from.y - to.y);
  actor.y = y;
  return elapsed >= ticks;
}

/** Runs a tick of a takeoff, a flight, a landing or a climb. */
export function stepAloft(world: PhysicalWorld, actor: LiveActor, phase: Phase): void {
  const footing = world.footingOf(actor);
  if (phase.kind === "air") stepAir(world, actor, phase);
  else if (phase.kind === "takeoff") {
    // The action was cancelled in mid-crouch.
    if (!runningTask(actor)) footing.phase = null;
    else if (--phase.left <= 0) launch(world, actor, phase.flight, phase.isSafe);
  } else if (phase.kind === "climb" && stepClimb(actor, phase)) {
    // Coming down the last hair's breadth finds the surface as it is now, and ends in a crouch.
    launch(world, actor, { x: actor.x, y: actor.y, vx: 0, vy: 0, through: -Infinity }, false);
  } else if (phase.kind === "landing" && --phase.left <= 0) {
    footing.phase = null;
    relax(world.context, actor);
  }
}
