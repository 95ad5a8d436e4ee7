// Draws a figure, a scene or a run as an SVG document: one still, or a contact sheet. No DOM.

import { inSlices } from "../engine/slices.ts";
import { FEATURES } from "../features/index.ts";
import type { Figure } from "../format/figure.ts";
import { isFigure } from "../format/is-figure.ts";
import { readFigure } from "../format/read-figure.ts";
import type { ReaderInput } from "../format/read-json.ts";
import type { Scene } from "../format/scene.ts";
import { lazy } from "../lazy.ts";
import { toSeconds, toTicks } from "../math/ticks.ts";
import { FrameRenderer, type PictureSettings } from "../render/export/frame-renderer.ts";
import {
  checkColor,
  checkCount,
  checkTime,
  type Format,
  MAX_SHEET_FRAMES,
  pictureSize,
  refuseColumns,
} from "../render/export/settings.ts";
import { SHEET_FRAME_WIDTH } from "../render/export/sheet.ts";
import { figureSubject, type Subject } from "../render/export/subject.ts";
import { sheetSvg, stillSvg } from "../render/export/svg.ts";
import { PLAIN_PALETTE } from "../render/pen.ts";
import { createRun, runBehind, type SceneRun, type SceneRunOptions } from "./create-run.ts";

const loadComic = lazy(() => import("../comic/files.ts"));

export interface RenderOptions extends Pick<SceneRunOptions, "loadFigure" | "loadPicture" | "onWarning"> {
  /** Seconds. Default: 0, or a run's present time. For a sheet it is the last frame's; default: the end. */
  at?: number;
  /** Makes a contact sheet of this many frames, evenly spaced from 0. */
  sheet?: number;
  /** Lays the scene out as a comic, whose height follows from its `width`. */
  comic?: boolean;
  /** A comic's panels in a row. Default: up to 3. */
  columns?: number;
  /** Of the picture, or of each frame of a sheet, in pixels. */
  width?: number;
  height?: number;
  /** CSS colours. The background is transparent unless given. */
  background?: string;
  ink?: string;
  /** What bubbles and signs are filled with. */
  paper?: string;
  /** A CSS font family, for speech and signs. */
  font?: string;
}

/** Checks the options, and fills in the size and colours of a picture that has no page to take them from. */
export function resolveSettings(subject: Subject, format: Format, options: RenderOptions): PictureSettings {
  checkCount("sheet", options.sheet, MAX_SHEET_FRAMES);
  checkTime("at", options.at);
  refuseColumns(options);
  return {
    ...pictureSize(subject, format, options, options.sheet && SHEET_FRAME_WIDTH),
    ...resolveColors(options),
  };
}

export function resolveColors(options: RenderOptions): Pick<PictureSettings, "background" | "palette"> {
  return {
    background: checkColor("background", options.background),
    palette: {
      ...PLAIN_PALETTE,
      ink: checkColor("ink", options.ink) ?? PLAIN_PALETTE.ink,
      paper: checkColor("paper", options.paper) ?? PLAIN_PALETTE.paper,
      font: options.font ?? PLAIN_PALETTE.font,
    },
  };
}

export async function drawSubjectSvg(subject: Subject, options: RenderOptions): Promise<string> {
  const { at, sheet, comic } = options;
  if (comic) {
    return inSlices((await loadComic()).comicSvg(subject, { ...options, ...resolveColors(options) }));
  }
  const settings = resolveSettings(subject, "svg", options);
  if (sheet) {
    return inSlices(
      sheetSvg(
        new FrameRenderer(subject, { ...settings, background: undefined }),
        sheet,
        at,
        settings.background,
      ),
    );
  }
  const renderer = new FrameRenderer(subject, settings);
  await inSlices(renderer.seek(toSeconds(toTicks(at ?? 0))));
  return stillSvg(renderer);
}

async function readSubject(input: ReaderInput, options: RenderOptions): Promise<Subject> {
  if (!await isFigure(input)) return runBehind(await createRun(input, options))!;
  const { value, warnings } = await readFigure(input);
  for (const warning of warnings) options.onWarning?.(warning);
  return figureSubject(FEATURES, value);
}

/** Takes what the readers take, or a run, which it leaves as it was. It rejects with an StkError. */
export async function renderSvg(
  input: Figure | Scene | SceneRun | ReaderInput,
  options: RenderOptions = {},
): Promise<string> {
  const run = typeof input === "object" && runBehind(input);
  if (!run || options.comic || options.sheet !== undefined || options.at !== undefined) {
    return drawSubjectSvg(run || await readSubject(input, options), options);
  }
  // A run that was edited on the way is not where a replay would be.
  const renderer = new FrameRenderer(run, resolveSettings(run, "svg", options));
  await inSlices(renderer.survey());
  return stillSvg(renderer, run);
}
