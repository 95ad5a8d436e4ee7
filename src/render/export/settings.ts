// Checks the size, colours and timing of a picture or a film, and fills in their defaults.

import { readColor } from "../../format/color.ts";
import { MAX_SECONDS, MEGABYTE } from "../../format/limits.ts";
import { StkError } from "../../format/problem.ts";
import type { Size } from "../camera.ts";
import type { Subject } from "./subject.ts";

/** Pixels. Safari refuses a canvas of more than 4096 × 4096; a GIF's frames are packed on the page's own thread. */
export const MAX_SIDE = { svg: 16384, html: 16384, png: 4096, webm: 4096, mp4: 4096, gif: 2048 } as const;
/** Browsers slow a GIF down if a frame lasts under two hundredths of a second. */
export const FRAME_RATES = {
  gif: { default: 25, max: 50 },
  webm: { default: 30, max: 120 },
  mp4: { default: 30, max: 120 },
} as const;
/** Seconds. */
export const MAX_FILM_SECONDS = 600;
export const MAX_SHEET_FRAMES = 400;
/** Of an SVG sheet, where each frame holds all of its shapes and pictures. */
export const MAX_SHEET_BYTES = 64 * MEGABYTE;

export type Format = keyof typeof MAX_SIDE;
export type FilmFormat = keyof typeof FRAME_RATES;

export function isFilm(format: string): format is FilmFormat {
  return Object.hasOwn(FRAME_RATES, format);
}

export function isStill(format: Format): boolean {
  return format === "png" || format === "svg";
}

export function refuse(name: string, expected: string, found: unknown): never {
  const shown = typeof found === "string" ? JSON.stringify(found.slice(0, 60)) : String(found);
  throw new StkError(`expected ${expected}, found ${shown}`, { path: name });
}

export function checkCount(name: string, value: number | undefined, max: number): void {
  if (value === undefined || Number.isInteger(value) && value >= 1 && value <= max) return;
  refuse(name, `a whole number from 1 to ${max}`, value);
}

/** For a picture that is no comic. */
export function refuseColumns({ columns }: { columns?: number }): void {
  if (columns !== undefined) throw new StkError("applies only to a comic", { path: "columns" });
}

export function checkTime(name: string, value: number | undefined): void {
  if (value === undefined || typeof value === "number" && value >= 0 && value <= MAX_SECONDS) return;
  refuse(name, `seconds from 0 to ${MAX_SECONDS}`, value);
}

export function checkColor(name: string, text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  return typeof text === "string" && readColor(text) || refuse(name, "a colour", text);
}

export function frameRate(format: FilmFormat, fps: number = FRAME_RATES[format].default): number {
  const { max } = FRAME_RATES[format];
  if (typeof fps === "number" && fps >= 1 && fps <= max) return fps;
  return refuse("fps", `a number from 1 to ${max} for ${format}`, fps);
}

/** A side that is not given follows from the other, with the aspect ratio of the scene's `view`. */
export function pictureSize(
  { scene: { view }, isFigure }: Subject,
  format: Format,
  { width, height }: Partial<Size>,
  defaultWidth: number = isFigure ? 400 : 800,
): Size {
  const max = MAX_SIDE[format];
  checkCount("width", width, max);
  checkCount("height", height, max);
  const aspectRatio = view ? view.width / view.height : isFigure ? 1 : 2;
  const across = width ??
    Math.max(1, Math.round(height ? height * aspectRatio : Math.min(defaultWidth, max * aspectRatio)));
  const down = height ?? Math.max(1, Math.round(across / aspectRatio));
  if (Math.max(across, down) > max) {
    throw new StkError(
      `the picture would be ${across} × ${down}, and the limit for ${format} is ${max} a side`,
      {
        path: width ? "width" : "height",
      },
    );
  }
  // H.264 keeps one colour for each square of four pixels.
  const fit = (side: number): number => format === "mp4" ? side + side % 2 : side;
  return { width: fit(across), height: fit(down) };
}
