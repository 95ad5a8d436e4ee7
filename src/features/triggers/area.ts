// Actors and loose props come into areas, stay and leave.

import type { TickContext } from "../../engine/context.ts";
import { forgetRemoved, isLoose, placedObjects } from "../../engine/objects.ts";
import { roomForOverlaps } from "../../engine/overlaps.ts";
import { placedOutline } from "../../engine/placement.ts";
import { isHidden } from "../../engine/stage.ts";
import type { LiveObject, LivePlaced } from "../../engine/state.ts";
import { openTasks } from "../../engine/task.ts";
import { goalOf } from "../../engine/walk.ts";
import { type Box, boxesOverlap, growBox } from "../../math/box.ts";
import { type BoxTree, buildBoxTree, visitTouching } from "../../math/box-tree.ts";
import { clamp, hypot } from "../../math/scalar.ts";
import { dot, subtract, times, type Vec } from "../../math/vec.ts";
import type { TriggerFeature, Watcher } from "../types.ts";
import { AFTER_SECONDS, ticksOf } from "./timer.ts";

/** A mover has left only once it is this far clear, so that breathing at the edge fires nothing. */
export const EXIT_MARGIN = 20;

/** How far a walker's leading hand or foot draws back when it is stopped. */
const STRIDE_REACH = 400;

/** The stretch that an area covers along one of its own two directions. */
interface Span extends Vec {
  from: number;
  to: number;
}

interface Zone {
  area: LivePlaced;
  box: Box;
  spans: Span[];
}

function zoneOf(area: LivePlaced): Zone {
  const corners = placedOutline(area.placement);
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
 * When a rule stops a walker at the edge, its arms and legs swing back out of the area. That must not count as
 * leaving, or the walk would resume, enter again and be stopped again for ever.
 */
function isOnItsWayIn(context: TickContext, zone: Zone, mover: LiveObject): boolean {
  return mover.type === "actor" && openTasks(mover).some(({ action, feature, announced }) => {
    const goal = announced && feature.walks && goalOf(context, mover, feature.destination!(action));
    if (!goal) return false;
    const ahead = clamp(goal.x - mover.x, -STRIDE_REACH, STRIDE_REACH);
    return touches(
      zone,
      growBox({ ...mover.box }, (ahead < 0 ? mover.box.left : mover.box.right) + ahead, mover.y),
      0,
    );
  });
}

/** Mover id → area id → the tick at which it came in. */
type Inside = Map<string, Map<string, number>>;

class AreaWatcher implements Watcher {
  readonly #context: TickContext;
  /** The lengths, in ticks, of the stays that rules wait for. */
  readonly #stays: Set<number>;
  readonly #zones: Map<string, Zone>;
  readonly #tree: BoxTree<Zone>;
  #mover!: LiveObject;
  #room = 0;

  constructor(context: TickContext) {
    const zones = placedObjects(context.state).filter(({ feature }) => feature.traits.sensor).map(zoneOf);
    this.#context = context;
    this.#stays = new Set(context.book.ofType("stay_in_area").map(({ trigger }) => ticksOf(trigger.params)));
    forgetRemoved(context.state, this.#inside);
    this.#zones = new Map(zones.map((zone) => [zone.area.id, zone]));
    this.#tree = buildBoxTree(zones);
  }

  get #inside(): Inside {
    return (this.#context.state.memory.inside ??= new Map()) as Inside;
  }

  step(): void {
    if (!this.#zones.size) return;
    const { actors, movables } = this.#context.state;
    this.#room = roomForOverlaps(this.#context, this.#inside);
    actors.forEach(this.#watch);
    movables.forEach(this.#watch);
  }

  isPending(): boolean {
    if (!this.#stays.size) return false;
    const { book, state } = this.#context;
    const longest = Math.max(...this.#stays);
    return [...this.#inside].some(([mover, areas]) =>
      [...areas].some(([area, since]) =>
        since + longest > state.tick &&
        book.awaitedDetails("stay_in_area", mover, area).some((ticks) => since + Number(ticks) > state.tick)
      )
    );
  }

  // These are made once and share #mover, so that a tick makes no closures.
  #watch = (mover: LiveObject): void => {
    if (!isLoose(mover.feature.traits, mover.source) || isHidden(mover)) return;
    this.#mover = mover;
    this.#inside.get(mover.id)?.forEach(this.#stayOrLeave);
    if (this.#room > 0) visitTouching(this.#tree, mover.box, this.#enter);
  };

  #stayOrLeave = (since: number, id: string, areas: Map<string, number>): void => {
    const zone = this.#zones.get(id);
    const { state, book, raise } = this.#context;
    if (
      !zone || !touches(zone, this.#mover.box, EXIT_MARGIN) && !isOnItsWayIn(this.#context, zone, this.#mover)
    ) {
      areas.delete(id);
      if (zone) raise("exited_area", this.#mover, zone.area);
    } else if (this.#stays.has(state.tick - since)) {
      const stay = {
        type: "stay_in_area",
        source: this.#mover,
        target: zone.area,
        detail: state.tick - since,
      } as const;
      if (book.matching(stay).length) raise(stay.type, stay.source, stay.target, stay.detail);
    }
  };

  #enter = (zone: Zone): void => {
    const { state, raise } = this.#context;
    const { id, box } = this.#mover;
    const areas = this.#inside.get(id);
    if (areas?.has(zone.area.id) || !touches(zone, box, 0)) return;
    this.#inside.set(id, (areas ?? new Map()).set(zone.area.id, state.tick));
    this.#room--;
    raise("entered_area", this.#mover, zone.area);
  };
}

const PLACES = { source: "movable", target: "sensor" } as const;
const anyTarget = "any area";

export const enteredArea: TriggerFeature<"entered_area"> = {
  type: "entered_area",
  ...PLACES,
  // It raises the other two as well.
  watch: (context) => new AreaWatcher(context),
  words: { verb: "enters", anyTarget },
};

export const exitedArea: TriggerFeature<"exited_area"> = {
  type: "exited_area",
  ...PLACES,
  words: { verb: "leaves", anyTarget },
};

export const stayInArea: TriggerFeature<"stay_in_area"> = {
  type: "stay_in_area",
  ...PLACES,
  ...AFTER_SECONDS,
  words: { verb: "stays in", anyTarget, params: { seconds: 2 } },
};
