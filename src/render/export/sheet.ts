// A contact sheet: evenly spaced stills in rows, each over its time.

import type { Work } from "../../engine/slices.ts";
import { StkError } from "../../format/problem.ts";
import { toSeconds, toTicks } from "../../math/ticks.ts";
import type { Vec } from "../../math/vec.ts";
import type { Size } from "../camera.ts";
import { exactClock } from "../clock-text.ts";
import type { Pen } from "../pen.ts";
import type { FrameRenderer } from "./frame-renderer.ts";
import { MAX_SIDE } from "./settings.ts";

const CAPTION_HEIGHT = 22;
/** The usual width of each frame, in pixels. */
export const SHEET_FRAME_WIDTH = 400;

function columnsOf(frames: number): number {
  return Math.ceil(Math.sqrt(frames));
}

/** It refuses a sheet that is too large. */
export function sheetSize(frame: Size, frames: number): Size {
  const columns = columnsOf(frames);
  const width = columns * frame.width;
  const height = Math.ceil(frames / columns) * (frame.height + CAPTION_HEIGHT);
  if (Math.max(width, height) > MAX_SIDE.svg) {
    throw new StkError(`the sheet would be ${width} × ${height}, and the limit is ${MAX_SIDE.svg} a side`);
  }
  return { width, height };
}

/** Draws the captions and the grid. `place` puts the renderer's present picture, clipped, at a corner. */
export function* drawSheet(
  pen: Pen,
  renderer: FrameRenderer,
  { frames, until }: { frames: number; until?: number },
  place: (corner: Vec) => void,
): Work {
  const { width, height, palette } = renderer.settings;
  const last = toTicks(until ?? (yield* renderer.range()).to);
  const columns = columnsOf(frames);
  for (let frame = 0; frame < frames; frame++) {
    const tick = frames > 1 ? Math.round(last * frame / (frames - 1)) : last;
    const x = frame % columns * width;
    const y = Math.floor(frame / columns) * (height + CAPTION_HEIGHT);
    yield* renderer.seek(toSeconds(tick));
    place({ x, y });
    pen.save();
    pen.fillStyle = pen.strokeStyle = palette.ink;
    pen.font = "12px monospace";
    pen.fillText(exactClock(tick), x + 8, y + height + 13);
    pen.globalAlpha = 0.2;
    pen.beginPath();
    pen.rect(x, y, width, height + CAPTION_HEIGHT);
    pen.stroke();
    pen.restore();
  }
}
