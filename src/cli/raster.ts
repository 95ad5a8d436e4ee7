// PNG and GIF for `stk render`, drawn with a canvas package that the user may or may not have installed.

import { Buffer } from "node:buffer";
import { setImmediate } from "node:timers";
import { chooseLook, type RenderOptions } from "../core/render-svg.ts";
import { inSlices, type Work } from "../engine/slices.ts";
import { StkError, toProblem } from "../format/problem.ts";
import { toSeconds, toTicks } from "../math/ticks.ts";
import { type PixelPen, planFilm } from "../render/export/film.ts";
import { filmGif } from "../render/export/gif.ts";
import { type Look, Reel } from "../render/export/reel.ts";
import { frameRate, LARGEST_SIDE } from "../render/export/settings.ts";
import { drawSheet, sheetSize } from "../render/export/sheet.ts";
import type { Span } from "../render/export/span.ts";
import type { Subject } from "../render/export/subject.ts";
import { fillBackground } from "../render/still.ts";

export interface RasterOptions extends RenderOptions, Partial<Span> {
  fps?: number;
}

type CanvasPackage = typeof import("@napi-rs/canvas");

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

function withFonts(look: Look, { GlobalFonts }: CanvasPackage, wanted?: string): Look {
  if (wanted && !GlobalFonts.has(wanted)) {
    throw new StkError(`no font named "${wanted}" is installed`, { path: "font" });
  }
  const families = [...wanted ? [wanted] : [], ...USUAL_FONTS.filter((name) => GlobalFonts.has(name))];
  const font = [...families.map((name) => JSON.stringify(name)), "sans-serif"].join(", ");
  return { ...look, palette: { ...look.palette, font } };
}

export async function drawPng(subject: Subject, options: RasterOptions): Promise<Uint8Array> {
  const { at, sheet } = options;
  const plainLook = chooseLook(subject, "png", options);
  const { width, height } = sheet ? sheetSize(plainLook, sheet) : plainLook;
  if (Math.max(width, height) > LARGEST_SIDE.svg) {
    throw new StkError(
      `the sheet would be ${width} × ${height}, and the limit is ${LARGEST_SIDE.svg} a side`,
    );
  }
  const library = await loadCanvas();
  const look = withFonts(plainLook, library, options.font);
  const canvas = library.createCanvas(width, height);
  const pen = canvas.getContext("2d");
  const reel = new Reel(subject, { ...look, background: undefined });
  fillBackground(pen as PixelPen, { width, height }, look.background);
  if (sheet) {
    await inSlices(drawSheet(pen as PixelPen, reel, { frames: sheet, until: at }, ({ x, y }) => {
      pen.save();
      pen.translate(x, y);
      pen.beginPath();
      pen.rect(0, 0, look.width, look.height);
      pen.clip();
      reel.draw(pen as PixelPen);
      pen.restore();
    }));
  } else {
    await inSlices(reel.cutTo(toSeconds(toTicks(at ?? 0))));
    reel.draw(pen as PixelPen);
  }
  return await canvas.encode("png");
}

/** The pixels of past frames are freed only when the event loop gets a turn. */
function withTurns<Result>(work: Work<Result>): Promise<Result> {
  return inSlices(work, { now: Date.now, pause: () => new Promise((resolve) => setImmediate(resolve)) });
}

export async function drawGif(subject: Subject, options: RasterOptions): Promise<Uint8Array> {
  const plainLook = chooseLook(subject, "gif", options);
  // A GIF has no half-clear pixels, so edges are smooth only on a background.
  plainLook.background ??= plainLook.palette.paper;
  const fps = frameRate("gif", options.fps);
  const library = await loadCanvas();
  const look = withFonts(plainLook, library, options.font);
  const film = await inSlices(planFilm(new Reel(subject, look), fps, options));
  const pen = library.createCanvas(look.width, look.height).getContext("2d");
  return Buffer.concat(await withTurns(filmGif(film, pen as PixelPen)));
}
