// Carries a gizmo drag over to a scene's objects. The gizmo sits on the live objects, and the change
// goes to their authored places, so it works in the middle of a run too.

import { placedTransform, type Spot } from "../../engine/placement.ts";
import type { LiveObject, LivePlaced } from "../../engine/state.ts";
import { placementOf } from "../../features/lookup.ts";
import type { PlacedObject, Scene, SceneObject } from "../../format/scene.ts";
import { transformPoint } from "../../math/affine.ts";
import { type Box, boxAround, boxCentre, emptyBox, joinBox } from "../../math/box.ts";
import { DEGREE, wrapAngle } from "../../math/scalar.ts";
import { add, rotate, subtract, type Vec } from "../../math/vec.ts";
import { carryPoint, type Frame, frameAround } from "../shared/gizmo.ts";
import { patched } from "../shared/immutable.ts";
import { tidy } from "../shared/snapping.ts";
import { mapObjects } from "./scene-edits.ts";

export function boxOf(objects: readonly LiveObject[]): Box {
  return objects.reduce((box, object) => joinBox(box, object.box), emptyBox());
}

function restSpot(object: PlacedObject): Spot {
  return placementOf(object).rest;
}

function frameOf(object: LivePlaced): Frame {
  const { form, size, scale } = object.placement;
  // A polygon's points need not be centred on its position.
  const middle = form.points ? boxCentre(boxAround(form.points)) : { x: 0, y: 0 };
  const centre = transformPoint(placedTransform(object.placement, object), middle);
  return { ...centre, width: size.width * scale.x, height: size.height * scale.y, angle: object.angle };
}

/** Where the gizmo stands. Actors cannot be turned or scaled, so a selection of them alone has none. */
export function selectionFrame(objects: readonly LiveObject[]): Frame | undefined {
  const [first] = objects;
  if (objects.every(({ type }) => type === "actor")) return undefined;
  return objects.length === 1 && first.type !== "actor" ? frameOf(first) : frameAround(boxOf(objects));
}

/** A ball stays round, and a group keeps its shape, since its members may be turned. */
export function keepsProportions(objects: readonly LiveObject[]): boolean {
  const [first] = objects;
  return objects.length > 1 || first.type !== "actor" && !!first.placement.form.isRound;
}

export function movedBy<Moved extends SceneObject>(object: Moved, shift: Vec): Moved {
  return patched(object, { x: tidy(object.x + shift.x, 2), y: tidy(object.y + shift.y, 2) });
}

export function moveObjects(scene: Scene, ids: readonly string[], shift: Vec): Scene {
  const moving = new Set(ids);
  return mapObjects(scene, (object) => moving.has(object.id) ? movedBy(object, shift) : object);
}

function resized(object: PlacedObject, across: number, down: number): PlacedObject {
  if (across === 1 && down === 1) return object;
  const { form, size: { width, height } } = placementOf(object);
  const points = form.points?.map(({ x, y }) => ({ x: tidy(x * across, 1), y: tidy(y * down, 1) }));
  if (points) return patched(object, { points });
  return { ...object, width: Math.max(1, tidy(width * across)), height: Math.max(1, tidy(height * down)) };
}

/** What a drag needs to remember of an object: the run moves on, and may change the live one in place. */
interface Held {
  source: SceneObject;
  centre: Vec;
}

export function hold({ source, x, y }: LiveObject): Held {
  return { source, centre: { x, y } };
}

function reframed({ source, centre }: Held, before: Frame, after: Frame): SceneObject {
  const shift = subtract(carryPoint(before, after, centre), centre);
  if (source.type === "actor") return movedBy(source, shift);
  const turn = wrapAngle((source.rotation ?? 0) * DEGREE + after.angle - before.angle);
  const sized = resized(source, after.width / before.width || 1, after.height / before.height || 1);
  const turned = after.angle === before.angle
    ? sized
    : patched(sized, { rotation: tidy(turn / DEGREE, 1) || undefined });
  // A kind with an anchor has its centre elsewhere than its position.
  return movedBy(turned, subtract(add(restSpot(source), shift), restSpot(turned)));
}

export function reframeObjects(scene: Scene, held: readonly Held[], before: Frame, after: Frame): Scene {
  const changed = new Map(held.map((each) => [each.source.id, reframed(each, before, after)]));
  return mapObjects(scene, (object) => changed.get(object.id) ?? object);
}

/** The point that a lone object turns about: a sign leans on its foot. Undefined for the centre. */
export function pivotOf(objects: readonly LiveObject[], frame: Frame): Vec | undefined {
  const { source } = objects[0];
  if (objects.length > 1 || source.type === "actor") return undefined;
  // Half a turn moves the centre by twice the way to the anchor.
  const anchor = subtract(restSpot({ ...source, rotation: 180 }), restSpot({ ...source, rotation: 0 }));
  return add(frame, rotate({ x: anchor.x / 2, y: anchor.y / 2 }, frame.angle));
}
