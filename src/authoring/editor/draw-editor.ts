// Draws the editor's canvas: the guide, the figure's parts, and the marks over them.
// The pen is in the guide's units; `pixel` is the size of a CSS pixel in them. No DOM.

import { EXPRESSIONS } from "../../animation/expressions.ts";
import { DEFAULT_FACE_SIZE, type Face, type Figure, type PartName, type Shape } from "../../format/figure.ts";
import type { Mood } from "../../format/mood.ts";
import { boxCentre, emptyBox, growBox, isEmptyBox } from "../../math/box.ts";
import { TAU } from "../../math/scalar.ts";
import { distance, type Vec } from "../../math/vec.ts";
import { drawFigure } from "../../render/draw-figure.ts";
import type { Palette, Pen } from "../../render/pen.ts";
import { createBody } from "../../rig/body.ts";
import { mountFace } from "../../rig/mounted-figure.ts";
import { hipHeight } from "../../rig/stature.ts";
import { drawGizmo, drawKnob, drawMarquee, tracePoints } from "../shared/draw-gizmo.ts";
import { faceOnGuide, featuresOf } from "./face/placement.ts";
import { assemble, type Assembly } from "./placement.ts";
import { BLANK_FIGURE, type EditorSession } from "./session.ts";
import { selectedShapes, selectionFrame } from "./shape-actions.ts";
import { boneEnds, type Capsule, capsuleOf, silhouette } from "./silhouette.ts";
import { selectedPartFrame } from "./tools/arranging.ts";
import { roomyFrame } from "./tools/gizmo-grip.ts";

/** An assembly is already in the guide's space, so it is drawn on bones that move nothing. */
const UNMOVED_BODY = createBody();
const NO_FIGURE = assemble(BLANK_FIGURE);
/** CSS pixels. Points that crowd closer than this show when zoomed in. */
const KNOB_SPACING = 7;

function drawCapsules(pen: Pen, capsules: readonly Capsule[], color: string, alpha: number): void {
  pen.beginPath();
  for (const { from, to, radius } of capsules) {
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    pen.moveTo(to.x + radius * Math.sin(heading), to.y - radius * Math.cos(heading));
    pen.arc(to.x, to.y, radius, heading - TAU / 4, heading + TAU / 4);
    pen.arc(from.x, from.y, radius, heading + TAU / 4, heading + TAU * 0.75);
    pen.closePath();
  }
  pen.globalAlpha = alpha;
  pen.fillStyle = color;
  pen.fill();
  pen.globalAlpha = 1;
}

function drawDots(pen: Pen, dots: readonly Vec[], radius: number, color: string, alpha: number): void {
  drawCapsules(pen, dots.map((at) => ({ name: "head", from: at, to: at, radius })), color, alpha);
}

function jointsOf(capsules: readonly Capsule[]): Vec[] {
  return capsules.flatMap(({ name, from, to }) => name === "head" ? [] : [from, to]);
}

/** They show which way the figure faces. */
function feetOf(capsules: readonly Capsule[]): Capsule[] {
  return capsules.filter(({ name }) => name.endsWith("lower_leg")).map(({ name, to: { x, y } }) => (
    { name, from: { x, y: y + 7 }, to: { x: x + 55, y: y + 7 }, radius: 17 }
  ));
}

export function drawGuide(pen: Pen, session: EditorSession, palette: Palette, pixel: number): void {
  const { figure: { proportions }, alone, view: { target } } = session;
  const capsules = alone ? [capsuleOf(alone, proportions)] : silhouette(proportions);
  if (!alone) {
    const ground = hipHeight(proportions);
    tracePoints(pen, [{ x: -300, y: ground }, { x: 300, y: ground }]);
    pen.strokeStyle = palette.ink;
    pen.lineWidth = pixel;
    pen.globalAlpha = 0.15;
    pen.stroke();
  }
  drawCapsules(pen, [...capsules, ...feetOf(capsules)], palette.ink, 0.09);
  if (target && !session.isArranging) {
    drawCapsules(pen, [capsuleOf(target, proportions)], palette.accent, 0.2);
  }
  drawDots(pen, jointsOf(capsules), 2.5 * pixel, palette.ink, 0.35);
}

/** Draws some parts of an assembly, and with the head its face. */
function drawAssembled(
  pen: Pen,
  assembly: Assembly,
  names: readonly PartName[],
  face: Face | undefined,
  { mood, ink, pixel }: { mood: Mood; ink: string; pixel: number },
): void {
  const parts = { ...NO_FIGURE.parts };
  for (const name of names) parts[name] = assembly.parts[name];
  if (!face || !names.includes("head")) {
    return drawFigure(pen, { ...assembly, parts }, UNMOVED_BODY, ink, pixel);
  }
  const { shapes } = parts.head;
  const behind = shapes.filter(({ over_face }) => !over_face);
  parts.head = { ...parts.head, shapes: [...behind, ...shapes.filter(({ over_face }) => over_face)] };
  const figure = { ...assembly, parts, face: mountFace(face, (point) => point, behind.length) };
  drawFigure(pen, figure, { ...UNMOVED_BODY, face: [...EXPRESSIONS[mood]] }, ink, pixel);
}

