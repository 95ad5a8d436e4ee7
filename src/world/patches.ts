// Where a scene has more terrain than the physics could hold at once, it gets only the patches near what moves.

import { type Box, boxCentre } from "../math/box.ts";
import { visitTouching } from "../math/box-tree.ts";
import { clamp } from "../math/scalar.ts";
import { TICKS_PER_SECOND } from "../math/ticks.ts";
import type { PhysicalWorld } from "./footing.ts";
import type { BodyPlan } from "./physics/bodies.ts";
import type { Physics } from "./physics/physics.ts";
import { type Solid, spansOf } from "./solids.ts";

/** An outline with more corners is cut into upright strips, so that its detail costs nothing. */
const MOST_WHOLE = 64;
const STRIP = { width: 24, overlap: 4, height: 2000, thinnest: 14, steepest: 3 };
/** Around a thing that is still, in units. */
const MARGIN = 80;
/** For one thing. Only a giant, or terrain piled on terrain, meets more. */
const MOST_PATCHES = 250;

type Visit = (key: string, plans: () => BodyPlan[]) => void;

function stripPlans(solid: Solid, strip: number, row: number): BodyPlan[] {
  const x = strip * STRIP.width;
  const [top, bottom] = [row * STRIP.height, (row + 1) * STRIP.height];
  const half = STRIP.width / 2 + STRIP.overlap;
  return spansOf(solid, x, top, bottom).map((span) => {
    const y = Math.max(span.top, top - STRIP.width);
    const fall = y === span.top ? clamp(span.slope, -STRIP.steepest, STRIP.steepest) * half : 0;
    const depth = Math.max(Math.min(span.bottom, bottom + STRIP.width) - y, Math.abs(fall) + STRIP.thinnest);
    const outline = [{ x: -half, y: -fall }, { x: half, y: fall }, { x: half, y: depth }, {
      x: -half,
      y: depth,
    }];
    return { ...solid.plan, x, y, angle: 0, outline };
  });
}

function visitPatches({ solids }: PhysicalWorld, near: Box, visit: Visit): void {
  let left = MOST_PATCHES;
  visitTouching(solids.fixed, near, (solid) => {
    const { plan, box } = solid;
    if (plan.outline.length <= MOST_WHOLE) return void (left-- > 0 && visit(plan.id, () => [plan]));
    const reach = MOST_PATCHES * STRIP.width / 2;
    const { x } = boxCentre(near);
    const first = Math.ceil(Math.max(near.left, box.left, x - reach) / STRIP.width);
    const last = Math.min(near.right, box.right, x + reach) / STRIP.width;
    const top = Math.floor(Math.max(near.top, box.top) / STRIP.height);
    for (
      let row = Math.floor(Math.min(near.bottom, box.bottom) / STRIP.height);
      row >= top && left > 0;
      row--
    ) {
      for (let strip = first; strip <= last && left-- > 0; strip++) {
        visit(`${plan.id}\0${strip}\0${row}`, () => stripPlans(solid, strip, row));
      }
    }
  });
}

/** Before a tick of physics: lays patches around whatever is awake, and once a second drops those left behind. */
export function tendPatches(world: PhysicalWorld, physics: Physics): void {
  const { actors, tick } = world.context.state;
  const kept = tick % TICKS_PER_SECOND || physics.isAtRest() ? undefined : new Set<string>();
  for (const { id, box } of [...world.solids.loose.map(({ object }) => object), ...actors]) {
    const isAwake = physics.isAwake(id);
    if (!isAwake && !kept) continue;
    const margin = MARGIN + 2 * physics.speedOf(id) / TICKS_PER_SECOND;
    const { left, top, right, bottom } = box;
    const near = { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
    visitPatches(world, near, (key, plans) => {
      kept?.add(key);
      if (isAwake) physics.addPatch(key, plans);
    });
  }
  if (kept) physics.keepPatches(kept);
}
