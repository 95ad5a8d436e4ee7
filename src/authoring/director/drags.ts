// The drags of the select tool. Each works from what it saw at the press, so Escape can rewind it.

import { isLoose } from "../../engine/objects.ts";
import { placedTransform } from "../../engine/placement.ts";
import type { LiveActor, LiveObject, LivePlaced } from "../../engine/state.ts";
import { addThrowSample } from "../../engine/throw-samples.ts";
import { invert, transformPoint } from "../../math/affine.ts";
import { boxAround, boxesOverlap, emptyBox, joinBox } from "../../math/box.ts";
import { add, subtract, times, type Vec } from "../../math/vec.ts";
import { groundBelow } from "../../world/routes.ts";
import { dragGizmo, type Frame, gizmoCursor, type GizmoHandle, handlePoint } from "../shared/gizmo.ts";
import { patched, replaceAt } from "../shared/immutable.ts";
import { tidy } from "../shared/snapping.ts";
import { type Gesture, reach, type ToolPointer } from "../shared/tool.ts";
import { destination, pointOnGrid, snappedShift, snaps, snapTargets } from "./aim.ts";
import { editQueue } from "./queue-edits.ts";
import { laneDrop, type Leg } from "./route.ts";
import { addObjects, copiesOf, patchObjects } from "./scene-edits.ts";
import type { Session } from "./session.ts";
import { withStartsAboveGround } from "./start-places.ts";
import { hold, keepsProportions, moveObjects, pivotOf, reframeObjects } from "./transform.ts";

const SMALLEST_SIZE = 20;

/** The ends of any drag that previews its scene. */
function previewed(session: Session, drag: (pointer: ToolPointer) => void): Gesture {
  return {
    drag,
    drop(): void {
      session.show({});
      session.commit(withStartsAboveGround(session));
    },
    cancel(): void {
      session.show({});
      session.rewind();
    },
  };
}

/** Moves the selection, or copies of it if Alt is down at the start. */
export function moveDrag(session: Session, press: ToolPointer): Gesture {
  const objects = session.selectedObjects;
  const original = session.selection;
  const copies = press.alt ? copiesOf(session.scene, original, { x: 0, y: 0 }) : [];
  const ids = press.alt ? copies.map(({ id }) => id) : original;
  const scene = addObjects(session.scene, copies);
  const targets = snapTargets(session, ids);
  const box = objects.reduce(
    (all, { type, box, x, y }) => joinBox(all, type === "actor" ? boxAround([{ x, y }]) : box),
    emptyBox(),
  );
  const lead = { x: objects[0].x, y: objects[0].y };
  const isLoneActor = objects.length === 1 && objects[0].type === "actor";

  const gesture = previewed(session, (pointer) => {
    const free = add(lead, subtract(pointer, press));
    const rounded = pointOnGrid(session, pointer, free);
    const { shift, guides } = snappedShift(session, pointer, box, subtract(rounded, lead), targets);
    const feet = add(lead, shift);
    // Feet never sink into the ground, and they follow a slope.
    const floor = isLoneActor && snaps(session, pointer) ? groundBelow(session.run, feet) : undefined;
    if (floor !== undefined && feet.y > floor - reach(pointer)) shift.y = floor - lead.y;
    if (pointer.shift) shift[Math.abs(shift.x) > Math.abs(shift.y) ? "y" : "x"] = 0;
    session.marks = { guides, cursor: "move" };
    session.preview(moveObjects(scene, ids, shift));
    session.select(ids);
  });
  return { ...gesture, cancel: () => (gesture.cancel!(), session.select(original)) };
}

