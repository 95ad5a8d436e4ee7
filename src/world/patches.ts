// Where a scene has more terrain than the physics could hold at once, it gets only the patches near what moves.

import { type Box, boxCentre } from "../math/box.ts";
import { visitTouching } from "../math/box-tree.ts";
import { clamp } from "../math/scalar.ts";
import { TICKS_PER_SECOND } from "../math/ticks.ts";
import type { Vec } from "../math/vec.ts";
import type { PhysicalWorld } from "./footing.ts";
import type { BodyPlan } from "./physics/bodies.ts";
import type { Physics } from "./physics/physics.ts";
import { type Solid, type Span, spansOf } from "./solids.ts";

/** An outline with more corners is cut into upright strips, so that its detail costs nothing. */
const MOST_WHOLE = 64;
const STRIP = { width: 24, overlap: 4, thinnest: 14, steepest: 3 };
/** The part of such an outline that makes one patch. */
const CELL = { width: 10 * STRIP.width, height: 1000 };
/** Around a thing that is still, in units. */
const MARGIN = 80;
/** For one thing. Only a giant, or terrain piled on terrain, meets more. */
const MOST_PATCHES = 250;

type Visit = (key: string, plans: () => BodyPlan[]) => void;

/** Strips side by side whose top and bottom each lie in one line. */
interface Piece {
  left: number;
  right: number;
  /** The heights at the middle of its first strip, and of its last. */
  first: Pick<Span, "top" | "bottom" | "slope">;
  last: Piece["first"];
}

function extendsTo({ left, right, first, last }: Piece, x: number, { top, bottom }: Piece["first"]): boolean {
  const strips = (right - left) / STRIP.width;
  const underside = strips ? last.bottom + (last.bottom - first.bottom) / strips : bottom;
  return x === right + STRIP.width && Math.abs(first.top + first.slope * (x - left) - top) < 1 &&
    Math.abs(underside - bottom) < STRIP.width / 2 &&
    Math.abs(last.bottom - bottom) < STRIP.steepest * STRIP.width;
}

function planOf({ plan }: Solid, { left, right, first, last }: Piece): BodyPlan {
  const half = STRIP.width / 2 + STRIP.overlap;
  const side = (x: number, { top, bottom, slope }: Piece["first"], outwards: number): Vec[] => {
    const y = top + slope * outwards;
    return [y, Math.max(bottom, y + STRIP.thinnest)].map((y) => ({
      x: x + outwards - left,
      y: y - first.top,
    }));
  };
  const outline = [...side(left, first, -half).reverse(), ...side(right, last, half)];
  return { ...plan, x: left, y: first.top, angle: 0, outline };
}

function cellPlans(solid: Solid, column: number, row: number): BodyPlan[] {
  const [ceiling, floor] = [row * CELL.height - STRIP.width, (row + 1) * CELL.height + STRIP.width];
  const pieces: Piece[] = [];
  for (let x = column * CELL.width; x < (column + 1) * CELL.width; x += STRIP.width) {
    if (x < solid.box.left || x > solid.box.right) continue;
    for (const span of spansOf(solid, x, ceiling, floor)) {
      const slope = span.top < ceiling ? 0 : clamp(span.slope, -STRIP.steepest, STRIP.steepest);
      const strip = { top: Math.max(span.top, ceiling), bottom: Math.min(span.bottom, floor), slope };
      const piece = pieces.findLast((piece) => extendsTo(piece, x, strip));
      if (piece) Object.assign(piece, { right: x, last: strip });
      else pieces.push({ left: x, right: x, first: strip, last: strip });
    }
  }
  return pieces.map((piece) => planOf(solid, piece));
}

function visitPatches({ solids }: PhysicalWorld, near: Box, visit: Visit): void {
  let left = MOST_PATCHES;
  visitTouching(solids.fixed, near, (solid) => {
    const { plan, box } = solid;
    if (plan.outline.length <= MOST_WHOLE) return void (left-- > 0 && visit(plan.id, () => [plan]));
    const reach = MOST_PATCHES * CELL.width / 2;
    const { x } = boxCentre(near);
    const first = Math.floor(Math.max(near.left, box.left, x - reach) / CELL.width);
    const last = Math.min(near.right, box.right, x + reach) / CELL.width;
    const top = Math.floor(Math.max(near.top, box.top) / CELL.height);
    for (
      let row = Math.floor(Math.min(near.bottom, box.bottom) / CELL.height);
      row >= top && left > 0;
      row--
    ) {
      for (let column = first; column <= last && left-- > 0; column++) {
        visit(`${plan.id}\0${column}\0${row}`, () => cellPlans(solid, column, row));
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
