// The outlines of balloons and their tails, and the plates and arrows of messages. Their words are drawn apart.

import { drawCross, drawEnvelope } from "../features/actions/send/draw.ts";
import type { Sheet } from "../features/staging/draw-sheet.ts";
import { hashText } from "../math/random.ts";
import { clamp, lerp, TAU } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import { traceBubble } from "../render/bubble-outline.ts";
import type { Palette, Pen } from "../render/pen.ts";
import { ARROW_HEIGHT } from "./balloons.ts";
import type { Balloon } from "./panel.ts";

const LINE_WIDTH = 1.7;
/** Half the width of a tail at its root. */
const ROOT = 6.5;
const ARROW_RISE = ARROW_HEIGHT - 15;
const ARROW_POINTS = 24;
const LOST_AT = 0.72;

function traceTail(pen: Pen, { from, to }: NonNullable<Balloon["tail"]>): void {
  const bend = (from.x - to.x) * 0.8;
  const middle = { x: (from.x + to.x) / 2 + bend, y: (from.y + to.y) / 2 };
  pen.moveTo(from.x + ROOT, from.y - 6);
  pen.quadraticCurveTo(middle.x + ROOT * 0.4, middle.y, to.x, to.y);
  pen.quadraticCurveTo(middle.x - ROOT * 0.4, middle.y, from.x - ROOT, from.y - 6);
  pen.closePath();
}

function tracePuffs(pen: Pen, { from, to }: NonNullable<Balloon["tail"]>): void {
  const [first, last] = [from.y + 13, to.y - 1];
  const count = clamp(Math.round((last - first) / 13) + 1, 2, 9);
  for (let puff = 0; puff < count; puff++) {
    const fraction = puff / (count - 1);
    const [x, y, radius] = [
      lerp(from.x, to.x, fraction),
      lerp(first, last, fraction),
      lerp(3.6, 1.6, fraction),
    ];
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, TAU);
  }
}

function drawSpeech(pen: Pen, balloon: Balloon, variant: "say" | "think" | "shout", palette: Palette): void {
  const { left, top, right, bottom, tail, words } = balloon;
  pen.save();
  pen.beginPath();
  if (tail) (variant === "think" ? tracePuffs : traceTail)(pen, tail);
  pen.translate(left, top);
  // An endless clearance leaves the outline without a tail of its own.
  const size = { width: right - left, height: bottom - top };
  traceBubble(pen, size, { x: 0, y: 0 }, Infinity, variant, hashText(words.text));
  Object.assign(pen, { lineJoin: "round", lineWidth: 2 * LINE_WIDTH, strokeStyle: palette.ink });
  pen.stroke();
  pen.fillStyle = palette.paper;
  pen.fill();
  pen.restore();
}

/** An arch from the sender to the receiver, or a loop over one who is both. */
function pointOnArrow({ from, to }: NonNullable<Balloon["arrow"]>, fraction: number): Vec {
  if (from.x !== to.x) {
    return { x: lerp(from.x, to.x, fraction), y: from.y - ARROW_RISE * 4 * fraction * (1 - fraction) };
  }
  const angle = lerp(0.36, 1.14, fraction) * TAU;
  return { x: from.x + 19 * Math.cos(angle), y: from.y - 14 + 13 * Math.sin(angle) };
}

function drawMessage(sheet: Sheet, balloon: Balloon): void {
  const { pen, shot: { palette } } = sheet;
  const { arrow, words: { line }, lines } = balloon;
  if (lines.length) {
    sheet.plate(balloon, 6);
    Object.assign(pen, { strokeStyle: palette.accent, lineWidth: LINE_WIDTH });
    pen.stroke();
  }
  if (!arrow) return;
  const isLost = line === "lost";
  const last = isLost ? LOST_AT : 1;
  const points = Array.from(
    { length: ARROW_POINTS + 1 },
    (_, at) => pointOnArrow(arrow, last * at / ARROW_POINTS),
  );
  sheet.arrow(points, palette.accent, { isDashed: line === "dashed", hasHead: !isLost });
  if (isLost) drawCross(sheet, points.at(-1)!);
  const direction = Math.sign(arrow.to.x - arrow.from.x);
  if (direction) drawEnvelope(sheet, pointOnArrow(arrow, last / 2), direction * 0.12, 0.8);
}

export function drawBalloon(sheet: Sheet, balloon: Balloon): void {
  const { kind } = balloon.words;
  const { palette } = sheet.shot;
  if (kind === "message" || kind === "caption") drawMessage(sheet, balloon);
  else drawSpeech(sheet.pen, balloon, kind, { ...palette, ...palette.bubble });
}
