// The camera of a figure by itself. Its feet stand on the bottom edge and its size holds steady from
// gesture to gesture. It gives way only when ink would leave the picture. No DOM.

import { type Box, emptyBox, growBox, isEmptyBox, joinBox } from "../math/box.ts";
import { clamp } from "../math/scalar.ts";
import { type Body, inkBox } from "../rig/body.ts";
import { guideBody } from "../rig/guide.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import { hipHeight, SHOULDER_FRACTION } from "../rig/stature.ts";
import { type Camera, easing, type Size } from "./camera.ts";
import { boxMoodMarks } from "./draw-mood-marks.ts";

/** Pixels kept clear at the edges, for smoothing and for lines that were widened to be seen. */
const EDGE = 1;

export class RigCamera implements Camera {
  x = 0;
  y = 0;
  zoom = 0;
  /** More pixels to keep clear. */
  margin = 0;
  /** Holds the view, so that the world does not move under a drag. */
  held = false;

  #figure?: MountedFigure;
  #room = { width: 1, height: 1, below: 0 };
  #ink = emptyBox();
  #bottom = 0;

  /** `headroom` asks for more sky, ahead of a jump. An `elapsed` of Infinity cuts straight to the view. */
  frame(figure: MountedFigure, body: Body, size: Size, headroom: number, elapsed: number, held?: Box): void {
    if (this.held && this.zoom) return;
    if (figure !== this.#figure) this.#room = roomFor(this.#figure = figure);
    const room = this.#room;
    const ink = inkBox(body, figure, this.#ink);
    if (isEmptyBox(ink)) growBox(ink, 0, 0);
    boxMoodMarks(figure, body, ink);
    if (held) joinBox(ink, held);
    const width = Math.max(size.width - 2 * (EDGE + this.margin), 1);
    const height = Math.max(size.height - 2 * (EDGE + this.margin), 1);
    const fraction = this.zoom ? easing(elapsed / 1000) : 1;

    const bottom = this.#bottom = Math.max(ink.bottom, this.#bottom + (room.below - this.#bottom) * fraction);
    const closest = Math.min(width / (ink.right - ink.left), height / (bottom - ink.top));
    const wanted = Math.min(closest, width / room.width, height / (room.height + headroom + room.below));
    const zoom = this.zoom = Math.min(closest, this.zoom + (wanted - this.zoom) * fraction);
    this.y = bottom - height / zoom / 2;
    this.#follow(ink, body.frames[4], width / zoom / 2, fraction);
  }

  /** A walker crosses a wide picture, and the camera goes along once the edge is near. */
  #follow(ink: Box, hipsX: number, reach: number, fraction: number): void {
    const slack = Math.max(reach - this.#room.width / 2, 0);
    const wanted = clamp(this.x, hipsX - slack, hipsX + slack);
    // The hips sway in most gestures, and the camera must not sway with them.
    const astray = Math.abs(wanted - this.x) - this.#room.width / 10;
    if (astray > 0) this.x += Math.sign(wanted - this.x) * astray * Math.min(fraction * 4, 1);
    this.x = clamp(this.x, ink.right - reach, ink.left + reach);
  }
}

/** Room to hop with raised arms, and to stretch them out to both sides. `below` is ink under the ground. */
function roomFor(figure: MountedFigure): { width: number; height: number; below: number } {
  const { proportions } = figure;
  const ink = inkBox(guideBody(proportions), figure, emptyBox());
  const hips = hipHeight(proportions);
  const span = Math.max(-ink.left, ink.right, 1);
  const raised = SHOULDER_FRACTION * proportions.torso_length + proportions.upper_arm_length +
    proportions.lower_arm_length;
  return {
    width: 2.5 * span,
    height: 1.09 * (hips + Math.max(-ink.top, raised, 1)),
    below: Math.max(ink.bottom - hips, 0) + hips / 15,
  };
}
