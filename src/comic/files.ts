// A comic as an SVG document, or on a canvas.

import type { Work } from "../engine/slices.ts";
import type { Recording } from "../engine/survey.ts";
import type { Problem } from "../format/problem.ts";
import type { Box } from "../math/box.ts";
import type { Size } from "../render/camera.ts";
import { MAX_SIDE } from "../render/export/settings.ts";
import type { Palette, Pen } from "../render/pen.ts";
import { type SvgFonts, SvgPen } from "../render/svg-pen.ts";
import { type Comic, layOutComic } from "./comic.ts";
import { measureWith } from "./lettering.ts";
import { checkPageOptions, drawPage, type PageOptions, planPage, traceBox } from "./page.ts";
import { readingOf } from "./reading.ts";

export interface ComicSettings extends PageOptions {
  palette: Palette;
  /** Of the gutters. Default: none. */
  background?: string;
  onWarning?(warning: Problem): void;
}

function* layOut(recording: Recording, settings: ComicSettings, maxSide: number, ruler: Pen): Work<Comic> {
  checkPageOptions(settings, maxSide);
  const comic = yield* layOutComic(recording, measureWith(ruler, settings.palette));
  for (const warning of comic.warnings) settings.onWarning?.(warning);
  return comic;
}

export function* comicSvg(recording: Recording, settings: ComicSettings, fonts?: SvgFonts): Work<string> {
  const { palette, background } = settings;
  const comic = yield* layOut(recording, settings, MAX_SIDE.svg, new SvgPen(fonts));
  const page = planPage(comic, settings);
  const pen = new SvgPen(fonts);
  yield* drawPage(pen, page, palette, background);
  const lines = readingOf(comic).flat().map(({ before, beat, after }) =>
    before + (beat.words?.text ?? "") + after
  );
  return pen.toSvg(page.width, page.height, recording.scene.title, lines.join("\n"));
}

/** Gives the pen that it drew with. `createPen` is first asked for a tiny one, to measure text. */
export function* drawComic<Canvas extends Pen & { clip(): void }>(
  recording: Recording,
  settings: ComicSettings,
  maxSide: number,
  createPen: (size: Size) => Canvas,
): Work<Canvas> {
  const { palette, background } = settings;
  const comic = yield* layOut(recording, settings, maxSide, createPen({ width: 1, height: 1 }));
  const page = planPage(comic, settings, maxSide);
  const pen = createPen(page);
  const within = (box: Box, draw: () => void): void => {
    pen.save();
    traceBox(pen, box);
    pen.clip();
    draw();
    pen.restore();
  };
  yield* drawPage(Object.assign(pen, { within }), page, palette, background);
  return pen;
}
