// The frames of a film: how many there are, when each is, and the surface that they are drawn on.

import type { Work } from "../../engine/slices.ts";
import { StkError } from "../../format/problem.ts";
import type { Pen } from "../pen.ts";
import type { FrameRenderer } from "./frame-renderer.ts";
import { checkTime, MAX_FILM_SECONDS } from "./settings.ts";
import type { TimeRange } from "./time-range.ts";

/** A browser's 2D context, or a server-side one. */
export interface PixelPen extends Pen {
  clearRect(x: number, y: number, width: number, height: number): void;
  getImageData(x: number, y: number, width: number, height: number): { data: Uint8ClampedArray };
}

export interface Film {
  renderer: FrameRenderer;
  fps: number;
  /** Seconds. */
  from: number;
  frames: number;
}

/** Fills in either end from the subject. */
export function* resolveRange(renderer: FrameRenderer, given: Partial<TimeRange>): Work<TimeRange> {
  checkTime("from", given.from);
  checkTime("to", given.to);
  const whole = given.to === undefined ? yield* renderer.range() : { from: 0, to: given.to };
  const { from = whole.from } = given;
  // A figure's loop can start at any time, and keeps its length.
  const to = given.to ?? (renderer.subject.isFigure ? from + whole.to - whole.from : whole.to);
  if (from < to || !from && given.to === undefined) return { from, to };
  const end = given.to === undefined ? `the scene's end at ${+to.toFixed(2)}` : `the chosen end at ${to}`;
  throw new StkError(`${from} seconds is not before ${end}`, { path: "from" });
}

export function* planFilm(renderer: FrameRenderer, fps: number, given: Partial<TimeRange>): Work<Film> {
  const { from, to } = yield* resolveRange(renderer, given);
  if (to - from > MAX_FILM_SECONDS) {
    throw new StkError(
      `the film would last ${+(to - from).toFixed(2)} seconds, and the limit is ${MAX_FILM_SECONDS}`,
      {
        path: "to",
      },
    );
  }
  return { renderer, fps, from, frames: Math.max(1, Math.round((to - from) * fps)) };
}

/** Draws a frame over the one before. Ask for them in rising order, starting from 0. */
export function* drawFrame({ renderer, fps, from }: Film, frame: number, pen: PixelPen): Work {
  yield* frame ? renderer.advanceTo(from + frame / fps) : renderer.seek(from);
  pen.clearRect(0, 0, renderer.settings.width, renderer.settings.height);
  renderer.draw(pen);
  yield;
}