export function gizmoDrag(session: Session, press: ToolPointer, frame: Frame, handle: GizmoHandle): Gesture {
  const { scene, selectedObjects } = session;
  const held = selectedObjects.map(hold);
  const isUniform = keepsProportions(selectedObjects) && handle !== "rotate";
  const pivot = pivotOf(selectedObjects, frame);
  const grip = handle === "rotate" || handle === "move" || frame.angle
    ? undefined
    : handlePoint(frame, handle);
  const targets = snapTargets(session, session.selection);
  return previewed(session, (pointer) => {
    let shift = subtract(pointer, press);
    if (grip) {
      const rounded = pointOnGrid(session, pointer, shift);
      shift = snappedShift(session, pointer, boxAround([grip]), rounded, targets).shift;
    }
    const options = {
      constrain: pointer.shift || isUniform,
      fromCentre: pointer.alt,
      pivot,
      minimumSize: SMALLEST_SIZE,
    };
    const dragged = dragGizmo(frame, handle, press, add(press, shift), options);
    session.marks = { cursor: gizmoCursor(frame, handle) };
    session.preview(reframeObjects(scene, held, frame, dragged));
  });
}

/** Moves one corner of a polygon. */
export function cornerDrag(session: Session, polygon: LivePlaced, corner: number): Gesture {
  const { scene } = session;
  const toOwn = invert(placedTransform(polygon.placement));
  const targets = snapTargets(session, [polygon.id]);
  return previewed(session, (pointer) => {
    const rounded = pointOnGrid(session, pointer);
    const { shift, guides } = snappedShift(session, pointer, boxAround([{ x: 0, y: 0 }]), rounded, targets);
    const { x, y } = transformPoint(toOwn, shift);
    const points = replaceAt(polygon.placement.form.points!, corner, { x: tidy(x, 1), y: tidy(y, 1) });
    session.marks = { guides, cursor: "move" };
    session.preview(patchObjects(scene, [polygon.id], { points }));
  });
}

/** Moves the goal of a walk or a jump. The run is told only at the drop, since an edit cancels a running action. */
export function waypointDrag(session: Session, actor: LiveActor, leg: Leg): Gesture {
  const place = { actor: actor.id, index: leg.index };
  return {
    drag(pointer): void {
      const goal = destination(session, { ...pointer, y: pointer.y - laneDrop(leg, pointer.pixel) });
      const action = patched(leg.action, { ...goal, target: undefined, selector: undefined });
      session.show({ draft: { ...place, action }, cursor: "grabbing" });
    },
    drop(): void {
      const { action } = session.marks.draft!;
      session.show({});
      session.commit(editQueue(session.scene, actor.id, (actions) => replaceAt(actions, leg.index, action)));
    },
    click: () => session.set({ openAction: place }),
    cancel: () => session.show({}),
  };
}

export function marqueeDrag(session: Session, press: ToolPointer): Gesture {
  const before = session.selection;
  return {
    drag(pointer): void {
      const marquee = boxAround([press, pointer]);
      const touched = session.run.state.objects.filter(({ box }) => boxesOverlap(box, marquee));
      session.select([...new Set([...press.shift ? before : [], ...touched.map(({ id }) => id)])]);
      session.show({ marquee });
    },
    drop: () => session.show({}),
    cancel(): void {
      session.select(before);
      session.show({});
    },
  };
}

/** Units a second. Any faster and a flick sends things clean out of sight. */
const FASTEST_THROW = 8000;

export function canBeThrown(object: LiveObject | undefined): boolean {
  return !!object && !object.feature.traits.backdrop && isLoose(object.feature.traits, object.source);
}

/** Picks something up during play. It belongs to the run, so it is no edit and no undo step. */
export function throwDrag(session: Session, press: ToolPointer, id: string): Gesture {
  const { stage } = session;
  const samples: ToolPointer[] = [];
  const release = ({ x: vx, y: vy }: Vec): void => {
    if (samples.length) stage.input({ kind: "release", vx, vy });
    session.show({});
  };
  return {
    drag(pointer): void {
      if (!samples.length) {
        samples.push(press);
        stage.input({ kind: "grab", id, x: press.x, y: press.y });
        session.show({ cursor: "grabbing" });
      }
      addThrowSample(samples, pointer);
      stage.input({ kind: "drag", x: pointer.x, y: pointer.y });
    },
    drop(pointer): void {
      const way = subtract(pointer, samples[0]);
      const seconds = Math.max(
        (pointer.time - samples[0].time) / 1000,
        Math.hypot(way.x, way.y) / FASTEST_THROW,
      );
      release(times(way, seconds && 1 / seconds));
    },
    cancel: () => release({ x: 0, y: 0 }),
  };
}
