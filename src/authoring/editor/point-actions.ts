// What commands and the points tool do to one point of the selected shape.

import type { Figure } from "../../format/figure.ts";
import { between, type Vec } from "../../math/vec.ts";
import type { EditorSession } from "./session.ts";
import { changeSelected, deleteSelected, selectedShapes } from "./shape-actions.ts";

export function selectedPoint(session: EditorSession): Vec | undefined {
  const index = session.view.selection?.point;
  return index === undefined ? undefined : selectedShapes(session)[0]?.points[index];
}

/** The figure as the last step left it, with a point put in at `index`, or the one there moved. */
export function withPoint(session: EditorSession, index: number, { x, y }: Vec, isNew = false): Figure {
  return changeSelected(session, (shape) => ({
    ...shape,
    points: isNew
      ? shape.points.toSpliced(index, 0, { x, y })
      : shape.points.with(index, { ...shape.points[index], x, y }),
  }));
}

export function selectPoint(session: EditorSession, point: number | undefined): void {
  const { selection } = session.view;
  if (selection) session.select({ ...selection, point });
}

/** Adds a point half-way to the next one. */
export function splitSegment(session: EditorSession): void {
  const [shape] = selectedShapes(session);
  if (!shape) return;
  const { points, closed } = shape;
  const before = Math.min(session.view.selection?.point ?? 0, points.length - (closed ? 1 : 2));
  const middle = between(points[before], points[(before + 1) % points.length], 0.5);
  if (session.commit(withPoint(session, before + 1, middle, true))) selectPoint(session, before + 1);
}

/** A shape needs two points, so the last but one takes the shape with it. */
export function deletePoint(session: EditorSession): void {
  const index = session.view.selection?.point;
  if (index === undefined) return;
  if (selectedShapes(session)[0].points.length <= 2) return deleteSelected(session);
  const figure = changeSelected(session, (shape) => ({ ...shape, points: shape.points.toSpliced(index, 1) }));
  selectPoint(session, Math.max(0, index - 1));
  session.commit(figure);
}
