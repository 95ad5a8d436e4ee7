// Draws a figure's eyes, brows and mouth in a body's expression. Lengths are in eyes' widths, x runs
// forwards and y down. This is the hot path: it allocates nothing. No DOM.

import { clamp, lerp } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import { type Body, boneMirror } from "../rig/body.ts";
import { FACE } from "../rig/face.ts";
import type { MountedFace } from "../rig/mounted-figure.ts";
import { WATER } from "./draw-mood-marks.ts";
import type { Pen } from "./pen.ts";
import { DROP, fillIn, ROUND, Stencil, strokeIn } from "./stencil.ts";

/** How far the corners of the mouth are up in a face at rest. */
const RESTING_SMILE = 0.55;
const WHITE = "#fff";
const TONGUE = "#ff7b89";
const BLUSH = "#ff5c7a66";
const SQUARE = [1, 0.7, 0.7, 1, -0.7, 1, -1, 0.7, -1, -0.7, -0.7, -1, 0.7, -1, 1, -0.7];

const stencil = new Stencil();
/** How the face in hand is drawn. Its widths are in the pen's units. Unless it is `fine`, it is only traced. */
const brush = { color: "", width: 0.5, pixel: 0.5, fine: false, shiny: false };

/** `pixel` is as for `drawFigure`. */
export function drawFace(pen: Pen, face: MountedFace, body: Body, ink: string, pixel: number): void {
  const { size, style, color = ink } = face;
  brush.width = size * (style === "plain" ? 0.5 : 0.4);
  brush.pixel = pixel;
  brush.fine = true;
  brush.shiny = style === "shiny" || style === "animal";
  brush.color = color;
  pen.beginPath();
  drawFeatures(pen, face, body);
}

/** Adds a face's lines to the pen's path. One stroke is all that a small face needs, and all that a crowd can afford. */
export function traceFace(pen: Pen, face: MountedFace, body: Body): void {
  brush.fine = brush.shiny = false;
  drawFeatures(pen, face, body);
}

function drawFeatures(pen: Pen, face: MountedFace, body: Body): void {
  const { eyes, mouth, mouthColor } = face;
  for (let at = 0; at < eyes.length; at++) {
    centreOn(eyes[at], face, body);
    // Towards the nose.
    const inward = at ? -1 : 1;
    drawEye(pen, face, body.face, inward);
    drawBrow(pen, face, body.face, inward);
    if (brush.fine) drawCheek(pen, body.face, inward);
  }
  if (!mouth || mouthColor && !brush.fine) return;
  brush.color = mouthColor ?? brush.color;
  brush.shiny &&= !mouthColor;
  centreOn(mouth, face, body);
  drawMouth(pen, face, body.face);
}

function stroke(pen: Pen, weight = 1): void {
  if (brush.fine) strokeIn(pen, brush.color, Math.max(brush.width * weight, brush.pixel));
}

/** The whole face slides a little the way that the eyes look, as if the head turned. */
function centreOn(point: Vec, { across, size }: MountedFace, body: Body): void {
  const { frames, face } = body;
  const mirror = stencil.mirror = boneMirror(body, 0);
  const x = (point.x + face[FACE.gazeX] * 0.15 * size) * mirror;
  const y = point.y + face[FACE.gazeY] * 0.15 * size;
  stencil.x = frames[0] + x * frames[2] - y * frames[3];
  stencil.y = frames[1] + x * frames[3] + y * frames[2];
  stencil.cos = (frames[2] * across.x - frames[3] * across.y * mirror) * size;
  stencil.sin = (frames[3] * across.x + frames[2] * across.y * mirror) * size;
}

function drawEye(
  pen: Pen,
  { style }: MountedFace,
  look: number[],
  inward: number,
): void {
  const { color, fine, shiny } = brush;
  const glee = look[FACE.glee];
  const squeeze = look[FACE.squeeze];
  const lids = lerp(look[FACE.lids] + Math.max(0, look[FACE.quirk] * inward * 0.3), 1, look[FACE.blink]);
  if (squeeze > 0.5) {
    stencil.add(-0.55 * inward, -0.55).add(0.55 * inward, 0).add(0.55 * inward, 0).add(-0.55 * inward, 0.55)
      .line(pen);
    return stroke(pen);
  }
  if (glee > 0.5 || lids > 0.85) {
    const y = glee > 0.5 ? 0.3 : 0.1;
    stencil.add(-0.68, y).add(0, glee > 0.5 ? -1.15 : 0.85).add(0.68, y).line(pen);
    return stroke(pen);
  }

  const shape = style === "screen" ? SQUARE : ROUND;
  const wide = look[FACE.wide] * (1 - lids);
  const x = look[FACE.gazeX] * 0.3;
  const y = look[FACE.gazeY] * 0.3;
  if (wide > 0.3 && fine) {
    stencil.addAll(shape, 0, 0, 0.4 + wide * 0.5, 0.6 + wide * 0.5).loop(pen);
    if (shiny) {
      pen.fillStyle = WHITE;
      pen.fill();
    }
    stroke(pen, 0.7);
    stencil.addAll(shape, x, y, 0.55 - wide * 0.2).loop(pen);
    return fillIn(pen, color);
  }

  // The lid cuts the top off the eye, at the slant of the brow.
  const height = 0.78 * (1 - Math.max(glee, squeeze) * 1.3);
  const lid = (lids * 2 - 1) * height;
  if (!fine) return stencil.add(x, y + lid + 0.3).add(x, y + height - 0.3).line(pen);
  const slant = look[FACE.scowl] * inward * 0.6;
  for (let at = 0; at < shape.length; at += 2) {
    const across = shape[at] * 0.52;
    stencil.add(x + across, y + Math.max(shape[at + 1] * height, lid + across * slant));
  }
  stencil.loop(pen);
  fillIn(pen, color);
  if (lids > 0.4) {
    stencil.add(x - 0.72, y + lid - slant * 0.72).add(x + 0.72, y + lid + slant * 0.72).line(pen);
    stroke(pen, 0.85);
  } else if (shiny) {
    stencil.addAll(ROUND, x + 0.15, y + lid * 0.5 + 0.1, 0.18).loop(pen);
    fillIn(pen, WHITE);
  }
}

