// PNG and GIF for `stk render`, drawn with a canvas package that the user may or may not have installed.

import { Buffer } from "node:buffer";
import { setImmediate } from "node:timers";
import { drawComic } from "../comic/files.ts";
import { type RenderOptions, resolveColors, resolveSettings } from "../core/render-svg.ts";
import type { Picture } from "../engine/figures.ts";
import { inSlices, type Work } from "../engine/slices.ts";
import { StkError, toProblem } from "../format/problem.ts";
import { toSeconds, toTicks } from "../math/ticks.ts";
import { type PixelPen, planFilm } from "../render/export/film.ts";
import { FrameRenderer, type PictureSettings } from "../render/export/frame-renderer.ts";
import { encodeGif } from "../render/export/gif.ts";
import { frameRate, MAX_SIDE } from "../render/export/settings.ts";
import { drawSheet, sheetSize } from "../render/export/sheet.ts";
import type { Subject } from "../render/export/subject.ts";
import type { TimeRange } from "../render/export/time-range.ts";
import { fillBackground } from "../render/still.ts";
import { Canvases, type CanvasPackage } from "./canvases.ts";

export interface RasterOptions extends RenderOptions, Partial<TimeRange> {
  fps?: number;
}

/** The package knows no generic families, and takes missing letters only from the fonts that it is told. */
const USUAL_FONTS = [
  ...["Helvetica Neue", "Segoe UI", "Noto Sans", "DejaVu Sans", "Liberation Sans", "Arial"],
  ...["Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji"],
  ...["PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", "Noto Sans Arabic", "Noto Sans Hebrew"],
];

async function loadCanvas(): Promise<CanvasPackage> {
  try {
    return await import("@napi-rs/canvas");
  } catch (error) {
    const [cause] = toProblem(error).message.split("\n");
    throw new StkError(
      "PNG and GIF need the optional package @napi-rs/canvas. Add it with `npm install -D @napi-rs/canvas` or " +
        `\`deno add -D npm:@napi-rs/canvas\`, or write an .svg, which needs nothing. (${cause})`,
    );
  }
}

function withFonts<Settings extends Pick<PictureSettings, "palette">>(
  settings: Settings,
  { GlobalFonts }: CanvasPackage,
  wanted?: string,
): Settings {
  if (wanted && !GlobalFonts.has(wanted)) {
    throw new StkError(`no font named "${wanted}" is installed`, { path: "font" });
  }
  const families = [...wanted ? [wanted] : [], ...USUAL_FONTS.filter((name) => GlobalFonts.has(name))];
  const font = [...families.map((name) => JSON.stringify(name)), "sans-serif"].join(", ");
  return { ...settings, palette: { ...settings.palette, font } };
}

/** The package rasterizes an SVG once, at the size that it is given. */
const SVG_SIDE = 1024;

/** Decodes the props' pictures. */
async function withImages(subject: Subject, { loadImage }: CanvasPackage): Promise<Subject> {
  const pictures = new Map<string, Picture>();
  for (const [url, { href }] of subject.cast.pictures ?? []) {
    const image = await loadImage(await (await fetch(href)).arrayBuffer()).catch(() => {
      throw new StkError(`The picture "${url.slice(0, 60)}" is damaged.`);
    });
    const zoom = href.startsWith("data:image/svg") ? SVG_SIDE / Math.max(image.width, image.height) : 1;
    Object.assign(image, { width: image.width * zoom, height: image.height * zoom });
    pictures.set(url, Object.freeze({ href, image }));
  }
  return { ...subject, cast: Object.assign(new Map(subject.cast), { pictures }) };
}

/** Draws with the package's canvases and fonts, and then warns of any character that those lack. */
async function rasterize<Settings extends Pick<PictureSettings, "palette">>(
  subject: Subject,
  plainSettings: Settings,
  { font, onWarning }: RasterOptions,
  draw: (subject: Subject, settings: Settings, createPen: Canvases["createPen"]) => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const library = await loadCanvas();
  const settings = withFonts(plainSettings, library, font);
  const canvases = new Canvases(library);
  const file = await draw(await withImages(subject, library), settings, canvases.createPen);
  const warning = canvases.missingCharacters(settings.palette.font);
  if (warning) onWarning?.(warning);
  return file;
}

function drawComicPng(subject: Subject, options: RasterOptions): Promise<Uint8Array> {
  const plainSettings = { ...options, ...resolveColors(options) };
  return rasterize(subject, plainSettings, options, async (loaded, settings, createPen) => {
    const { canvas } = await inSlices(drawComic(loaded, settings, MAX_SIDE.svg, createPen));
    return canvas.encode("png");
  });
}

export async function drawPng(subject: Subject, options: RasterOptions): Promise<Uint8Array> {
  if (options.comic) return drawComicPng(subject, options);
  const { at, sheet } = options;
  const plainSettings = resolveSettings(subject, "png", options);
  const { width, height } = sheet ? sheetSize(plainSettings, sheet) : plainSettings;
  return await rasterize(subject, plainSettings, options, async (loaded, settings, createPen) => {
    const pen = createPen({ width, height });
    const renderer = new FrameRenderer(loaded, { ...settings, background: undefined });
    fillBackground(pen as PixelPen, { width, height }, settings.background);
    if (sheet) {
      await inSlices(drawSheet(pen as PixelPen, renderer, { frames: sheet, until: at }, ({ x, y }) => {
        pen.save();
        pen.translate(x, y);
        pen.beginPath();
        pen.rect(0, 0, settings.width, settings.height);
        pen.clip();
        renderer.draw(pen as PixelPen);
        pen.restore();
      }));
    } else {
      await inSlices(renderer.seek(toSeconds(toTicks(at ?? 0))));
      renderer.draw(pen as PixelPen);
    }
    return pen.canvas.encode("png");
  });
}

/** The pixels of past frames are freed only when the event loop gets a turn. */
function withTurns<Result>(work: Work<Result>): Promise<Result> {
  return inSlices(work, { now: Date.now, pause: () => new Promise((resolve) => setImmediate(resolve)) });
}

export async function drawGif(subject: Subject, options: RasterOptions): Promise<Uint8Array> {
  const plainSettings = resolveSettings(subject, "gif", options);
  // A GIF has no half-clear pixels, so edges are smooth only on a background.
  plainSettings.background ??= plainSettings.palette.paper;
  const fps = frameRate("gif", options.fps);
  return await rasterize(subject, plainSettings, options, async (loaded, settings, createPen) => {
    const film = await inSlices(planFilm(new FrameRenderer(loaded, settings), fps, options));
    return Buffer.concat(await withTurns(encodeGif(film, createPen(settings) as PixelPen)));
  });
}
