// The frames of a film: how many there are, when each is, and the surface that they are drawn on.

import type { Work } from "../../engine/slices.ts";
import { StkError } from "../../format/problem.ts";
import type { Pen } from "../pen.ts";
import type { Reel } from "./reel.ts";
import { checkTime, LONGEST_FILM } from "./settings.ts";
import type { Span } from "./span.ts";

/** A browser's 2D context, or a server-side one. */
export interface PixelPen extends Pen {
  clearRect(x: number, y: number, width: number, height: number): void;
  getImageData(x: number, y: number, width: number, height: number): { data: Uint8ClampedArray };
}

export interface Film {
  reel: Reel;
  fps: number;
  /** Seconds. */
  from: number;
  frames: number;
}

/** Fills in either end from the subject. */
export function* chooseSpan(reel: Reel, given: Partial<Span>): Work<Span> {
  checkTime("from", given.from);
  checkTime("to", given.to);
  const whole = given.to === undefined ? yield* reel.span() : { from: 0, to: given.to };
  const { from = whole.from } = given;
  // A figure's loop is as good from any moment.
  const to = given.to ?? (reel.subject.isFigure ? from + whole.to - whole.from : whole.to);
  if (from < to || !from && given.to === undefined) return { from, to };
  const end = given.to === undefined ? `the scene's end at ${+to.toFixed(2)}` : `the chosen end at ${to}`;
  throw new StkError(`${from} seconds is not before ${end}`, { path: "from" });
}

export function* planFilm(reel: Reel, fps: number, given: Partial<Span>): Work<Film> {
  const { from, to } = yield* chooseSpan(reel, given);
  if (to - from > LONGEST_FILM) {
    throw new StkError(
      `the film would last ${+(to - from).toFixed(2)} seconds, and the limit is ${LONGEST_FILM}`,
      {
        path: "to",
      },
    );
  }
  return { reel, fps, from, frames: Math.max(1, Math.round((to - from) * fps)) };
}

/** Draws a frame over the one before. Ask for them in rising order, starting from 0. */
export function* drawFrame({ reel, fps, from }: Film, frame: number, pen: PixelPen): Work {
  yield* frame ? reel.playTo(from + frame / fps) : reel.cutTo(from);
  pen.clearRect(0, 0, reel.look.width, reel.look.height);
  reel.draw(pen);
  yield;
}
