// What there is to stand on and bump into, as seen down a vertical line. Plain geometry: no physics.

import { placedObjects } from "../engine/objects.ts";
import { placedOutline, type Spot } from "../engine/placement.ts";
import { isHidden } from "../engine/stage.ts";
import type { LivePlaced, RunState } from "../engine/state.ts";
import type { Scene } from "../format/scene.ts";
import { type Box, clearBox, emptyBox, growBox, joinBox } from "../math/box.ts";
import { type BoxTree, buildBoxTree, visitTouching } from "../math/box-tree.ts";
import { type Crossing, findCrossings } from "../math/polygon.ts";
import { clamp } from "../math/scalar.ts";
import { cos, sin } from "../math/trig.ts";
import type { Vec } from "../math/vec.ts";
import type { BodyPlan } from "./physics/bodies.ts";
import { HEAVIEST_PUSHED } from "./physics/units.ts";

/** A foot is this long either side of its ankle, so every solid reaches this much further than it is drawn. */
export const FOOT = 30;
const ORIGIN: Spot = { x: 0, y: 0, angle: 0 };

export interface Solid {
  object: LivePlaced;
  /** As it was when the solid was made. */
  plan: BodyPlan;
  /** In the world, where the object is. */
  outline: Vec[];
  box: Box;
  /** Whether a walker pushes it out of the way. */
  isLight: boolean;
}

/** A stretch of a vertical line that is inside something. */
export interface Span {
  top: number;
  bottom: number;
  /** Of the top: how far it sinks for each unit to the right. */
  slope: number;
  /** Null for the ground. */
  solid: Solid | null;
}

const GROUND: Span = Object.freeze({ top: 0, bottom: Infinity, slope: 0, solid: null });

/** The ground goes by "". */
export function idOf({ solid }: Span): string {
  return solid?.object.id ?? "";
}

export type Material = Omit<BodyPlan, keyof Spot | "id" | "outline">;

/** Brings a solid's outline and box to a spot. */
export function placeSolid({ plan, outline, box }: Solid, { x, y, angle }: Spot): void {
  const c = cos(angle);
  const s = sin(angle);
  clearBox(box);
  for (let at = 0; at < outline.length; at++) {
    const corner = plan.outline[at];
    outline[at].x = x + corner.x * c - corner.y * s;
    outline[at].y = y + corner.x * s + corner.y * c;
    growBox(box, outline[at].x, outline[at].y);
  }
}

function createSolid(object: LivePlaced): Solid {
  const { id, x, y, angle, feature, source, placement } = object;
  const local = placedOutline(placement, ORIGIN);
  const plan = { id, x, y, angle, outline: local, ...feature.material!(source, local) };
  const isLight = plan.mass > 0 && plan.mass <= HEAVIEST_PUSHED;
  const solid = { object, plan, outline: local.map((corner) => ({ ...corner })), box: emptyBox(), isLight };
  placeSolid(solid, plan);
  return solid;
}

// Scratch space for `columnAt`, which runs a dozen times a tick for each walker.
const probe = { x: NaN, column: [] as Span[] };
const reach = emptyBox();
const line = { x: NaN };
const crossings: Crossing[] = [];
const spareSpans: Span[] = [];

function addSpans(solid: Solid): void {
  if (solid.plan.form === "scenery") return;
  const { x, column } = probe;
  const { left, right } = solid.box;
  // A turned box ends in a corner, whose height says nothing of its top.
  const inset = Math.min(x < left || x > right ? 2 : 1e-6, (right - left) / 2);
  line.x = clamp(x, left + inset, right - inset);
  const count = findCrossings(solid.outline, line, crossings);
  for (let lower = 1; lower < count; lower += 2) {
    const span = spareSpans.pop() ?? { top: NaN, bottom: NaN, slope: NaN, solid };
    span.top = crossings[lower - 1].height;
    span.bottom = crossings[lower].height;
    span.slope = crossings[lower - 1].slope;
    span.solid = solid;
    let at = column.push(span) - 1;
    for (; at && column[at - 1].top > span.top; at--) column[at] = column[at - 1];
    column[at] = span;
  }
}

export class Solids {
  /** In drawing order. */
  readonly byId = new Map<string, Solid>();
  /** The props that physics moves. */
  readonly loose: Solid[] = [];
  readonly hasGround: boolean;
  readonly #fixedTree: BoxTree<Solid>;
  #looseTree: BoxTree<Solid> | null = null;

  constructor(scene: Scene, state: RunState) {
    const fixed: Solid[] = [];
    for (const object of placedObjects(state)) {
      if (!object.feature.traits.solid || isHidden(object) || object.mover) continue;
      const solid = createSolid(object);
      this.byId.set(object.id, solid);
      (solid.plan.mass ? this.loose : fixed).push(solid);
    }
    this.hasGround = scene.ground !== false;
    this.#fixedTree = buildBoxTree(fixed);
  }

  /** Around every solid but the ground. */
  get extent(): Box {
    return joinBox({ ...this.#fixedTree.box }, this.#loose.box);
  }

  get #loose(): BoxTree<Solid> {
    return this.#looseTree ??= buildBoxTree(this.loose);
  }

  /** To be called after `placeSolid`. */
  noteMoved(): void {
    this.#looseTree = null;
  }

  visitLoose(box: Box, visit: (solid: Solid) => void): void {
    visitTouching(this.#loose, box, visit);
  }

  visit(box: Box, visit: (solid: Solid) => void): void {
    visitTouching(this.#fixedTree, box, visit);
    this.visitLoose(box, visit);
  }

  /**
   * Everything on a vertical line that reaches between two heights, highest top first. Signs are left out.
   * Given an earlier column, it writes over that one and its spans.
   */
  columnAt(x: number, top = -Infinity, bottom = Infinity, column: Span[] = []): Span[] {
    probe.x = x;
    reach.left = x - FOOT;
    reach.top = top;
    reach.right = x + FOOT;
    reach.bottom = bottom;
    return this.#fill(column);
  }

  #fill(column: Span[]): Span[] {
    for (let span; (span = column.pop());) if (span !== GROUND) spareSpans.push(span);
    if (this.hasGround) column.push(GROUND);
    probe.column = column;
    this.visit(reach, addSpans);
    return column;
  }
}
