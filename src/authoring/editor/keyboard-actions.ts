// Selecting and moving without a pointer. Each works on a point, some shapes or a part, whichever is in hand.

import { PART_NAMES } from "../../format/figure.ts";
import { translation } from "../../math/affine.ts";
import { add, type Vec } from "../../math/vec.ts";
import { moveFace, removeFace } from "./face/actions.ts";
import { featuresOf } from "./face/placement.ts";
import { changePart, clearPart } from "./part-actions.ts";
import { movePart } from "./part-edits.ts";
import { deletePoint, selectedPoint, selectPoint, withPoint } from "./point-actions.ts";
import type { EditorSession, Selection } from "./session.ts";
import { deleteSelected, selectedShapes, transformSelected } from "./shape-actions.ts";

export function nudge(session: EditorSession, shift: Vec): void {
  if (session.view.tool === "face") {
    return void session.commit(moveFace(session.figure, session.feature, shift), "nudge");
  }
  const point = selectedPoint(session);
  if (session.isArranging) return changePart(session, (part, name) => movePart(name, part, shift), "nudge");
  const figure = point
    ? withPoint(session, session.view.selection!.point!, add(point, shift))
    : transformSelected(session, translation(shift));
  session.commit(figure, "nudge");
}

export function deleteSelection(session: EditorSession): void {
  const { selection } = session.view;
  if (session.view.tool === "face") removeFace(session, session.feature);
  else if (selection && session.isArranging) clearPart(session, selection.name);
  else if (selectedPoint(session)) deletePoint(session);
  else deleteSelected(session);
}

function drawnShapes({ assembly, view: { target } }: EditorSession): Selection[] {
  return (target ? [target] : PART_NAMES).flatMap((name) =>
    assembly.parts[name].shapes.flatMap(({ points }, index) =>
      points.length > 1 ? [{ name, shapes: [index] }] : []
    )
  );
}

/** From nothing, a step forwards gives the first and a step back the last. */
function stepAround(index: number, step: number, count: number): number {
  return (Math.max(index, step > 0 ? -1 : 0) + step + count) % count;
}

export function selectNeighbour(session: EditorSession, step: 1 | -1): void {
  const { selection, tool } = session.view;
  if (tool === "face") {
    const features = featuresOf(session.figure.face).map(({ feature }) => feature);
    session.history.seal();
    return session.setView({
      feature: features[stepAround(features.indexOf(session.feature!), step, features.length)] ?? null,
    });
  }
  const [shape] = selectedShapes(session);
  if (tool === "points" && shape) {
    return selectPoint(session, stepAround(selection?.point ?? -1, step, shape.points.length));
  }
  const choices = session.isArranging
    ? PART_NAMES.map((name) => ({ name, shapes: [] }))
    : drawnShapes(session);
  const at = choices.findIndex(({ name, shapes }) =>
    name === selection?.name && shapes[0] === selection.shapes[0]
  );
  session.select(choices[stepAround(at, step, choices.length)] ?? null);
}

/** Selects all the shapes of the current part. */
export function selectAllShapes(session: EditorSession): void {
  const name = session.currentPart;
  const shapes = drawnShapes(session).flatMap((choice) => choice.name === name ? choice.shapes : []);
  if (name && shapes.length) session.select({ name, shapes });
}
