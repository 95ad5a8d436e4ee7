// The cartoon marks of moods. They float upright behind the top of the head, where a bubble seldom goes, and
// their colours show on light and dark pages. A mark is about two of its own units tall. No DOM.

import { type Box, growBox } from "../math/box.ts";
import { clamp } from "../math/scalar.ts";
import { TICKS_PER_SECOND } from "../math/ticks.ts";
import type { Body } from "../rig/body.ts";
import { FACE } from "../rig/face.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import type { Pen } from "./pen.ts";
import { DROP, ROUND, Stencil, strokeIn } from "./stencil.ts";

export const WATER = "#3aa5f5";
const GOLD = "#f7a800";
const RED = "#f0383b";
const VIOLET = "#9a6cf5";
const SLATE = "#7b8aa8";

/** Stage units to a mark's unit. */
const UNIT = 78;
/** How far a mark reaches past the back of the head. */
export const MARK_REACH = 2.3 * UNIT;
/** Less of a mark than this is not drawn. */
const FAINT = 0.1;

// deno-fmt-ignore
const STAR = [
  0, -1, 0, -1, 0.15, -0.15, 1, 0, 1, 0, 0.15, 0.15,
  0, 1, 0, 1, -0.15, 0.15, -1, 0, -1, 0, -0.15, -0.15,
];
const HOOK = [-0.45, -0.5, -0.35, -1, 0.5, -1, 0.5, -0.3, 0, -0.1, 0, 0.3];
const DOT = [0, 0, 0, 0.03];
const TREMOR = [-1, -1, 1.5, -0.6, -1.5, -0.2, 1.5, 0.2, -1.5, 0.6, 1, 1];
const ZED = [-1, -1, 1, -1, 1, -1, -1, 1, -1, 1, 1, 1];
const BRACKET = [0.3, 0.85, 0.3, 0.3, 0.85, 0.3];

const stencil = new Stencil();
/** The width of the thinnest line that shows. */
let hairline = 0;

/** The outline keeps a star from fading away at the size of text. */
function fillBoldly(pen: Pen, color: string): void {
  pen.fillStyle = color;
  pen.fill();
  strokeIn(pen, color, hairline);
}

/** Each traces a mark at a time in seconds, and paints it. `back` is the way that x leads away from the head. */
type Mark = (pen: Pen, time: number, back: number, width: number) => void;

