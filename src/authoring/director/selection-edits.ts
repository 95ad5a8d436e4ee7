// What the selection menu and the keyboard do to whatever is selected. Each is one undo step.

import { placementOf } from "../../features/lookup.ts";
import type { Vec } from "../../math/vec.ts";
import { patched } from "../shared/immutable.ts";
import { editQueue } from "./queue-edits.ts";
import { lossesBetween, removeObjects } from "./references.ts";
import { addObjects, copiesOf, mapObjects, patchObjects, restack } from "./scene-edits.ts";
import type { QueuePlace, Session } from "./session.ts";
import { withStartsAboveGround } from "./start-places.ts";
import { boxOf, moveObjects } from "./transform.ts";

/** Between a thing and its copy. */
const COPY_GAP = 100;

/** Says what else went with it. */
export function deleteSelection(session: Session): ReturnType<typeof lossesBetween> {
  const before = session.scene;
  session.commit(removeObjects(before, session.selection));
  return lossesBetween(before, session.scene);
}

export function deleteAction(session: Session, { actor, index }: QueuePlace): void {
  session.set({ openAction: null });
  session.commit(
    editQueue(
      session.scene,
      actor,
      (actions) => index < actions.length ? actions.toSpliced(index, 1) : actions,
    ),
  );
}

/** The copies stand beside the originals, since overlapping props would fly apart. */
export function duplicateSelection(session: Session): void {
  const { left, right } = boxOf(session.selectedObjects);
  const copies = copiesOf(session.scene, session.selection, {
    x: Math.ceil((right - left + COPY_GAP) / 50) * 50,
    y: 0,
  });
  if (session.commit(addObjects(session.scene, copies))) session.select(copies.map(({ id }) => id));
}

export function nudgeSelection(session: Session, shift: Vec): void {
  session.preview(moveObjects(session.scene, session.selection, shift));
  session.commit(withStartsAboveGround(session), `nudge ${session.selection}`);
}

export function restackSelection(session: Session, to: "front" | "back"): void {
  session.commit(restack(session.scene, session.selection, to));
}

export function patchSelection(session: Session, changes: object): void {
  session.commit(patchObjects(session.scene, session.selection, changes));
}

/** Turns actors round, and mirrors the rest where they stand. */
export function flipSelection(session: Session): void {
  session.commit(mapObjects(session.scene, (object) => {
    if (!session.selection.includes(object.id)) return object;
    if (object.type === "actor") {
      return patched(object, { facing: object.facing === "left" ? undefined : "left" });
    }
    const points = placementOf(object).form.points?.map(({ x, y }) => ({ x: 0 - x, y })).reverse();
    return patched(object, { rotation: object.rotation && -object.rotation, points });
  }));
}
