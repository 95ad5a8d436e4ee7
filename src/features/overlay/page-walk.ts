// `walk_to` on a web page, whose platforms can be many storeys apart: down by parachute, and up a rope.
// Everything nearer is left to the world's own walk.

import { turn } from "../../engine/actor.ts";
import type { Behaviour } from "../../engine/context.ts";
import type { LiveActor } from "../../engine/state.ts";
import { goalOf, startWalking, stride, walkSpeed } from "../../engine/walk.ts";
import type { Walk } from "../../format/action.ts";
import { approach, clamp } from "../../math/scalar.ts";
import { sin } from "../../math/trig.ts";
import type { Vec } from "../../math/vec.ts";
import type { Flight } from "../../world/footholds.ts";
import { type PhysicalWorld, worldOf } from "../../world/footing.ts";
import { startClimb, takeOff } from "../../world/in-air.ts";
import { tread } from "../../world/on-foot.ts";
import type { Solid } from "../../world/solids.ts";

/** A flight under a parachute. */
export interface Glide extends Flight {
  /** Ticks since the canopy began to open. */
  open: number;
  /** Where it comes down, measured from the walk's goal. */
  short: number;
}

/** Less than this is an ordinary drop, or an ordinary climb. */
export const STOREY = 1500;
/** An actor goes to the end of its platform to jump, if that is no further than this. */
const LONGEST_RUN_UP = 2200;
/** It arrives up to this far from its goal, and walks the rest. */
const LAST_STRETCH = 1000;
/** How far the feet keep from a platform's end. */
const TOEHOLD = 100;
/** Units a second. */
const HOP = { across: 800, up: 1400 };
const OPENING_SPEED = 700;
const LANDING_SPEED = 1100;
const DRIFT_SPEED = 2500;
/** Units a second gained or lost in a tick under the canopy. */
const STEERING = 250;
const SWAY = 260;

export function isGlide(flight: Flight): flight is Glide {
  return "open" in flight;
}

function platformAt({ solids }: PhysicalWorld, { x, y }: Vec): Solid | undefined {
  return solids.columnAt(x, y - 1, y + 1).find(({ top, solid }) =>
    solid?.plan.oneWay && Math.abs(top - y) < 1
  )
    ?.solid ?? undefined;
}

function onPlatform({ box }: Solid, x: number): number {
  const toehold = Math.min(TOEHOLD, (box.right - box.left) / 2);
  return clamp(x, box.left + toehold, box.right - toehold);
}

/** Falls fast while there is far to go, and slows for the landing. */
function steer(actor: LiveActor, glide: Glide, platform: Solid, goal: Vec): void {
  const height = goal.y - actor.y;
  if (height <= 0) return;
  glide.through = goal.y - 1;
  if (!glide.open && glide.vy < OPENING_SPEED) return;
  const sway = SWAY * sin(glide.open++ / 14) * clamp(height / STOREY - 1, 0, 1);
  const across = onPlatform(platform, goal.x + glide.short) + sway - actor.x;
  const sinking = Math.min(LANDING_SPEED + height * 0.9, height * DRIFT_SPEED / (Math.abs(across) + 1) + 100);
  glide.vy = Math.min(glide.vy, approach(glide.vy, sinking, STEERING));
  glide.vx = approach(glide.vx, clamp(across * 2.5, -DRIFT_SPEED, DRIFT_SPEED), STEERING / 2);
}

/** Walks one tick along the present platform, and says whether the actor has got as far as it can. */
function walkAlong(world: PhysicalWorld, actor: LiveActor, action: Walk, x: number): boolean {
  const fromX = actor.x;
  startWalking(actor, action);
  const hasArrived = stride(actor, x, walkSpeed(action));
  return tread(world, actor, fromX) !== "floor" || hasArrived;
}

function setOffDown(world: PhysicalWorld, actor: LiveActor, action: Walk, goal: Vec): void {
  const here = world.solids.byId.get(world.footingOf(actor).support ?? "");
  // A run-up is not broken off on passing over the goal, or it would go to and fro.
  const heading = Math.sign(actor.vx) ||
    (Math.abs(goal.x - actor.x) > LAST_STRETCH ? Math.sign(goal.x - actor.x) : actor.facing);
  const end = here ? onPlatform(here, heading * Infinity) : Infinity;
  if (Math.abs(end - actor.x) <= LONGEST_RUN_UP && !walkAlong(world, actor, action, end)) return;
  turn(actor, heading);
  if (actor.turning) return;
  const { x, y, facing } = actor;
  const short = clamp(x + facing * HOP.across - goal.x, -LAST_STRETCH, LAST_STRETCH);
  const glide: Glide = { x, y, vx: facing * HOP.across, vy: -HOP.up, through: goal.y - 1, open: 0, short };
  takeOff(world, actor, glide, true);
}

/** False if the platform is not overhead of any part of the present one. */
function setOffUp(world: PhysicalWorld, actor: LiveActor, action: Walk, platform: Solid): boolean {
  const here = world.solids.byId.get(world.footingOf(actor).support ?? "");
  const x = onPlatform(platform, actor.x);
  if (!here || x < here.box.left || x > here.box.right) return false;
  if (!walkAlong(world, actor, action, x)) return true;
  turn(actor, platform.object.x - x);
  if (actor.turning) return true;
  const to = { x: actor.x, y: platform.box.top };
  startClimb(world, actor, { kind: "climb", from: actor, to, ledge: to, onto: platform.object.id });
  return true;
}

export const pageWalk: Behaviour<Walk> = {
  begin: (context, actor, action, task) => worldOf(context).walk.begin(context, actor, action, task),
  step(context, actor, action, task) {
    const world = worldOf(context);
    const { phase, journey } = world.footingOf(actor);
    const { x = 0, y } = goalOf(context, actor, action) ?? {};
    const platform = y !== undefined && platformAt(world, { x, y });
    if (platform && journey) {
      const goal = { x, y };
      if (phase?.kind === "air" && isGlide(phase.flight)) return steer(actor, phase.flight, platform, goal);
      if (!phase && Math.abs(y - actor.y) > STOREY) {
        if (y > actor.y) setOffDown(world, actor, action, goal);
        if (y > actor.y || setOffUp(world, actor, action, platform)) {
          return void (journey.route = journey.search = null);
        }
      }
    }
    return worldOf(context).walk.step(context, actor, action, task);
  },
};