const MARKS: [channel: number, draw: Mark][] = [
  [FACE.sparkle, (pen, time, back) => {
    const twinkle = Math.sin(time * 5) * 0.1;
    stencil.addAll(STAR, 0, -0.2, 0.85 + twinkle).loop(pen);
    stencil.addAll(STAR, 0.65 * back, 0.75, 0.5 - twinkle).loop(pen);
    fillBoldly(pen, GOLD);
  }],
  [FACE.tear, (pen, time, _back, width) => {
    for (let x = -1; x < 2; x++) {
      const y = 0.2 + (time * 1.2 + x * x * 0.5 + 0.1) % 1 * 0.8;
      stencil.add(x * 0.55, y).add(x * 0.55, y + 0.25).line(pen);
    }
    strokeIn(pen, WATER, width * 0.7);
    for (let x = -1; x < 2; x++) stencil.addAll(ROUND, x * 0.6, x ? -0.25 : -0.45, x ? 0.42 : 0.6).loop(pen);
    fillBoldly(pen, SLATE);
  }],
  [FACE.vein, (pen, time, _back, width) => {
    const throb = 0.92 + Math.sin(time * 9) * 0.08;
    for (let corner = 0; corner < 4; corner++) {
      stencil.addAll(BRACKET, 0, 0, corner & 1 ? throb : -throb, corner & 2 ? throb : -throb).line(pen);
    }
    strokeIn(pen, RED, width);
  }],
  [FACE.shock, (pen, _time, back, width) => {
    for (let x = 0; x < 2; x++) {
      stencil.add((x * 0.8 - 0.2) * back, -0.9 + x * 0.1).add((x * 0.6 - 0.3) * back, 0.2 + x * 0.1).line(
        pen,
      );
      stencil.addAll(DOT, (x * 0.52 - 0.35) * back, 0.75 + x * 0.1, 1).line(pen);
    }
    strokeIn(pen, GOLD, width * 1.2);
  }],
  [FACE.sweat, (pen, time, back, width) => {
    const drip = Math.sin(time * 7) * 0.08;
    stencil.addAll(DROP, -0.45 * back, drip, 0.48).loop(pen);
    fillBoldly(pen, WATER);
    const shiver = Math.sin(time * 30) * 0.03 + 0.14;
    for (let x = 0.4; x < 1; x += 0.45) {
      stencil.addAll(TREMOR, x * back, 0.55, shiver, 1.05 - x * 0.7).line(pen);
    }
    strokeIn(pen, VIOLET, width * 0.7);
  }],
  [FACE.query, (pen, time, _back, width) => {
    const bob = Math.sin(time * 3) * 0.07;
    stencil.addAll(HOOK, 0, bob, 1).line(pen);
    stencil.addAll(DOT, 0, 0.82 + bob, 1).line(pen);
    strokeIn(pen, VIOLET, width * 1.1);
  }],
  [FACE.snore, (pen, time, back, width) => {
    const drift = Math.sin(time * 2) * 0.08;
    stencil.addAll(ZED, -0.3 * back, 0.62 + drift, 0.28).line(pen);
    stencil.addAll(ZED, 0.55 * back, -0.4 - drift, 0.42).line(pen);
    strokeIn(pen, SLATE, width * 0.72);
  }],
  [FACE.stars, (pen, time, back) => {
    for (let star = 0; star < 3; star++) {
      const angle = time * 4 + star * 2.1;
      const near = Math.sin(angle);
      stencil.addAll(STAR, Math.cos(angle) * 1.5 - 2.2 * back, near * 0.35 - 1, 0.45 + near * 0.1).loop(
        pen,
      );
    }
    fillBoldly(pen, GOLD);
  }],
];

/** Puts the stencil where the marks go. */
function placeMarks({ parts: { head: { box } } }: MountedFigure, { frames, mirror }: Body): void {
  // The head turns about the neck, and the marks keep their place beside its middle.
  const rise = clamp(-box.top / 2, 50, 100);
  stencil.x = frames[0] + rise * frames[3] - (clamp(-box.left, 60, 155) + UNIT * 1.15) * mirror;
  stencil.y = frames[1] - rise * frames[2] - rise * 1.15;
}

/** `pixel` is as for `drawFigure`. */
export function drawMoodMarks(pen: Pen, figure: MountedFigure, body: Body, pixel: number): void {
  for (let at = 0; at < MARKS.length; at++) {
    const channel = MARKS[at][0];
    const shown = body.face[channel];
    // A fall is no mood, and a figure without a face takes it as it is drawn.
    if (shown < FAINT || channel === FACE.stars && !figure.face) continue;
    placeMarks(figure, body);
    stencil.cos = UNIT * shown;
    hairline = Math.max(pixel, 4);
    pen.beginPath();
    MARKS[at][1](
      pen,
      body.face[FACE.clock] / TICKS_PER_SECOND,
      -body.mirror,
      Math.max(stencil.cos * 0.28, pixel / 0.7),
    );
  }
}

/** Grows a box to hold the mark of a mood, if one shows. */
export function boxMoodMarks(figure: MountedFigure, body: Body, box: Box): void {
  let shown = 0;
  for (let channel = FACE.sparkle; channel < FACE.stars; channel++) {
    shown = Math.max(shown, body.face[channel]);
  }
  if (shown < FAINT) return;
  placeMarks(figure, body);
  growBox(box, stencil.x, stencil.y, UNIT * 1.4 * shown);
}
