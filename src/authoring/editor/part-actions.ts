// What commands and tools do to whole parts, and to the bones under them.

import type { Figure, Part, PartName, Shape } from "../../format/figure.ts";
import { compose, translation } from "../../math/affine.ts";
import { boxAround, boxCentre } from "../../math/box.ts";
import { cos, sin } from "../../math/trig.ts";
import { between, distance, times } from "../../math/vec.ts";
import { guideTurn } from "../../rig/guide.ts";
import { tidy } from "../shared/snapping.ts";
import { withFace } from "./face/placement.ts";
import { keepAll, mirrorPart, movePart, oppositeOf, withPart } from "./part-edits.ts";
import { gapToJoint, isDrawn, partOf, pointsOf, transformShape } from "./placement.ts";
import type { EditorSession } from "./session.ts";
import { addShapes, withoutShapes } from "./shape-actions.ts";
import { capsuleOf } from "./silhouette.ts";

export const SHORTEST_BONE = 10;
export const LONGEST_BONE = 2000;

/** Changes the current part as it is shown, in one step. */
export function changePart(
  session: EditorSession,
  change: (part: Part, name: PartName) => Part,
  mergeKey?: string,
): void {
  const name = session.currentPart;
  if (!name || !isDrawn(partOf(session.figure, name))) return;
  session.commit(session.editPart(session.figure, name, (part) => change(part, name)), mergeKey);
}

export function seatOnJoint(session: EditorSession): void {
  changePart(session, (part, name) => movePart(name, part, gapToJoint(name, part)));
}

export function setFitted(session: EditorSession, name: PartName, fitted: boolean): void {
  const { figure } = session;
  session.commit(withPart(figure, name, { ...partOf(figure, name), fit: fitted ? "bone" : "none" }));
}

export function clearPart(session: EditorSession, name: PartName): void {
  const { figure } = session;
  session.select(null);
  const cleared = withoutShapes(session, figure, name, keepAll(partOf(figure, name)));
  session.commit(name === "head" ? withFace(cleared, undefined) : cleared);
}

/** The drawn halves of the limb that a part belongs to. The head and the torso belong to none. */
export function limbOf(figure: Figure, name: PartName | null): PartName[] {
  if (!name || name === oppositeOf(name)) return [];
  return ["upper", "lower"]
    .map((half) => name.replace(/upper|lower/, half) as PartName)
    .filter((half) => isDrawn(partOf(figure, half)));
}

/** Replaces the opposite arm or leg with this one's mirror image. */
export function mirrorLimb(session: EditorSession, name: PartName): void {
  let { figure } = session;
  for (const half of limbOf(figure, name)) {
    const opposite = oppositeOf(half);
    figure = withPart(figure, opposite, mirrorPart(half, partOf(figure, half), partOf(figure, opposite)));
  }
  session.commit(figure);
}

/** Adds a drawing of any size to a part: as big as the head, or laid along the bone from end to end. */
export function addDrawing(
  session: EditorSession,
  name: PartName,
  shapes: readonly Shape[],
  { replace }: { replace?: boolean } = {},
): void {
  const { from, to, radius } = capsuleOf(name, session.figure.proportions);
  const box = boxAround(pointsOf(shapes));
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const isArm = name.endsWith("arm");
  // People draw an arm hanging as often as held out, and its shoulder is then at the top.
  const turn = name.endsWith("leg") || (isArm && height > width) ? guideTurn(name) : 0;
  const along = isArm ? Math.max(width, height) : Math.max(height, width / 2);
  const scale = (distance(from, to) || 2 * radius) / (along || 1);
  const [a, b] = [scale * cos(turn), scale * sin(turn)];
  const ontoBone = { ...translation(between(from, to, 0.5)), a, b, c: -b, d: a };
  const transform = compose(ontoBone, translation(times(boxCentre(box), -1)));
  const sized = shapes.map((shape) => ({
    ...transformShape(shape, transform),
    width: Math.min(tidy((shape.width ?? 0) * scale, 2), LONGEST_BONE),
  }));
  const { figure } = session;
  const replaced = replace ? keepAll(partOf(figure, name)) : [];
  addShapes(session, name, sized, replaced.length ? withoutShapes(session, figure, name, replaced) : figure);
}
