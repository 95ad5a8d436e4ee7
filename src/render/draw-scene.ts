// Draws what a reader sees of a run: the floor and the objects in view, but no areas and no bubbles.
// This is the hot path, and it reuses its memory. No DOM.

import type { Run } from "../engine/run.ts";
import { isHidden, opacityOf } from "../engine/stage.ts";
import type { LiveActor, LiveObject, LivePlaced, RunState } from "../engine/state.ts";
import { type Box, boxesOverlap } from "../math/box.ts";
import { clamp } from "../math/scalar.ts";
import { blendBodies, type Body, createBody, openEyes } from "../rig/body.ts";
import type { StillSpeaker } from "./bubble-draw.ts";
import { findFace, SMALLEST_TEXT } from "./bubble-layout.ts";
import type { Camera, Size } from "./camera.ts";
import { drawFigure, type PartPainter } from "./draw-figure.ts";
import { drawGround, drawShadows } from "./draw-ground.ts";
import { drawPlaced } from "./draw-placed.ts";
import type { Palette, Pen } from "./pen.ts";

export interface Shot {
  camera: Camera;
  size: Size;
  /** The part of the world in view. */
  visible: Box;
  palette: Palette;
  /** How far to draw from the tick before (0) to the latest (1). */
  alpha: number;
  /** The picture stays on show, so it catches nobody in a blink. */
  isStill?: boolean;
}

type Drawable = Pick<Run, "scene" | "state"> & Partial<Pick<Run, "policy">>;

/** An object's box is of the latest tick, and the picture may be up to a tick behind it. */
const CULLING_MARGIN = 200;

/** How long it takes to appear or to go. */
export const POP_TICKS = 18;

const blended = createBody();
const inView: LiveObject[] = [];

function bodyAt(actor: LiveActor, alpha: number, isStill = false): Body {
  if (isStill) return openEyes(blendBodies(actor.previous, actor.motion.body, alpha, blended));
  return alpha < 1 ? blendBodies(actor.previous, actor.motion.body, alpha, blended) : actor.motion.body;
}

/** What is held goes behind the actors too, so that a hand shows on it and it covers no face. */
function isBackdrop(object: LiveObject): boolean {
  return object.type !== "actor" && !!(object.feature.traits.backdrop || object.mover?.holder);
}

/** Among those, the largest is furthest back and what moves is nearest, so that a key is not lost behind a door. */
function depthOf(object: LiveObject): number {
  if (!isBackdrop(object)) return 0;
  const { placement: { size, scale }, mover } = object as LivePlaced;
  return mover ? 1 : 2 + size.width * scale.x * size.height * scale.y;
}

/** What is held is shown and hidden with its holder. */
export function ownerOf({ byId }: RunState, object: LiveObject): LiveObject {
  const holder = object.type !== "actor" && object.source.visible !== false && object.mover?.holder;
  return holder && byId.get(holder) || object;
}

/** 1, or 0 if it is hidden. What is shown grows from its foot and overshoots a little; what is hidden shrinks. */
function sizeOf({ tick, stage }: RunState, object: LiveObject, alpha: number): number {
  const since = stage.toggledAt.get(object.id);
  const fraction = since === undefined ? 1 : clamp((tick - since + alpha) / POP_TICKS, 0, 1);
  const left = isHidden(object) ? fraction : 1 - fraction;
  return 1 + left * left * (1.5 - 2.5 * left);
}

/** Turns a pen that measures in the picture's pixels into one that measures in the world. */
export function enterWorld(pen: Pen, { camera: { x, y, zoom }, size }: Shot): void {
  pen.transform(zoom, 0, 0, zoom, size.width / 2 - x * zoom, size.height / 2 - y * zoom);
}

