// Makes a file of a scene or a figure. Each encoder loads when its format is first asked for.

import { StkError } from "../../src/format/problem.ts";
import { nearestName } from "../../src/format/suggest.ts";
import { lazy } from "../../src/lazy.ts";
import { toSeconds, toTicks } from "../../src/math/ticks.ts";
import type { Size } from "../../src/render/camera.ts";
import { planFilm } from "../../src/render/export/film.ts";
import { FrameRenderer, type PictureSettings } from "../../src/render/export/frame-renderer.ts";
import {
  checkTime,
  frameRate,
  isFilm,
  isStill,
  MAX_SIDE,
  pictureSize,
  refuse,
  refuseColumns,
} from "../../src/render/export/settings.ts";
import type { Subject } from "../../src/render/export/subject.ts";
import type { Palette } from "../../src/render/pen.ts";
import { legiblePalette, opacityOf, readCssColor } from "./colors.ts";
import { embedFonts, loadFonts } from "./fonts.ts";
import type { ExportFormat, ExportOptions } from "./options.ts";
import { TaskRunner } from "./task-runner.ts";

/** What there is to export, as it was at one moment. */
export interface ExportSource {
  subject: Subject;
  palette: Palette;
  /** Seconds: the moment of a still, unless `from` is given. */
  time: number;
  /** The URL against which the scene's figure URLs are resolved. */
  baseUrl?: string;
}

const loadSvg = lazy(() => import("../../src/render/export/svg.ts"));
const loadComic = lazy(() => import("../../src/comic/files.ts"));
const loadGif = lazy(() => import("../../src/render/export/gif.ts"));
const loadVideo = lazy(() => import("./video.ts"));
const loadHtml = lazy(() => import("./html.ts"));

const OPTION_NAMES = [
  "width",
  "height",
  "fps",
  "from",
  "to",
  "background",
  "ink",
  "signal",
  "onProgress",
  "comic",
  "columns",
];

function checkRequest(format: ExportFormat, options: ExportOptions): void {
  const formats = Object.keys(MAX_SIDE);
  if (!formats.includes(format)) refuse("format", `one of ${formats.join(", ")}`, format);
  if (typeof options !== "object" || !options) refuse("options", "an object", options);
  const unknown = Object.keys(options).find((name) => !OPTION_NAMES.includes(name));
  if (unknown) {
    const likely = nearestName(unknown, OPTION_NAMES, 2);
    const hint = likely ? `did you mean "${likely}"?` : `the options are ${OPTION_NAMES.join(", ")}`;
    throw new StkError(`unknown option; ${hint}`, { path: unknown });
  }
  const { signal, onProgress, from, to } = options;
  // Not `instanceof`, since it may come from another frame.
  if (signal && typeof signal.throwIfAborted !== "function") refuse("signal", "an AbortSignal", signal);
  if (onProgress && typeof onProgress !== "function") refuse("onProgress", "a function", onProgress);
  checkTime("from", from);
  checkTime("to", to);
  if (!options.comic) refuseColumns(options);
  else if (!isStill(format)) refuse("format", "png or svg for a comic", format);
}

function resolveColors(
  palette: Palette,
  format: ExportFormat,
  options: ExportOptions,
): Pick<PictureSettings, "palette" | "background"> {
  const given = readCssColor("background", options.background);
  const colors = legiblePalette(palette, given, readCssColor("ink", options.ink));
  return {
    palette: colors,
    background: given ?? (isStill(format) ? undefined : colors.paper),
  };
}

export function resolveSettings(
  { subject, palette }: ExportSource,
  format: ExportFormat,
  options: ExportOptions,
): PictureSettings {
  return { ...resolveColors(palette, format, options), ...pictureSize(subject, format, options) };
}

function createPen({ width, height }: Size, willReadFrequently = false): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently });
  if (!pen) {
    throw new StkError(`the browser has no room for a picture of ${width} × ${height}`, { path: "width" });
  }
  return pen;
}

async function toPng({ canvas }: CanvasRenderingContext2D): Promise<Blob> {
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) {
    throw new StkError("The browser could not make a PNG of this size. Export a smaller one, or an SVG.");
  }
  return png;
}

/** For the dialog's preview too. */
export async function paintComic(
  source: ExportSource,
  options: ExportOptions,
  runner: TaskRunner,
): Promise<CanvasRenderingContext2D> {
  const settings = { ...options, ...resolveColors(source.palette, "png", options) };
  const [{ drawComic }] = await Promise.all([loadComic(), loadFonts(source)]);
  return runner.run(drawComic(source.subject, settings, MAX_SIDE.png, createPen));
}

async function encodeComic(
  source: ExportSource,
  format: ExportFormat,
  options: ExportOptions,
  runner: TaskRunner,
): Promise<Blob> {
  if (format === "png") return toPng(await paintComic(source, options, runner));
  const settings = { ...options, ...resolveColors(source.palette, format, options) };
  const [{ comicSvg }, fonts] = await Promise.all([loadComic(), loadFonts(source).then(embedFonts)]);
  return new Blob([await runner.run(comicSvg(source.subject, settings, fonts))], { type: "image/svg+xml" });
}

async function encode(
  source: ExportSource,
  format: ExportFormat,
  options: ExportOptions,
  runner: TaskRunner,
): Promise<Blob> {
  const settings = resolveSettings(source, format, options);
  if (format === "mp4" && opacityOf(settings.background) < 1) {
    throw new StkError("MP4 has no transparency: give an opaque colour, or export WebM or GIF", {
      path: "background",
    });
  }
  const renderer = new FrameRenderer(source.subject, settings);
  const faces = await loadFonts(source);
  if (format === "html") {
    return (await loadHtml()).writePage(renderer, options, runner, await embedFonts(faces), source.baseUrl);
  }
  if (isFilm(format)) {
    const film = await runner.run(planFilm(renderer, frameRate(format, options.fps), options));
    const pen = createPen(settings, format === "gif" || opacityOf(settings.background) < 1);
    if (format !== "gif") return (await loadVideo()).encodeVideo(film, format, pen, runner);
    return new Blob(await runner.run((await loadGif()).encodeGif(film, pen, runner.report)), {
      type: "image/gif",
    });
  }
  await runner.run(renderer.seek(toSeconds(toTicks(options.from ?? source.time))));
  if (format === "svg") {
    const svg = (await loadSvg()).stillSvg(renderer, undefined, await embedFonts(faces));
    return new Blob([svg], { type: "image/svg+xml" });
  }
  const pen = createPen(settings);
  renderer.draw(pen);
  return toPng(pen);
}

export async function exportFile(
  source: ExportSource,
  format: ExportFormat,
  options: ExportOptions = {},
): Promise<Blob> {
  checkRequest(format, options);
  const runner = new TaskRunner(options);
  runner.report(0);
  const file = await (options.comic ? encodeComic : encode)(source, format, { ...options }, runner);
  runner.report(1);
  return file;
}
