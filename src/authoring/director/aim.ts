// Turns a pointer's position into tidy places: where a thing lands, and where an actor is sent.

import { isLoose } from "../../engine/objects.ts";
import { placedBox } from "../../engine/placement.ts";
import { placementOf, traitsOf } from "../../features/lookup.ts";
import type { SceneObject } from "../../format/scene.ts";
import type { Box } from "../../math/box.ts";
import { add, type Vec } from "../../math/vec.ts";
import { groundBelow } from "../../world/routes.ts";
import { snapBox, type SnapGuide, tidy } from "../shared/snapping.ts";
import { reach, type ToolPointer } from "../shared/tool.ts";
import type { Session } from "./session.ts";

const GROUND: Box = { left: -Infinity, top: 0, right: Infinity, bottom: 0 };
const GRID_STEPS = [100, 50, 20, 10, 5];
/** A snapped position is never more than half this many CSS pixels from the pointer. */
const GRID_PIXELS = 4;

/** Ctrl, or ⌘, does the opposite of the setting for as long as it is held. */
export function snaps(session: Session, pointer: ToolPointer): boolean {
  return session.snapping !== pointer.command;
}

/** The roundest number that the eye cannot tell from `value` at this zoom. */
function onGrid(session: Session, pointer: ToolPointer, value: number): number {
  const step = snaps(session, pointer) && GRID_STEPS.find((size) => size <= GRID_PIXELS * pointer.pixel) || 1;
  return tidy(value / step) * step;
}

export function pointOnGrid(session: Session, pointer: ToolPointer, { x, y }: Vec = pointer): Vec {
  return { x: onGrid(session, pointer, x), y: onGrid(session, pointer, y) };
}

/** An actor lines up by its feet, not by its swinging arms. */
export function snapShape(object: SceneObject): Box {
  const { x, y } = object;
  return object.type === "actor" ? { left: x, top: y, right: x, bottom: y } : placedBox(placementOf(object));
}

/** What things can line up with, apart from those that are on the move. */
export function snapTargets(session: Session, moving: readonly string[] = []): Box[] {
  const skipped = new Set(moving);
  const boxes = session.run.state.objects.filter(({ id }) => !skipped.has(id))
    .map(({ type, box, x, y }) => type === "actor" ? { left: x, top: y, right: x, bottom: y } : { ...box });
  return session.scene.ground === false ? boxes : [GROUND, ...boxes];
}

/** A shift of a box, corrected so that the box lines up with a neighbour if one is near. */
export function snappedShift(
  session: Session,
  pointer: ToolPointer,
  box: Box,
  shift: Vec,
  targets: readonly Box[],
): { shift: Vec; guides: SnapGuide[] } {
  if (!snaps(session, pointer)) return { shift, guides: [] };
  const { x, y } = shift;
  const moved = { left: box.left + x, top: box.top + y, right: box.right + x, bottom: box.bottom + y };
  const snap = snapBox(moved, targets, reach({ ...pointer, coarse: false }));
  return { shift: add(shift, snap.shift), guides: snap.guides };
}

/** Where a press on the ground sends an actor. It names a level only in a scene that has several. */
export function destination(session: Session, pointer: ToolPointer): { x: number; y: number | undefined } {
  const { run, scene } = session;
  const x = onGrid(session, pointer, pointer.x);
  const hasLevels = scene.objects.some((each) => traitsOf(each).solid && !isLoose(traitsOf(each), each));
  const y = hasLevels ? groundBelow(run, { x, y: pointer.y }) : undefined;
  return { x, y: y === undefined ? y : tidy(y) };
}
