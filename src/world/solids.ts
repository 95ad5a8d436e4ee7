// What there is to stand on and bump into, as seen down a vertical line. Plain geometry: no physics.

import { placedObjects } from "../engine/objects.ts";
import { placedOutline, type Spot } from "../engine/placement.ts";
import { isHidden } from "../engine/stage.ts";
import type { LivePlaced, RunState } from "../engine/state.ts";
import type { Scene } from "../format/scene.ts";
import { type Box, clearBox, emptyBox, growBox, joinBox } from "../math/box.ts";
import { type BoxTree, buildBoxTree, visitTouching } from "../math/box-tree.ts";
import { buildEdgeTree, type EdgeTree, Plumb } from "../math/crossings.ts";
import { clamp } from "../math/scalar.ts";
import { cos, sin } from "../math/trig.ts";
import type { Vec } from "../math/vec.ts";
import type { BodyPlan } from "./physics/bodies.ts";
import { HEAVIEST_PUSHED } from "./physics/units.ts";
import { faceHeights, STEEPEST, withBluntSummits, withoutNotches } from "./surface.ts";

/** A foot is this long either side of its ankle, so every solid reaches this much further than it is drawn. */
export const FOOT = 30;
/** Nothing fits in a gap this low, so what is over it and under it is one span. */
const CRACK = 30;
/** What a look down an empty line counts as. */
const COLUMN_WORK = 4;
/** Of all that is fixed, for the physics to hold it whole. */
const MOST_CORNERS_HELD = 1000;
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
  /** Only terrain has these two: an index of its edges, and the `face` of each. */
  edges: EdgeTree | undefined;
  faces: Float32Array | undefined;
}

/** A stretch of a vertical line that is inside something. */
export interface Span {
  top: number;
  bottom: number;
  /** Of the top: how far it sinks for each unit to the right. */
  slope: number;
  /** The height of the steep face that the top is part of: 0 if it is not steep, Infinity on a steep prop. */
  face: number;
  /** Null for the ground. */
  solid: Solid | null;
}

const GROUND: Span = Object.freeze({ top: 0, bottom: Infinity, slope: 0, face: 0, solid: null });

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
  const outline = local.map(copyOf);
  const solid: Solid = {
    object,
    plan,
    outline,
    box: emptyBox(),
    isLight,
    edges: undefined,
    faces: undefined,
  };
  placeSolid(solid, plan);
  if (feature.traits.movable) return solid;
  solid.outline = withBluntSummits(withoutNotches(outline));
  solid.edges = buildEdgeTree(solid.outline);
  solid.faces = faceHeights(solid.outline);
  return solid;
}

function copyOf({ x, y }: Vec): Vec {
  return { x, y };
}

/** What cannot move is worked out once, for every seek and edit that leaves it as it is. */
const unmovable = new WeakMap<LivePlaced, Solid>();

function solidOf(object: LivePlaced): Solid {
  if (object.feature.traits.movable) return createSolid(object);
  if (!unmovable.has(object)) unmovable.set(object, createSolid(object));
  return unmovable.get(object)!;
}

// Scratch space for `columnAt`, which runs a dozen times a tick for each walker.
const probe = { x: NaN, column: [] as Span[], work: 0 };
const reach = emptyBox();
const plumb = new Plumb();
const spareSpans: Span[] = [];

function aimProbe(x: number, top: number, bottom: number): void {
  probe.x = x;
  reach.left = x - FOOT;
  reach.right = x + FOOT;
  reach.top = plumb.top = top;
  reach.bottom = plumb.bottom = bottom;
}

function addSpans(solid: Solid): void {
  probe.work++;
  if (solid.plan.form === "scenery") return;
  const { x, column } = probe;
  const { left, right } = solid.box;
  // A turned box ends in a corner, whose height says nothing of its top.
  const inset = Math.min(x < left || x > right ? 2 : 1e-6, (right - left) / 2);
  plumb.x = clamp(x, left + inset, right - inset);
  plumb.cross(solid.outline, solid.edges);
  const { crossings, count } = plumb;
  probe.work += (plumb.edgesTried >> 3) + count;
  for (let upper = 0; upper < count; upper += 2) {
    const { height, slope, edge } = crossings[upper];
    while (upper + 2 < count && crossings[upper + 2].height - crossings[upper + 1].height < CRACK) upper += 2;
    const span = spareSpans.pop() ?? { top: NaN, bottom: NaN, slope: NaN, face: NaN, solid };
    span.top = height;
    span.bottom = crossings[upper + 1].height;
    span.slope = slope;
    span.face = solid.faces?.[edge] ?? (Math.abs(slope) > STEEPEST ? Infinity : 0);
    span.solid = solid;
    column.push(span);
  }
}

