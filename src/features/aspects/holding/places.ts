// Where props rest, and what is under them.

import type { TickContext } from "../../../engine/context.ts";
import { isLoose } from "../../../engine/objects.ts";
import type { LiveObject, LivePlaced } from "../../../engine/state.ts";
import { clamp } from "../../../math/scalar.ts";
import type { Vec } from "../../../math/vec.ts";
import { worldOf } from "../../../world/footing.ts";
import type { Stand } from "./errand.ts";

/** How far the feet stay from anything solid, which they would otherwise push. */
export const CLEARANCE = 150;
/** A prop this near to a surface lies on it. */
const TOUCHING = 12;
const KNEE = 200;

export function sizeOf({ placement: { size, scale } }: LivePlaced): { width: number; height: number } {
  return { width: size.width * scale.x, height: size.height * scale.y };
}

/** The first surface at or below a point. With `isFixed`, loose props are left out. */
export function floorBelow(context: TickContext, x: number, y: number, isFixed = false): number | undefined {
  if (!context.world) return 0;
  const column = worldOf(context).solids.columnAt(x, y - TOUCHING);
  const floor = column.find(({ top, bottom, solid }) =>
    (top >= y - TOUCHING || bottom > y) && !(isFixed && solid?.plan.mass)
  );
  return floor?.top;
}

/** Whether nothing solid is where the knees would be, or just behind them. */
export function hasRoomFor(context: TickContext, { x, y = 0, facing }: Stand): boolean {
  const knee = y - KNEE;
  return [x, x - facing * CLEARANCE].every((each) => (floorBelow(context, each, knee) ?? y) >= knee);
}

/** The level at which things are put on an object, and people sit on it. */
export function surfaceOf(object: LivePlaced): number {
  const { surface } = object.placement.form;
  return surface === undefined ? object.box.top : object.y + surface * sizeOf(object).height;
}

/** The things that lie on a prop and have no physics to bring them down. */
export function thingsOn({ state }: TickContext, under: LivePlaced): LivePlaced[] {
  return state.movables.filter((thing) =>
    thing !== under && !thing.mover && !thing.feature.traits.solid &&
    isLoose(thing.feature.traits, thing.source) &&
    Math.abs(thing.box.bottom - surfaceOf(under)) < TOUCHING && thing.x > under.box.left &&
    thing.x < under.box.right
  );
}

/** Where a prop's centre is when it rests on the floor at `x`, at or below `y`. */
export function placeOnFloor(context: TickContext, item: LivePlaced, x: number, y: number): Vec {
  return { x, y: (floorBelow(context, x, y) ?? y) - sizeOf(item).height / 2 };
}

/** Where it is on top of an object: at the first free place from the end that is nearer to `fromX`. */
export function placeOn(context: TickContext, item: LivePlaced, target: LivePlaced, fromX: number): Vec {
  const { width, height } = sizeOf(item);
  const { left, right } = target.box;
  const inset = Math.min(width / 2 + 30, (right - left) / 2);
  const onTop = (x: number): number => clamp(x, left + inset, right - inset);
  const inwards = fromX < target.x ? 1 : -1;
  let x = onTop(fromX);
  for (const { box } of thingsOn(context, target).sort((a, b) => (a.x - b.x) * inwards)) {
    const isInTheWay = x + width / 2 > box.left && x - width / 2 < box.right;
    if (isInTheWay) x = onTop((inwards > 0 ? box.right : box.left) + inwards * inset);
  }
  return { x, y: surfaceOf(target) - height / 2 };
}

/** Where it is on the floor beside an object, on the side of `fromX`. */
export function placeBeside(
  context: TickContext,
  item: LivePlaced,
  { x, box }: LiveObject,
  fromX: number,
): Vec {
  const gap = sizeOf(item).width / 2 + 40;
  return placeOnFloor(context, item, fromX < x ? box.left - gap : box.right + gap, box.bottom - TOUCHING);
}
