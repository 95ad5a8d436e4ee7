// Brings the physics and each actor's footing into line with a live edit, disturbing only what changed.

import { measureActor } from "../engine/actor.ts";
import { endsBatch, type Work } from "../engine/slices.ts";
import type { LiveActor } from "../engine/state.ts";
import type { Box } from "../math/box.ts";
import { lerp } from "../math/scalar.ts";
import { copyBody } from "../rig/body.ts";
import type { PhysicalWorld } from "./footing.ts";
import { fall } from "./in-air.ts";
import { carry, settle } from "./on-foot.ts";
import type { Physics } from "./physics/physics.ts";
import type { Solids } from "./solids.ts";

/** Swaps the bodies of the solids that differ, and says whether any does. */
export function* swapBodies(physics: Physics | null, before: Solids | null, after: Solids): Work<boolean> {
  const isPatchedAnew = before?.isPatched !== after.isPatched;
  let hasChanged = before?.hasGround !== after.hasGround;
  let hasFixedChanged = isPatchedAnew;
  physics?.setGround(after.hasGround);
  for (const [id, { object, plan }] of before?.byId ?? []) {
    if (after.byId.get(id)?.object === object) continue;
    if (!after.byId.has(id)) physics?.remove(id);
    hasChanged = true;
    hasFixedChanged ||= !plan.mass;
  }
  let added = 0;
  for (const [id, { object, plan }] of after.byId) {
    if (before?.byId.get(id)?.object === object && (plan.mass || !isPatchedAnew)) continue;
    if (after.isPatched && !plan.mass) physics?.remove(id);
    else physics?.add({ ...plan, x: object.x, y: object.y, angle: object.angle });
    hasChanged = true;
    if (endsBatch(added++)) yield;
  }
  if (hasFixedChanged) physics?.keepPatches(new Set());
  return hasChanged;
}

/** Keeps an actor at the same fraction of the way along a platform that has moved or changed size. */
function rideAlong(actor: LiveActor, from: Box, to: Box): void {
  const fraction = (actor.x - from.left) / (from.right - from.left || 1);
  const isSameWidth = Math.abs(to.right - to.left - (from.right - from.left)) < 1e-6;
  const dx = isSameWidth ? to.left - from.left : lerp(to.left, to.right, fraction) - actor.x;
  carry(actor, dx, to.top - from.top);
}

/** `support` is what the actor stood or lay on among the solids `before`. */
export function followEdit(
  world: PhysicalWorld,
  actor: LiveActor,
  support: string | null,
  before: Solids,
  solidsChanged: boolean,
): void {
  const footing = world.footingOf(actor);
  const { phase, journey } = footing;
  const wasMoved = actor.x !== footing.x || actor.y !== footing.y;
  if (!wasMoved && !solidsChanged) return;

  const was = before.byId.get(support ?? "");
  const is = world.solids.byId.get(support ?? "");
  if (was && is && was.object !== is.object && !wasMoved) rideAlong(actor, was.box, is.box);
  const dx = actor.x - footing.x;
  const dy = actor.y - footing.y;
  // An edit is no failure of the walker's.
  if (journey) Object.assign(journey, { route: null, search: null, nearest: Infinity });

  if (phase?.kind === "lying") {
    world.physics!.shift(actor.id, { x: dx, y: dy });
    phase.crawls = 0;
    phase.isTrapped = false;
  } else if (phase?.kind === "air") phase.peak += dy;
  else if (phase?.kind === "climb" && is) {
    for (const end of [phase.from, phase.to]) Object.assign(end, { x: end.x + dx, y: end.y + dy });
    const { activity } = actor.motion;
    if (activity.kind === "climb") {
      actor.motion.activity = { ...activity, ledge: { x: activity.ledge.x + dx, y: activity.ledge.y + dy } };
    }
  } else if (phase?.kind === "climb" || phase?.kind === "lost" && wasMoved) fall(world, actor);
  else if (phase?.kind !== "lost" && phase?.kind !== "rising") settle(world, actor);

  if (actor.x !== footing.x || actor.y !== footing.y) {
    copyBody(actor.motion.body, actor.previous);
    measureActor(actor);
  }
  footing.x = actor.x;
  footing.y = actor.y;
}