function highestFirst(a: Span, b: Span): number {
  return a.top - b.top;
}

/** `sort` allocates, which most columns are too short to be worth. */
function sortColumn(column: Span[]): void {
  if (column.length > 8) return void column.sort(highestFirst);
  for (let next = 1; next < column.length; next++) {
    const span = column[next];
    let at = next;
    for (; at && column[at - 1].top > span.top; at--) column[at] = column[at - 1];
    column[at] = span;
  }
}

export function collectSolids(scene: Scene, state: RunState): Solids {
  const all = placedObjects(state)
    .filter((object) => object.feature.traits.solid && !isHidden(object) && !object.mover).map(solidOf);
  const fixed = all.filter(({ plan }) => !plan.mass);
  return new Solids(
    new Map(all.map((solid) => [solid.object.id, solid])),
    buildBoxTree(fixed),
    all.filter(({ plan }) => plan.mass),
    scene.ground !== false,
    fixed.reduce((corners, { plan }) => corners + plan.outline.length, 0) > MOST_CORNERS_HELD,
  );
}

export class Solids {
  /** Grows with all that is looked at, by about one for each solid and crossing. It paces a route search. */
  work = 0;
  #looseTree: BoxTree<Solid> | null = null;
  #still: Solids | null = null;

  constructor(
    /** In drawing order. */
    readonly byId: ReadonlyMap<string, Solid>,
    readonly fixed: BoxTree<Solid>,
    /** The props that physics moves. */
    readonly loose: readonly Solid[],
    readonly hasGround: boolean,
    /** Whether the physics gets the fixed ones in patches, and not all at once. */
    readonly isPatched = false,
  ) {}

  /** Around every solid but the ground. */
  get extent(): Box {
    return joinBox({ ...this.fixed.box }, this.#loose.box);
  }

  /** A copy in which the props stay where they are now, with its own count of `work`. */
  stillCopy(): Solids {
    const copy = (solid: Solid): Solid => ({
      ...solid,
      outline: solid.outline.map(copyOf),
      box: { ...solid.box },
    });
    const still = this.#still ??= new Solids(this.byId, this.fixed, this.loose.map(copy), this.hasGround);
    const own = new Solids(this.byId, this.fixed, still.loose, this.hasGround);
    own.#looseTree = still.#loose;
    return own;
  }

  get #loose(): BoxTree<Solid> {
    return this.#looseTree ??= buildBoxTree([...this.loose]);
  }

  /** To be called after `placeSolid`. */
  noteMoved(): void {
    this.#looseTree = this.#still = null;
  }

  visitLoose(box: Box, visit: (solid: Solid) => void): void {
    visitTouching(this.#loose, box, visit);
  }

  visit(box: Box, visit: (solid: Solid) => void): void {
    visitTouching(this.fixed, box, visit);
    this.visitLoose(box, visit);
  }

  /**
   * Everything on a vertical line that reaches between two heights, highest top first. Signs are left out.
   * Given an earlier column, it writes over that one and its spans.
   */
  columnAt(x: number, top = -Infinity, bottom = Infinity, column: Span[] = []): Span[] {
    aimProbe(x, top, bottom);
    for (let span; (span = column.pop());) if (span !== GROUND) spareSpans.push(span);
    if (this.hasGround) column.push(GROUND);
    probe.column = column;
    probe.work = COLUMN_WORK;
    this.visit(reach, addSpans);
    sortColumn(column);
    this.work += probe.work;
    return column;
  }
}

/** One solid's part of a column. */
export function spansOf(solid: Solid, x: number, top: number, bottom: number): Span[] {
  aimProbe(x, top, bottom);
  probe.column = [];
  addSpans(solid);
  return probe.column;
}
