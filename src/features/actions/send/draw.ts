// Draws a message: its arrow, the envelope that flies along it, and its words, which keep still so as to be read.

import { handOf } from "../../../animation/reach.ts";
import type { Task } from "../../../engine/state.ts";
import { clamp, lerp, smoothstep } from "../../../math/scalar.ts";
import type { Vec } from "../../../math/vec.ts";
import { wash } from "../../../render/sketch.ts";
import { pageText, turnPage } from "../../../render/text-pages.ts";
import { buildOf } from "../../../rig/build.ts";
import type { Block, Sheet } from "../../staging/draw-sheet.ts";
import type { SendAction } from "./action.ts";
import { type Flight, fractionAt, freeHand, LOST_AT, pointAt } from "./flight.ts";

const SEGMENTS = 32;
const MOST_LINES = 3;
/** Units. */
const ENVELOPE_WIDTH = 190;
/** What the sender and the receiver add to the width of a flight. */
const ENDS_WIDTH = 1100;
const LOST_COLOR = "#e5484d";

export function drawEnvelope(
  { pen, layout, shot }: Sheet,
  { x, y }: Vec,
  angle: number,
  scale: number,
): void {
  if (scale <= 0) return;
  const half = Math.max(layout.fontSize * 1.4, ENVELOPE_WIDTH * shot.camera.zoom) / 2 * scale;
  const rise = half * 0.66;
  pen.save();
  pen.transform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), x, y);
  pen.beginPath();
  pen.rect(-half, -rise, 2 * half, 2 * rise);
  wash(pen, shot.palette.paper, 1);
  wash(pen, shot.palette.accent, 0.25);
  pen.moveTo(-half, -rise);
  pen.lineTo(0, rise * 0.25);
  pen.lineTo(half, -rise);
  pen.strokeStyle = shot.palette.ink;
  pen.lineWidth = half / 7;
  pen.stroke();
  pen.restore();
}

export function drawCross({ pen, layout: { fontSize } }: Sheet, { x, y }: Vec): void {
  const arm = fontSize * 0.42;
  pen.beginPath();
  for (const side of [-arm, arm]) {
    pen.moveTo(x - arm, y - side);
    pen.lineTo(x + arm, y + side);
  }
  pen.strokeStyle = LOST_COLOR;
  pen.lineWidth = fontSize / 5;
  pen.stroke();
}

/** "Sender → Receiver", where they are too far apart for one shot. */
function routeOf(
  { state, shot }: Sheet,
  { from = "", to = from }: SendAction,
  { start, end }: Flight,
): string {
  const names = [from, to].map((id) => state.byId.get(id)?.source.label?.replaceAll("\n", " "));
  const isFar = (Math.abs(end.x - start.x) + ENDS_WIDTH) * shot.camera.zoom > shot.size.width;
  return isFar && names.every(Boolean) ? names.join(" → ") : "";
}

function drawWords(sheet: Sheet, text: string, route: string, flight: Flight, progress: number): void {
  const { pen, layout: { fontSize, labelSize }, shot: { palette } } = sheet;
  const wrap = (part: string): Block =>
    sheet.wrap(part, { fontSize, width: 22, padding: { x: 0.6, y: 0.25 } });
  const fits = (part: string): boolean => wrap(part).lines.length <= MOST_LINES;
  const block = wrap(fits(text) ? text : pageText(text, turnPage(text, progress, fits)));
  const heading = route ? sheet.wrap(route, { fontSize: labelSize, width: 26, isBold: true }) : undefined;
  const size = {
    width: Math.max(block.width, heading?.width ?? 0),
    height: block.height + (heading?.height ?? 0),
  };
  const middle = pointAt(flight, 0.5);
  const { x, y } = sheet.toPicture({ x: middle.x, y: Math.min(middle.y - ENVELOPE_WIDTH / 3, flight.top) });
  const step = size.height + fontSize / 2;
  const plate = sheet.place(size, [-0.5, -1.5, 1, 2].map((steps) => ({ x, y: y + steps * step - 2 })));
  sheet.plate(plate, fontSize * 0.4);
  pen.strokeStyle = palette.accent;
  pen.lineWidth = fontSize / 10;
  pen.stroke();
  const top = plate.bottom - block.height;
  if (heading) sheet.write(heading, { ...plate, top: plate.top + fontSize / 2, bottom: top });
  sheet.write(block, { ...plate, top });
}

export function drawMessage(sheet: Sheet, action: SendAction, task: Task<Flight>): void {
  const { pen, state, shot: { alpha, palette } } = sheet;
  const flight = task.state as Flight;
  const { leaves, arrives, start, end } = flight;
  const time = task.elapsed - 1 + alpha;
  const isLost = action.variant === "lost";
  const fraction = fractionAt(flight, time);
  const at = (along: number): Vec => sheet.toPicture(pointAt(flight, along));
  const way = (to: number): Vec[] =>
    Array.from({ length: SEGMENTS + 1 }, (_, step) => at(lerp(0.04, to, step / SEGMENTS)));

  const last = isLost ? LOST_AT : 0.94;
  const isDashed = action.variant === "dashed";
  pen.globalAlpha = 0.25 * smoothstep(time / leaves);
  if (fraction < last) sheet.arrow(way(0.94), palette.accent, { isDashed });
  pen.globalAlpha = 1;
  if (fraction > 0.04) {
    sheet.arrow(way(Math.min(fraction, last)), palette.accent, {
      isDashed,
      hasHead: !isLost && fraction >= last,
    });
  }

  const direction = flight.loop || Math.sign(end.x - start.x);
  if (isLost && fraction > LOST_AT) {
    const fall = clamp((time - lerp(leaves, arrives, LOST_AT)) / 36, 0, 1);
    const { x, y } = pointAt(flight, LOST_AT);
    const fallen = sheet.toPicture({ x: x + direction * 220 * fall, y: y + 700 * fall * fall });
    drawEnvelope(sheet, fallen, direction * fall * 3, smoothstep(4 - 4 * fall));
    drawCross(sheet, at(LOST_AT));
  } else {
    const holder = state.byId.get(
      (time < leaves ? action.from : time > arrives && (action.to ?? action.from)) || "",
    );
    const isHeld = holder?.type === "actor";
    const point = isHeld
      ? sheet.toPicture(handOf(holder.motion, buildOf(holder.figure), freeHand(holder)))
      : at(fraction);
    const scale = smoothstep(time / 8) * smoothstep((arrives + (isHeld ? 32 : 8) - time) / 8);
    drawEnvelope(sheet, point, direction * (fraction - 0.5) * 0.7, scale);
  }
  const words = [action.number === undefined ? "" : `${action.number}.`, action.text].join(" ").trim();
  if (words) drawWords(sheet, words, routeOf(sheet, action, flight), flight, task.elapsed / task.ticks);
}