/** Adds what the shot shows to `found`, from the back to the front. */
export function findInView(state: RunState, { visible, alpha }: Shot, found: LiveObject[]): LiveObject[] {
  for (const object of state.objects) {
    if (
      object.feature.traits.visible && boxesOverlap(object.box, visible, CULLING_MARGIN) &&
      sizeOf(state, ownerOf(state, object), alpha)
    ) {
      found.push(object);
    }
  }
  return found.some(isBackdrop) ? found.sort((a, b) => depthOf(b) - depthOf(a)) : found;
}

/** The pen is in the world. `ratio` is device pixels to a pixel of the picture. */
export function drawScene(pen: Pen, run: Drawable, shot: Shot, ratio: number, painter?: PartPainter): void {
  findInView(run.state, shot, inView);
  drawFloor(pen, run, shot, inView);
  drawObjects(pen, run, shot, inView, ratio, painter);
  inView.length = 0;
}

export function drawFloor(
  pen: Pen,
  { scene, policy }: Drawable,
  { camera, visible, palette, alpha }: Shot,
  objects: readonly LiveObject[],
): void {
  if (scene.ground === false || policy?.extend) return;
  drawGround(pen, visible, palette.ink, 1 / camera.zoom);
  drawShadows(pen, objects, palette.ink, alpha);
}

export function drawObjects(
  pen: Pen,
  { scene, state }: Drawable,
  { camera, visible, palette, alpha, isStill }: Shot,
  objects: readonly LiveObject[],
  ratio: number,
  painter?: PartPainter,
): void {
  const pixel = 1 / camera.zoom / ratio;
  const style = scene.script?.length ? { ...palette, smallestText: SMALLEST_TEXT / camera.zoom } : palette;
  for (const object of objects) {
    const owner = ownerOf(state, object);
    const opacity = opacityOf(owner);
    if (opacity < 1) pen.globalAlpha = opacity;
    const grower = owner === object || sizeOf(state, object, alpha) === 1 || isHidden(owner) ? owner : object;
    const size = sizeOf(state, grower, alpha);
    if (size !== 1) {
      const { x, box: { bottom } } = grower;
      pen.save();
      pen.transform(size, 0, 0, size, x * (1 - size), bottom * (1 - size));
    }
    if (object.type === "actor") {
      drawFigure(
        pen,
        object.figure,
        bodyAt(object, alpha, isStill),
        object.source.color ?? palette.ink,
        pixel,
        size === 1 ? painter : undefined,
      );
    } else drawPlaced(pen, object, style, alpha, size === 1 ? visible : undefined);
    if (size !== 1) pen.restore();
    if (opacity < 1) pen.globalAlpha = 1;
  }
}

/** As `findFaces`, but it spends nothing while nobody speaks. */
export function findSpeakers(state: RunState, shot: Shot, speakers: StillSpeaker[] = []): StillSpeaker[] {
  if (state.actors.some(({ speech }) => speech)) return findFaces(state, shot, speakers);
  speakers.length = 0;
  return speakers;
}

/** Writes the faces in view into `speakers`, in the picture's pixels. */
export function findFaces(
  { actors, tick }: RunState,
  { camera, visible, alpha }: Shot,
  speakers: StillSpeaker[] = [],
): StillSpeaker[] {
  let count = 0;
  for (const actor of actors) {
    if (!boxesOverlap(actor.box, visible) || isHidden(actor)) continue;
    const { id, facing, speech } = actor;
    const speaker = speakers[count++] ??= { id, facing, speech, x: 0, y: 0, radius: 0 };
    findFace(actor.figure, bodyAt(actor, alpha), speaker);
    speaker.id = id;
    speaker.facing = facing;
    speaker.speech = speech;
    speaker.progress = actor.speechProgress;
    speaker.age = speech?.since ? tick - speech.since : undefined;
    speaker.x = (speaker.x - visible.left) * camera.zoom;
    speaker.y = (speaker.y - visible.top) * camera.zoom;
    speaker.radius *= camera.zoom;
  }
  speakers.length = count;
  return speakers;
}