export function drawParts(
  pen: Pen,
  { assembly, figure, alone, mood }: EditorSession,
  names: readonly PartName[],
  { ink }: Palette,
  pixel: number,
): void {
  const face = (alone ?? "head") === "head" ? faceOnGuide(figure) : undefined;
  drawAssembled(pen, assembly, names, face, { mood, ink, pixel: pixel / 2 });
}

/** A close-up of the face in a mood, in a square of `size` device pixels. */
export function drawHead(pen: Pen, figure: Figure, mood: Mood, size: number, ink: string): void {
  const face = faceOnGuide(figure);
  const box = emptyBox();
  for (const { x, y } of featuresOf(face)) growBox(box, x, y, 2.2 * (face?.size ?? DEFAULT_FACE_SIZE));
  if (!face || isEmptyBox(box)) return;
  const zoom = size / Math.max(box.right - box.left, box.bottom - box.top);
  const { x, y } = boxCentre(box);
  pen.transform(zoom, 0, 0, zoom, size / 2 - zoom * x, size / 2 - zoom * y);
  drawAssembled(pen, assemble(figure), ["head"], face, { mood, ink, pixel: 1 / zoom });
}

function drawShapes(pen: Pen, shapes: readonly Shape[], ink: string, pixel: number): void {
  const head = { ...NO_FIGURE.parts.head, shapes };
  drawFigure(pen, { ...NO_FIGURE, parts: { ...NO_FIGURE.parts, head } }, UNMOVED_BODY, ink, pixel / 2);
}

function drawSelection(pen: Pen, session: EditorSession, palette: Palette, pixel: number): void {
  const { view: { tool, selection }, marks } = session;
  const shapes = selectedShapes(session);
  const traced = shapes.map((shape) => ({
    ...shape,
    color: palette.accent,
    fill: "none",
    width: 1.5 * pixel,
  }));
  drawShapes(pen, traced, palette.ink, pixel);
  const frame = tool === "parts" ? selectedPartFrame(session) : tool === "select" && selectionFrame(session);
  if (frame && !marks.marquee) drawGizmo(pen, roomyFrame(marks.frame ?? frame, pixel), pixel, palette);
  if (tool !== "points" || !shapes.length) return;
  let last: Vec | undefined;
  for (const point of shapes[0].points) {
    if (!last || distance(last, point) > KNOB_SPACING * pixel) {
      drawKnob(pen, last = point, 0.8 * pixel, palette);
    }
  }
  const chosen = shapes[0].points[selection?.point ?? -1];
  if (chosen) drawKnob(pen, chosen, pixel, palette, true);
}

/** A ring round each eye and the mouth, so that they can be seen to be handles. */
function drawFaceHandles(pen: Pen, session: EditorSession, palette: Palette, pixel: number): void {
  const face = faceOnGuide(session.figure);
  pen.strokeStyle = palette.accent;
  for (const { x, y, feature } of featuresOf(face)) {
    const isSelected = feature === session.feature;
    pen.beginPath();
    pen.arc(x, y, Math.max(0.95 * (face?.size ?? DEFAULT_FACE_SIZE), 8 * pixel), 0, TAU);
    pen.lineWidth = (isSelected ? 2.5 : 1.5) * pixel;
    pen.globalAlpha = isSelected ? 1 : 0.6;
    pen.stroke();
  }
  pen.globalAlpha = 1;
}

export function drawMarks(pen: Pen, session: EditorSession, palette: Palette, pixel: number): void {
  const { figure: { proportions }, view: { tool, target }, marks, alone } = session;
  const { hovered, drafts = [], knobs = [], marquee, snapped } = marks;
  if (hovered && (session.isArranging || !target)) {
    drawCapsules(pen, [capsuleOf(hovered, proportions)], palette.accent, 0.13);
  }
  drawShapes(pen, drafts, palette.ink, pixel);
  // Filled shapes hide the guide, so its joints show through while the pointer is over the drawing.
  if (tool === "parts" || (hovered && tool !== "proportions")) {
    const joints = jointsOf(alone ? [capsuleOf(alone, proportions)] : silhouette(proportions));
    drawDots(pen, joints, 3.5 * pixel, palette.paper, 1);
    drawDots(pen, joints, 2.2 * pixel, palette.accent, 1);
  }
  if (tool === "proportions") {
    for (const end of boneEnds(proportions)) drawKnob(pen, end, 1.3 * pixel, palette, end.name === hovered);
  }
  if (tool === "face") drawFaceHandles(pen, session, palette, pixel);
  drawSelection(pen, session, palette, pixel);
  for (const knob of knobs) drawKnob(pen, knob, pixel, palette);
  if (marquee) drawMarquee(pen, marquee, pixel, palette);
  if (snapped) drawKnob(pen, snapped, pixel, palette, true);
}
