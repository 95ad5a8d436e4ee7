// What commands and tools do to shapes. Shapes come and go in the guide's space.

import {
  DEFAULT_LINE_WIDTH,
  type Figure,
  PART_NAMES,
  type PartName,
  type Shape,
} from "../../format/figure.ts";
import { type Affine, compose, invert, translation } from "../../math/affine.ts";
import { boxAround, boxCentre } from "../../math/box.ts";
import { cos, sin } from "../../math/trig.ts";
import type { Vec } from "../../math/vec.ts";
import { guideJoint, guideTurn } from "../../rig/guide.ts";
import { boxCorners } from "../shared/boxes.ts";
import { type Frame, frameAround, frameChange } from "../shared/gizmo.ts";
import { assignShape } from "./assign.ts";
import type { Piece } from "./cut-outline.ts";
import { faceOnGuide, shapesUnderFace, transformFace } from "./face/placement.ts";
import { ellipse } from "./outlines.ts";
import { keepAll, mirrorShape, oppositeOf, withPart } from "./part-edits.ts";
import { assemble, isDrawn, isFilled, partOf, pointsOf, transformShape } from "./placement.ts";
import { seatLine } from "./seat-line.ts";
import { canBeSaved, type EditorSession, type Style } from "./session.ts";
import { boxOfCapsules, capsuleOf } from "./silhouette.ts";

export interface Clipping {
  name: PartName;
  shapes: readonly Shape[];
  /** From the guide to the frame of the bone that they were on. */
  toBone: Affine;
}

const PASTE_SHIFT = 20;

/** An outline of no width is a plain fill, but anything else of no width could not be seen. */
function visible<Styled extends Style>(style: Styled): Styled {
  return style.width === 0 && !isFilled(style) ? { ...style, width: DEFAULT_LINE_WIDTH } : style;
}

/** Drops keys that say nothing, so that files stay plain. */
function styled(shape: Shape, style: Partial<Style>): Shape {
  const entries = Object.entries(visible({ ...shape, ...style })).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as unknown as Shape;
}

/** A new shape in the pen's style. */
export function penShape({ view }: EditorSession, points: Vec[], closed: boolean): Shape {
  const { color, fill, width } = view.style;
  return styled({ points, closed }, { color, width, fill: closed ? fill : undefined });
}

/** Whether drawing on both sides gives a shape a twin. One that lies across the middle has none. */
export function hasTwin({ view, alone }: EditorSession, shape: Shape): boolean {
  const box = boxAround(shape.points);
  return view.symmetric && !alone && Math.abs(boxCentre(box).x) > Math.max(8, (box.right - box.left) / 4);
}

function append(session: EditorSession, figure: Figure, name: PartName, shapes: readonly Shape[]): Figure {
  return session.editShapes(figure, name, (part) => [...keepAll(part), ...shapes]);
}

/** A shape goes to the target part, or to the parts that it covers. */
function piecesOf(session: EditorSession, shape: Shape, snap = session.view.snap): Piece[] {
  const { view: { target }, assembly, alone } = session;
  const pieces = (target ? [{ name: target, shape }] : assignShape(shape, assembly))
    .map((piece) => snap && !alone ? { ...piece, shape: seatLine(piece, assembly) } : piece);
  const twins = hasTwin(session, shape)
    ? pieces.map((piece) => ({ name: oppositeOf(piece.name), shape: mirrorShape(piece.shape) }))
    : [];
  return [...pieces, ...twins];
}

function withPieces(session: EditorSession, pieces: readonly Piece[]): Figure {
  return [...new Set(pieces.map(({ name }) => name))].reduce((figure, name) => {
    const shapes = pieces.filter((piece) => piece.name === name).map(({ shape }) => shape);
    return append(session, figure, name, shapes);
  }, session.history.settled);
}

/** Adds what a tool has drawn. */
export function drawShape(session: EditorSession, shape: Shape, snap?: boolean): void {
  const pieces = piecesOf(session, shape, snap);
  session.recent = pieces[0].name;
  session.marks = {};
  session.commit(withPieces(session, pieces));
}

