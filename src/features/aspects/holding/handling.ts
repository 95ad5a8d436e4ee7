// The stages of taking a prop from where it lies, and of setting one down.

import { handOf, hasReached, isArmBack, mayReach, reachAhead, reachFor } from "../../../animation/reach.ts";
import { isLoose } from "../../../engine/objects.ts";
import type { LiveObject, LivePlaced } from "../../../engine/state.ts";
import type { Box } from "../../../math/box.ts";
import { clamp } from "../../../math/scalar.ts";
import { toTicks } from "../../../math/ticks.ts";
import { subtract, type Vec } from "../../../math/vec.ts";
import { buildOf } from "../../../rig/build.ts";
import { setVisible } from "../../staging/changes.ts";
import {
  type Errand,
  find,
  giveUp,
  goTo,
  type Progress,
  type Stage,
  stageOf,
  type Stand,
  warn,
} from "./errand.ts";
import { fly } from "./flight.ts";
import { gripOffset, gripPoint, handsFor, moveItem, take } from "./grip.ts";
import { pass } from "./meeting.ts";
import { CLEARANCE, floorBelow, hasRoomFor, placeBeside, placeOn, placeOnFloor, sizeOf } from "./places.ts";

/** How long a hand may take to get somewhere. */
const LONGEST_REACH = toTicks(1.5);
/** How long it rests there. */
const HOLD_TICKS = 5;

/** Where to stand so as to reach a point, outside of a solid box. The nearer side comes first, if it is free. Null if too high. */
function standFor(
  { context, actor, task }: Errand,
  pointFrom: (facing: number) => Vec,
  solid?: Box,
): Stand | null {
  const middle = (pointFrom(1).x + pointFrom(-1).x) / 2;
  // One who stands over the point keeps to the side first chosen, though stepping back there turns it round.
  const isOver = Math.abs(middle - actor.x) < 60;
  const nearer = isOver ? task.state.stage!.side ??= actor.facing : Math.sign(middle - actor.x);
  let crowded: Stand | null = null;
  for (const facing of [nearer, -nearer]) {
    const point = pointFrom(facing);
    const edge = solid ? (point.x - (facing > 0 ? solid.left : solid.right)) * facing + CLEARANCE : 0;
    const y = floorBelow(context, point.x - facing * Math.max(edge, 220), point.y, true);
    const ahead = y === undefined ? null : reachAhead(buildOf(actor.figure), y - point.y);
    if (ahead === null) continue;
    const gap = clamp((point.x - actor.x) * facing, Math.max(edge, ahead * 0.7), Math.max(edge, ahead));
    const stand = { x: point.x - facing * gap, y, facing };
    if (hasRoomFor(context, stand)) return stand;
    crowded ??= stand;
  }
  return crowded;
}

/** Reaches from where the actor stands. "blocked" means that the hand does not get there. */
function touch({ actor }: Errand, stage: Stage, item: LivePlaced, goal: Vec): Progress {
  if (!mayReach(actor.motion, actor.id)) return void (stage.waited = 0);
  reachFor(actor.motion, goal, { hands: handsFor(item), by: actor.id });
  if (hasReached(actor.motion, buildOf(actor.figure)) && ++stage.beat >= HOLD_TICKS) return "done";
  if (stage.waited > LONGEST_REACH) return "blocked";
}

/** The prop that an action names, or else the one that the actor holds. If there is none, that has been reported. */
export function itemOf(errand: Errand, named?: string): LivePlaced | undefined {
  const id = errand.task.state.item ??= named ?? errand.actor.holding ?? undefined;
  if (id === undefined) return void warn(errand, "there is nothing in hand, and no item is named");
  const item = find(errand, id);
  if (!item) return;
  const isPortable = item.type !== "actor" && (item.mover || isLoose(item.feature.traits, item.source));
  if (isPortable) return item;
  warn(errand, `"${id}" cannot be carried`);
}

/** Gets a prop into the actor's hands: from where it lies, or from whoever has it. */
export function fetchItem(errand: Errand, item: LivePlaced): Progress {
  const { context, actor, task: { state } } = errand;
  const { byId } = context.state;
  if (actor.holding === item.id) {
    // The body straightens before it goes on.
    state.hadItem ||= isArmBack(actor.motion);
    return state.hadItem ? "done" : undefined;
  }
  if (state.hadItem && item.mover?.holder) {
    return giveUp(errand, `"${item.mover.holder}" has taken "${item.id}"`);
  }
  state.hadItem = false;
  if (item.mover && !item.mover.holder) return void stageOf(errand, "watch");
  if (actor.holding) return stillBusy(setDown(errand, byId.get(actor.holding) as LivePlaced, {}));

  const holder = find(errand, item.mover?.holder ?? item.id);
  if (!holder) return "blocked";
  if (holder.type === "actor") return stillBusy(pass(errand, holder, item));
  const stage = stageOf(errand, "fetch");
  if (!stage.walk && !isArmBack(actor.motion)) return;
  const stand = standFor(
    errand,
    (facing) => gripPoint(item, facing),
    item.feature.traits.solid ? item.box : undefined,
  );
  let result = stand ? goTo(errand, stage, stand) : "blocked";
  if (result === "done") result = touch(errand, stage, item, gripPoint(item, actor.facing));
  if (result === "done") take(context, actor, item);
  else if (result) return giveUp(errand, `"${item.id}" is out of reach`);
}