function drawBrow(
  pen: Pen,
  face: MountedFace,
  look: number[],
  inward: number,
): void {
  const shown = face.brows === undefined ? look[FACE.brows] : 1;
  if (shown < 0.2) return;
  const quirk = look[FACE.quirk] * inward;
  const raise = look[FACE.raise] + look[FACE.glee] * 0.2 - quirk * (quirk < 0 ? 1 : 0.2);
  const atRest = (face.brows ?? 0) * (1 - Math.max(look[FACE.brows], look[FACE.glee]));
  const scowl = look[FACE.scowl] + atRest + Math.max(0, quirk) * 0.3;
  const y = -1.3 - raise * 0.45 - look[FACE.wide] * 0.15 + Math.max(0, scowl) * 0.4;
  const half = 0.75 * shown * inward;
  const dip = scowl * 0.4 * shown;
  const arch = raise * 0.5 + 0.15 + Math.min(0, scowl) * 0.5;
  stencil.add(-half, y - dip).add(0, y - arch).add(half, y + dip).line(pen);
  stroke(pen, shown);
}

function drawCheek(pen: Pen, look: number[], inward: number): void {
  const glee = look[FACE.glee];
  const tear = look[FACE.tear];
  if (brush.shiny && glee > 0.1) {
    stencil.addAll(ROUND, -0.5 * inward, 1.15, 0.62 * glee, 0.4 * glee).loop(pen);
    fillIn(pen, BLUSH);
  }
  if (tear > 0.1 && inward > 0) {
    const fallen = (look[FACE.clock] / 110 + 0.4) % 1;
    stencil.addAll(DROP, -0.55, 1.5 + fallen * 0.9, tear * Math.min(0.55, 0.4 + fallen, (1 - fallen) * 9))
      .loop(pen);
    fillIn(pen, WATER);
  }
}

function drawMouth(
  pen: Pen,
  { mouthSize, size, style }: MountedFace,
  look: number[],
): void {
  const { color, fine, shiny } = brush;
  const speech = look[FACE.speech];
  const full = mouthSize / size / 2;
  const half = full * (1 - look[FACE.purse] * 0.8) * (1 - Math.max(0, speech) * 0.25);
  const smile = look[FACE.smile] + RESTING_SMILE;
  // Speech opens the mouth on a syllable, and goes below zero to shut an open one between them.
  const gape = lerp(look[FACE.open], speech > 0 ? 0.9 : 0, Math.abs(speech)) * full;
  const isOpen = gape > 0.12;
  const quiver = look[FACE.quiver] * 0.2;
  const cleft = style === "animal" ? clamp(smile * 2, 0, 1) * (isOpen ? 0.45 : 1) : 0;
  const steps = fine ? 16 : 3;
  // Along the upper lip, and back along the lower.
  for (let step = 0; step < (isOpen ? 2 * steps : steps + 1); step++) {
    const upper = step <= steps;
    const even = (upper ? step : 2 * steps - step) / steps * 2 - 1;
    // An open mouth needs more of its points at the corners, to be round there.
    const along = isOpen ? even * (3 - even * even) / 2 : even;
    const bulge = Math.sqrt(1 - along * along);
    const side = Math.abs(along);
    const lip = lerp(
      smile * half * 0.5 * (bulge * bulge - 0.6),
      Math.sqrt(side * (1 - side)) * 1.3 - 0.42,
      upper ? cleft : 0,
    );
    const jaw = gape * bulge *
      (upper ? (smile * 0.12 - 0.5) * (1 - cleft) : smile * 0.12 + 0.5 + cleft * 0.3);
    const y = lip + jaw + quiver * Math.cos(along * 9.4) - look[FACE.skew] * along * 0.3;
    stencil.add(along * half + look[FACE.skew] * 0.2, y);
  }
  if (!isOpen) {
    stencil.line(pen);
    return stroke(pen);
  }
  stencil.loop(pen);
  if (!fine) return;
  const bared = look[FACE.teeth] - speech * 0.8 > 0.5;
  if (!bared || shiny) {
    pen.fillStyle = bared ? WHITE : color;
    pen.fill();
  }
  stroke(pen, 0.75);
  const middle = smile * half * 0.2;
  if (bared) {
    for (let x = -0.35; x < 0.5; x += 0.7) {
      stencil.add(x * half, middle * 0.7 - gape * 0.45).add(x * half, middle * 0.7 + gape * 0.38).line(pen);
    }
    stroke(pen, 0.45);
  } else if (shiny && gape > 0.4) {
    stencil.addAll(ROUND, 0, middle + gape * (0.24 + smile * 0.1 + cleft * 0.3), half * 0.48, gape * 0.22)
      .loop(pen);
    fillIn(pen, TONGUE);
  }
}
