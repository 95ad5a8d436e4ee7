// Draws a figure, a scene or a run as an SVG document: one still, or a contact sheet. No DOM.

import type { Figure } from "../format/figure.ts";
import { readColor } from "../format/color.ts";
import { MAX_SCENE_BYTES } from "../format/limits.ts";
import { StkError } from "../format/problem.ts";
import { isData, peek } from "../format/read-field.ts";
import { readFigure } from "../format/read-figure.ts";
import { type ReaderInput, readJson } from "../format/read-json.ts";
import { runReader } from "../format/reading.ts";
import type { Scene } from "../format/scene.ts";
import { toTicks } from "../math/ticks.ts";
import { createRun, runBehind, type SceneRun, type SceneRunOptions } from "../sim/create-run.ts";
import { Run } from "../sim/run.ts";
import { inSlices } from "../sim/slices.ts";
import { surveyScene } from "../sim/survey.ts";
import type { Size } from "./camera.ts";
import { exactClock } from "./clock-text.ts";
import { aimCamera, planFraming } from "./framing.ts";
import { type Palette, PLAIN_PALETTE } from "./pen.ts";
import { drawStill, fillBackground } from "./still.ts";
import { SvgPen } from "./svg-pen.ts";

export interface RenderOptions extends Pick<SceneRunOptions, "loadFigure" | "onWarning"> {
  /** Seconds. Default: 0, or a run's present time. For a sheet it is the last frame's; default: the end. */
  at?: number;
  /** Makes a contact sheet of this many frames, evenly spaced from 0. */
  sheet?: number;
  /** Of the picture, or of each frame of a sheet, in pixels. */
  width?: number;
  height?: number;
  /** CSS colours. The background is transparent unless given. */
  background?: string;
  ink?: string;
}

interface Still {
  tick: number;
  svg: string;
}

const MOST_FRAMES = 400;
const LARGEST_SIDE = 16384;
const CAPTION_HEIGHT = 22;

function checkCount(name: string, value: number | undefined, most: number): void {
  if (value === undefined || Number.isInteger(value) && value >= 1 && value <= most) return;
  throw new StkError(`expected a whole number from 1 to ${most}, found ${value}`, { path: name });
}

function checkColor(name: string, text: string | undefined): string | undefined {
  const color = text && readColor(text);
  if (text !== undefined && !color) throw new StkError(`"${text}" is not a colour`, { path: name });
  return color;
}

async function toRun(input: ReaderInput, options: RenderOptions): Promise<{ run: Run; isFigure: boolean }> {
  const given = typeof input === "object" && runBehind(input);
  if (given) return { run: given, isFigure: false };
  const { value: data } = await runReader((reading) => readJson(input, MAX_SCENE_BYTES, reading));
  const isFigure = isData(data) && !peek(data, "objects") &&
    !!(peek(data, "body_parts") ?? peek(data, "proportions"));
  if (!isFigure) return { run: runBehind(await createRun(input, options))!, isFigure };
  const { value: figure, warnings } = await readFigure(input);
  for (const warning of warnings) options.onWarning?.(warning);
  const scene = {
    figures: { figure },
    objects: [{ id: "figure", type: "actor", figure: "figure" }],
  };
  return { run: runBehind(await createRun(scene))!, isFigure };
}

/** Lays stills out in rows, each over its time. A nested <svg> clips what it holds. */
function joinSheet(
  stills: Still[],
  { width, height }: Size,
  { ink }: Palette,
  background?: string,
  title?: string,
): string {
  const rowHeight = height + CAPTION_HEIGHT;
  const columns = Math.ceil(Math.sqrt(stills.length));
  const size = { width: columns * width, height: Math.ceil(stills.length / columns) * rowHeight };
  const pen = new SvgPen();
  fillBackground(pen, size, background);
  pen.fillStyle = pen.strokeStyle = ink;
  pen.font = "12px monospace";
  pen.beginPath();
  const frames = stills.map(({ tick, svg }, index) => {
    const x = index % columns * width;
    const y = Math.floor(index / columns) * rowHeight;
    pen.fillText(exactClock(tick), x + 8, y + height + 13);
    pen.rect(x, y, width, rowHeight);
    return svg.replace("<svg", `<svg x="${x}" y="${y}"`);
  });
  pen.globalAlpha = 0.2;
  pen.stroke();
  return pen.toSvg(size.width, size.height, title).replace("</svg>", () => `${frames.join("")}</svg>`);
}

/** Takes what the readers take, or a run, which it leaves as it was. It rejects with an StkError. */
export async function renderSvg(
  input: Figure | Scene | SceneRun | ReaderInput,
  options: RenderOptions = {},
): Promise<string> {
  const { at, sheet } = options;
  checkCount("sheet", sheet, MOST_FRAMES);
  for (const side of ["width", "height"] as const) checkCount(side, options[side], LARGEST_SIDE);
  if (at !== undefined && !(at >= 0)) throw new StkError(`expected seconds, found ${at}`, { path: "at" });
  const background = checkColor("background", options.background);
  const palette = { ...PLAIN_PALETTE, ink: checkColor("ink", options.ink) ?? PLAIN_PALETTE.ink };
  const { run: original, isFigure } = await toRun(input, options);
  const { scene, cast, inputs } = original;
  const shape = scene.view ? scene.view.width / scene.view.height : isFigure ? 1 : 2;
  const width = options.width ??
    Math.round(options.height ? options.height * shape : sheet || isFigure ? 400 : 800);
  const size = { width, height: options.height ?? Math.ceil(width / shape) };

  const survey = await inSlices(surveyScene(scene, cast, inputs));
  const framing = planFraming(scene, original.state, survey.extent);
  const run = at === undefined && !sheet ? original : new Run(scene, cast, { history: false, inputs });
  const last = at === undefined ? sheet ? survey.ticks : run.tick : toTicks(at);
  const stills: Still[] = [];
  for (let frame = 0; frame < (sheet ?? 1); frame++) {
    await inSlices(run.seek(sheet && sheet > 1 ? Math.round(last * frame / (sheet - 1)) : last));
    const pen = new SvgPen();
    const camera = aimCamera(scene, run.state, framing, size);
    // A figure by itself stands on a floor that is not drawn.
    const shown = isFigure ? { scene: { ...scene, ground: false }, state: run.state } : run;
    drawStill(pen, shown, { ...size, palette, camera, background: sheet ? undefined : background });
    stills.push({ tick: run.tick, svg: pen.toSvg(size.width, size.height, sheet ? undefined : scene.title) });
  }
  return sheet ? joinSheet(stills, size, palette, background, scene.title) : stills[0].svg;
}