/** For a stage that others follow. */
function stillBusy(result: Progress): Progress {
  return result === "done" ? undefined : result;
}

function chooseSpot(
  errand: Errand,
  item: LivePlaced,
  { x, target }: { x?: number; target?: LiveObject },
): Vec {
  const { context, actor } = errand;
  if (target) {
    const top = target.type !== "actor" && placeOn(context, item, target, actor.x);
    const isInReach = top && standFor(errand, (facing) => subtract(top, gripOffset(item, facing)));
    return isInReach ? top : placeBeside(context, item, target, actor.x);
  }
  const offset = gripOffset(item, actor.facing);
  const { width, height } = sizeOf(item);
  const comfortable = (reachAhead(buildOf(actor.figure), height / 2 + offset.y) ?? 0) * 0.95 +
    offset.x * actor.facing;
  const ahead = Math.max(comfortable, item.feature.traits.solid ? width / 2 + CLEARANCE : 0);
  return placeOnFloor(context, item, x ?? actor.x + actor.facing * ahead, actor.y - CLEARANCE);
}

/** Sets the prop in hand down: at `x`, on or beside a target, or in front of the feet. */
export function setDown(
  errand: Errand,
  item: LivePlaced,
  where: { x?: number; target?: LiveObject },
): Progress {
  const { context, actor } = errand;
  const stage = stageOf(errand, `set down ${item.id}`);
  const spot = stage.spot ??= chooseSpot(errand, item, where);
  const handFrom = (facing: number): Vec => subtract(spot, gripOffset(item, facing));
  const half = sizeOf(item).width / 2;
  const solid =
    where.target?.feature.traits.solid && spot.y < where.target.box.top && where.target.box.top < actor.y
      ? where.target.box
      : item.feature.traits.solid
      ? { ...item.box, left: spot.x - half, right: spot.x + half }
      : undefined;
  // A handle moves as its holder turns, so the place to stand is chosen once.
  const stand = stage.stand ??= standFor(errand, handFrom, solid) ?? { x: actor.x, facing: actor.facing };
  const result = goTo(errand, stage, stand);
  if (result !== "done") return result && giveUp(errand, "there is no way there");
  if (!touch(errand, stage, item, handFrom(actor.facing))) return;
  // What the hand could not put in its very place is tossed the rest of the way.
  fly(context, item, { to: spot, rests: true }, spot);
  return "done";
}

/** The end of an action: the arm comes back, and the prop comes to rest. */
function followThrough({ context, actor, task }: Errand): Progress {
  const item = context.state.byId.get(task.state.item ?? "") as LivePlaced | undefined;
  const isFlying = item?.mover && !item.mover.holder;
  if (!isFlying && isArmBack(actor.motion)) return "done";
}

/** A hidden prop appears in the hand, as if from a pocket, unless someone else has it. */
function takeOut(errand: Errand, id?: string): Progress {
  const { context, actor } = errand;
  const item = context.state.movables.find((each) => each.id === id);
  if (item?.source.visible !== false || (item.mover?.holder ?? actor.id) !== actor.id) return "done";
  if (actor.holding && actor.holding !== id) {
    return stillBusy(setDown(errand, context.state.byId.get(actor.holding) as LivePlaced, {}));
  }
  if (!isArmBack(actor.motion)) return;
  if (!actor.holding) {
    moveItem(item, { ...handOf(actor.motion, buildOf(actor.figure), handsFor(item)[0]), angle: 0 });
    take(context, actor, item);
  }
  setVisible(context, item, true);
  return "done";
}

/** Fetches an action's prop, calls `release` until it has left the hand, and follows through. */
export function deliver(
  errand: Errand,
  action: { item?: string; target?: string },
  release: (item: LivePlaced, target?: LiveObject) => Progress,
): Progress {
  const { state } = errand.task;
  if (state.isDone) return followThrough(errand);
  const target = action.target === undefined ? undefined : find(errand, action.target);
  if (!target && action.target !== undefined) return "blocked";
  const isOut = state.item === undefined ? takeOut(errand, action.item) : "done";
  if (isOut !== "done") return isOut;
  const item = itemOf(errand, action.item);
  if (!item) return "blocked";
  let result = fetchItem(errand, item);
  if (result === "done") result = release(item, target === item ? undefined : target);
  state.isDone = result === "done";
  return stillBusy(result);
}