/** The figure to store or to post: as the last step left it, and with a polyline that is under way. */
export function figureToKeep(session: EditorSession): Figure {
  const whole = session.unfinished && withPieces(session, piecesOf(session, session.unfinished));
  return whole && canBeSaved(whole) ? whole : session.history.settled;
}

/** Adds shapes to a part and selects them. */
export function addShapes(
  session: EditorSession,
  name: PartName,
  shapes: readonly Shape[],
  figure = session.figure,
): void {
  const first = partOf(figure, name).shapes.length;
  if (!session.commit(append(session, figure, name, shapes))) return;
  session.recent = name;
  session.select({ name, shapes: shapes.map((_, index) => first + index) });
}

/** Draws without a pointer: the tool's shape on the target's bone, or else on the first bare one. */
export function stampShape(session: EditorSession): void {
  const { figure, view: { target, tool } } = session;
  const name = target ?? PART_NAMES.find((part) => !isDrawn(partOf(figure, part))) ?? "head";
  const capsule = capsuleOf(name, figure.proportions);
  if (name !== "head" && tool !== "rectangle" && tool !== "ellipse") {
    return addShapes(session, name, [penShape(session, [capsule.from, capsule.to], false)]);
  }
  const fromBone = boneFrame(name, figure);
  const [from, to] =
    transformShape({ points: [capsule.from, capsule.to], closed: false }, invert(fromBone)).points;
  const points = (tool === "rectangle" ? boxCorners : ellipse)(boxOfCapsules([{ ...capsule, from, to }]));
  addShapes(session, name, [transformShape(penShape(session, points, true), fromBone)]);
}

export function selectedShapes({ view: { selection }, assembly }: EditorSession): Shape[] {
  return selection?.shapes.map((index) => assembly.parts[selection.name].shapes[index]) ?? [];
}

export function selectionFrame(session: EditorSession): Frame | undefined {
  const points = pointsOf(selectedShapes(session));
  return points.length ? frameAround(boxAround(points)) : undefined;
}

/** The figure as the last step left it, with each selected shape changed. */
export function changeSelected(session: EditorSession, change: (shape: Shape) => Shape): Figure {
  const { view: { selection }, history: { settled } } = session;
  if (!selection?.shapes.length) return settled;
  const { shapes } = assemble(settled, session.alone).parts[selection.name];
  const chosen = new Set(selection.shapes);
  return session.editShapes(
    settled,
    selection.name,
    (part) => keepAll(part).map((index) => chosen.has(index) ? change(shapes[index]) : index),
  );
}

/** The face goes with the shape that it is drawn on, or with the whole of the head. */
export function transformSelected(session: EditorSession, transform: Affine): Figure {
  const { view: { selection }, history: { settled } } = session;
  const figure = changeSelected(session, (shape) => transformShape(shape, transform));
  if (selection?.name !== "head" || !selection.shapes.length) return figure;
  const { shapes } = assemble(settled).parts.head;
  const isChosen = (index: number): boolean => selection.shapes.includes(index);
  const takesFace = shapesUnderFace(faceOnGuide(settled), shapes).some(isChosen) ||
    shapes.every(({ points }, index) => points.length < 2 || isChosen(index));
  return takesFace ? transformFace(figure, transform) : figure;
}

/** The figure with the selection's shapes listed anew. No point moves, so the part's box and fitting hold. */
function relist(
  session: EditorSession,
  change: (shapes: readonly Shape[], chosen: Set<number>) => Shape[],
): Figure {
  const { view: { selection }, history: { settled } } = session;
  if (!selection?.shapes.length) return settled;
  const part = partOf(settled, selection.name);
  return withPart(settled, selection.name, {
    ...part,
    shapes: change(part.shapes, new Set(selection.shapes)),
  });
}

