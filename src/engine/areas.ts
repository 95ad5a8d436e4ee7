// Watches actors and loose props come into areas, stay and leave.

import { type Box, boxesOverlap, growBox } from "../math/box.ts";
import { type BoxTree, buildBoxTree, visitTouching } from "../math/box-tree.ts";
import { clamp, hypot } from "../math/scalar.ts";
import { dot, subtract, times, type Vec } from "../math/vec.ts";
import { placedOutline } from "./placement.ts";
import { type RuleBook, ruleTicks } from "./rule-book.ts";
import type { LiveActor, LiveArea, LiveObject, LiveProp, RunState } from "./state.ts";
import { openTasks } from "./task.ts";
import { goalOf } from "./walk.ts";
import type { TickContext } from "./world.ts";

/** A mover has left only once it is this far clear, so that breathing at the edge fires nothing. */
export const CLEARANCE = 20;

/** How far a walker's leading hand or foot draws back when it is stopped. */
const STRIDE_REACH = 400;

/** The stretch that an area covers along one of its own two directions. */
interface Span extends Vec {
  from: number;
  to: number;
}

interface Zone {
  area: LiveArea;
  box: Box;
  spans: Span[];
}

function zoneOf(area: LiveArea): Zone {
  const corners = placedOutline(area.source);
  const spans = [1, 2].map((corner): Span => {
    const side = subtract(corners[corner], corners[corner - 1]);
    const axis = times(side, 1 / (hypot(side.x, side.y) || 1));
    const reaches = corners.map((point) => dot(point, axis));
    return { ...axis, from: Math.min(...reaches), to: Math.max(...reaches) };
  });
  return { area, box: area.box, spans };
}

/** Two rectangles touch unless one of their four directions separates them. */
function touches(zone: Zone, box: Box, margin: number): boolean {
  if (!boxesOverlap(zone.box, box, margin)) return false;
  for (let side = 0; side < 2; side++) {
    const { x, y, from, to } = zone.spans[side];
    const middle = (x * (box.left + box.right) + y * (box.top + box.bottom)) / 2;
    const reach = (Math.abs(x) * (box.right - box.left) + Math.abs(y) * (box.bottom - box.top)) / 2 + margin;
    if (middle + reach < from || middle - reach > to) return false;
  }
  return true;
}

/**
 * A walker that a rule stops at the edge draws back out of the area, but is still on its way in.
 * Were that leaving, it would enter, be stopped and leave for ever.
 */
function isOnItsWayIn(context: TickContext, zone: Zone, mover: LiveActor | LiveProp): boolean {
  return mover.type === "actor" && openTasks(mover).some(({ action, announced }) => {
    const goal = announced && action.type === "walk_to" && goalOf(context, mover, action);
    if (!goal) return false;
    const ahead = clamp(goal.x - mover.x, -STRIDE_REACH, STRIDE_REACH);
    return touches(
      zone,
      growBox({ ...mover.box }, (ahead < 0 ? mover.box.left : mover.box.right) + ahead, mover.y),
      0,
    );
  });
}

export class AreaWatch {
  readonly #context: TickContext;
  readonly #book: RuleBook;
  readonly #zones: Map<string, Zone>;
  readonly #tree: BoxTree<Zone>;
  #mover!: LiveActor | LiveProp;

  constructor(context: TickContext, book: RuleBook, objects: LiveObject[]) {
    const zones = objects.filter((object) => object.type === "area").map(zoneOf);
    this.#context = context;
    this.#book = book;
    this.#zones = new Map(zones.map((zone) => [zone.area.id, zone]));
    this.#tree = buildBoxTree(zones);
  }

  step(): void {
    if (!this.#zones.size) return;
    const { actors, props } = this.#context.state;
    actors.forEach(this.#watch);
    props.forEach(this.#watch);
  }

  /** Whether a `stay_in_area` rule is counting down. */
  isCounting({ inside, tick }: RunState): boolean {
    if (!this.#book.stays.size) return false;
    return [...inside].some(([mover, areas]) =>
      [...areas].some(([area, since]) =>
        this.#book.naming("stay_in_area", mover, area).some((rule) => since + ruleTicks(rule) > tick)
      )
    );
  }

  // These are made once and share #mover, so that a tick makes no closures.
  #watch = (mover: LiveActor | LiveProp): void => {
    if (mover.type === "prop" && mover.source.frozen) return;
    this.#mover = mover;
    this.#context.state.inside.get(mover.id)?.forEach(this.#stayOrLeave);
    visitTouching(this.#tree, mover.box, this.#enter);
  };

  #stayOrLeave = (since: number, id: string, areas: Map<string, number>): void => {
    const zone = this.#zones.get(id);
    const { state, raise } = this.#context;
    if (
      !zone || !touches(zone, this.#mover.box, CLEARANCE) && !isOnItsWayIn(this.#context, zone, this.#mover)
    ) {
      areas.delete(id);
      if (zone) raise("exited_area", this.#mover, zone.area);
    } else if (this.#book.stays.has(state.tick - since)) {
      const stay = {
        type: "stay_in_area",
        source: this.#mover,
        target: zone.area,
        detail: state.tick - since,
      } as const;
      if (this.#book.matching(stay).length) raise(stay.type, stay.source, stay.target, stay.detail);
    }
  };

  #enter = (zone: Zone): void => {
    const { state, raise } = this.#context;
    const { id, box } = this.#mover;
    const areas = state.inside.get(id);
    if (areas?.has(zone.area.id) || !touches(zone, box, 0)) return;
    state.inside.set(id, (areas ?? new Map()).set(zone.area.id, state.tick));
    raise("entered_area", this.#mover, zone.area);
  };
}