/** Sets the pen's style, and gives the figure with the selected shapes in it too. */
export function restyle(session: EditorSession, style: Partial<Style>): Figure {
  const hasShapes = !!session.view.selection?.shapes.length;
  const { closed = false, ...look } = style;
  session.setView({ style: visible({ ...session.view.style, ...(hasShapes ? look : style) }) });
  const keys = Object.keys(style) as (keyof Style)[];
  const { selection } = session.view;
  const before =
    selection?.shapes.map((index) => partOf(session.history.settled, selection.name).shapes[index]) ?? [];
  if (before.every((shape) => keys.every((key) => shape[key] === style[key]))) return session.history.settled;
  // A line that is closed takes the pen's fill; without one it would turn solid.
  const withFill = (shape: Shape): Partial<Style> =>
    closed && !shape.closed ? { fill: shape.fill ?? session.view.style.fill, ...style } : style;
  return relist(
    session,
    (shapes, chosen) =>
      shapes.map((shape, index) => chosen.has(index) ? styled(shape, withFill(shape)) : shape),
  );
}

/** Moves the selected shapes one place towards the front (1) or the back (−1) of their part. */
export function reorderSelected(session: EditorSession, direction: 1 | -1): void {
  const { selection } = session.view;
  if (!selection) return;
  const order = keepAll(partOf(session.figure, selection.name));
  const chosen = new Set(selection.shapes);
  for (const index of direction > 0 ? selection.shapes.toReversed() : selection.shapes) {
    const neighbour = order[index + direction];
    if (neighbour === undefined || chosen.has(neighbour)) continue;
    [order[index], order[index + direction]] = [neighbour, order[index]];
  }
  if (order.every((from, index) => from === index)) return;
  session.commit(relist(session, (shapes) => order.map((from) => shapes[from])));
  session.select({ ...selection, shapes: order.flatMap((from, index) => chosen.has(from) ? [index] : []) });
}

export function withoutShapes(
  session: EditorSession,
  figure: Figure,
  name: PartName,
  gone: Iterable<number>,
): Figure {
  const indices = new Set(gone);
  return session.editShapes(figure, name, (part) => {
    const kept = keepAll(part).filter((index) => !indices.has(index));
    // Lone points only balance a drawing's box, and nobody could select them to finish the job.
    return kept.some((index) => part.shapes[index].points.length > 1) ? kept : [];
  });
}

export function deleteSelected(session: EditorSession): void {
  const { selection } = session.view;
  if (!selection?.shapes.length) return;
  session.select(null);
  session.commit(withoutShapes(session, session.figure, selection.name, selection.shapes));
}

/** Hands the selected shapes to another part, where they lie. */
export function reassignSelected(session: EditorSession, name: PartName): void {
  const { selection, target } = session.view;
  if (!selection || selection.name === name) return;
  const shapes = selectedShapes(session);
  const figure = withoutShapes(session, session.figure, selection.name, selection.shapes);
  session.setView({ selection: null, target: target && name });
  addShapes(session, name, shapes, figure);
}

/** From a bone's frame to the guide. */
function boneFrame(name: PartName, { proportions }: Figure): Affine {
  const [a, b] = [cos(guideTurn(name)), sin(guideTurn(name))];
  return { ...translation(guideJoint(name, proportions)), a, b, c: -b, d: a };
}

export function copySelected(session: EditorSession): Clipping | undefined {
  const { selection } = session.view;
  if (!selection?.shapes.length) return undefined;
  const toBone = invert(boneFrame(selection.name, session.figure));
  return { name: selection.name, shapes: selectedShapes(session), toBone };
}

/** Pastes beside the original, or at the same place on the target's bone if that is another part. */
export function paste(session: EditorSession, { name, shapes, toBone }: Clipping): void {
  const into = session.view.target ?? name;
  const transform = into === name
    ? translation({ x: PASTE_SHIFT, y: PASTE_SHIFT })
    : compose(boneFrame(into, session.figure), toBone);
  addShapes(session, into, shapes.map((shape) => transformShape(shape, transform)));
}

/** Moves and sizes the selected shapes so that their box becomes `change` of it. */
export function reframeSelected(session: EditorSession, change: (frame: Frame) => Partial<Frame>): void {
  const frame = selectionFrame(session);
  if (frame) session.commit(transformSelected(session, frameChange(frame, { ...frame, ...change(frame) })));
}

export function flipSelected(session: EditorSession, axis: "x" | "y"): void {
  reframeSelected(session, ({ width, height }) => axis === "x" ? { width: -width } : { height: -height });
}
