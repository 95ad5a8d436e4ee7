// `stk render`: a still, a contact sheet or a GIF of a figure or a scene.

import { extname } from "node:path";
import { LOOP_NAMES } from "../animation/activity.ts";
import { MAX_COLUMNS } from "../comic/measures.ts";
import { drawSubjectSvg } from "../core/render-svg.ts";
import { loadCast } from "../engine/figures.ts";
import { FEATURES } from "../features/index.ts";
import { readColor } from "../format/color.ts";
import { MAX_SECONDS } from "../format/limits.ts";
import { type Mood, MOODS } from "../format/mood.ts";
import { StkError, toProblem } from "../format/problem.ts";
import { FRAME_RATES, MAX_SHEET_FRAMES, MAX_SIDE } from "../render/export/settings.ts";
import { figureSubject, moveSubject, type Subject } from "../render/export/subject.ts";
import { DEFAULT_FIGURE } from "../rig/default-figure.ts";
import { mountFigure } from "../rig/mount.ts";
import { type Command, numberOption, type Options, unknownWord, UsageError } from "./command.ts";
import {
  type Document,
  isMoveFile,
  openDocument,
  openMove,
  openSceneFigure,
  openScenePicture,
  ROOT_OPTION,
  STAGE_OPTION,
} from "./documents.ts";
import { STANDARD_STREAM, writeResult } from "./files.ts";
import { report } from "./output.ts";
import { drawGif, drawPng, type RasterOptions } from "./raster.ts";

interface Renderer {
  draw(subject: Subject, options: RasterOptions): Promise<string | Uint8Array>;
  maxSide: number;
  /** The options that mean nothing to it. */
  refuses: string[];
}

const FILM_OPTIONS = ["from", "to", "fps"];

/** By the ending of the output's name. */
const RENDERERS = new Map<string, Renderer>([
  [".svg", { draw: drawSubjectSvg, maxSide: MAX_SIDE.svg, refuses: FILM_OPTIONS }],
  [".png", { draw: drawPng, maxSide: MAX_SIDE.png, refuses: FILM_OPTIONS }],
  [".gif", { draw: drawGif, maxSide: MAX_SIDE.gif, refuses: ["at", "sheet"] }],
]);

const SECONDS = { min: 0, max: MAX_SECONDS };

/** The first of the options given that mean nothing to a comic. */
function timedOption(options: Options): string | undefined {
  return ["at", "sheet", "height", ...FILM_OPTIONS].find((name) => name in options);
}

function chooseRenderer(output: string, options: Options): Renderer {
  const ending = extname(output).toLowerCase() || ".svg";
  const renderer = RENDERERS.get(ending);
  if (!renderer) {
    throw new UsageError(
      `cannot write ${output}: its name must end in ${[...RENDERERS.keys()].join(" or ")}`,
    );
  }
  if (options.comic && ending === ".gif") throw new UsageError("--comic writes .svg or .png, not .gif");
  if ("columns" in options && !options.comic) throw new UsageError("--columns needs --comic");
  const timed = options.comic && timedOption(options);
  if (timed) throw new UsageError(`--${timed} does not apply to --comic`);
  const misplaced = renderer.refuses.find((name) => name in options);
  if (misplaced) {
    const instead = ending === ".gif" ? "--from and --to" : "--at, or write a .gif";
    throw new UsageError(`--${misplaced} does not apply to ${ending}: use ${instead}`);
  }
  return renderer;
}

function colorOption(options: Options, name: string): string | undefined {
  const written = options[name] as string | undefined;
  if (written === undefined || readColor(written)) return written;
  throw new UsageError(`--${name} takes a CSS colour, not "${written}"`);
}

async function subjectOf(document: Document, file: string, options: Options): Promise<Subject> {
  const { gesture, mood } = options as { gesture?: string; mood?: Mood };
  const loops: string[] = LOOP_NAMES;
  const isMove = !!gesture && isMoveFile(gesture);
  if (gesture && !isMove && !loops.includes(gesture)) throw unknownWord("gesture", gesture, loops);
  if (mood && !MOODS.includes(mood)) throw unknownWord("mood", mood, [...MOODS]);
  if (document.kind === "figure") {
    if (!isMove) return figureSubject(FEATURES, document.figure, { gesture, mood });
    const move = await openMove(gesture).catch((error) => {
      throw new StkError(`${gesture}: ${toProblem(error).message}`);
    });
    return moveSubject(FEATURES, document.figure, move, mood);
  }
  if (gesture || mood) {
    throw new UsageError(
      `--${gesture ? "gesture" : "mood"} is for a figure, and ${file} is a ${document.kind}`,
    );
  }
  if (document.kind === "move") return moveSubject(FEATURES, DEFAULT_FIGURE, document.move);
  const { scene, origin } = document;
  return {
    features: FEATURES,
    scene,
    cast: await loadCast(
      scene,
      async (url) => mountFigure(await openSceneFigure(url, origin)),
      (url) => openScenePicture(url, origin),
    ),
  };
}

export const render: Command = {
  operand: "FILE",
  summary: "Draw a figure, a scene, a story or a move as SVG, PNG or GIF",
  options: {
    output: {
      value: "OUT",
      short: "o",
      help: "A name ending in .svg, .png or .gif (default: SVG on standard output)",
    },
    at: { value: "SECONDS", help: "The moment to draw (default: 0), or a sheet's last (default: the end)" },
    sheet: { value: "N", help: "Draw a contact sheet of N frames" },
    comic: { help: "Lay the scene out as a comic" },
    columns: { value: "N", help: "Its panels in a row (default: up to 3)" },
    from: { value: "SECONDS", help: "Where a GIF starts (default: 0)" },
    to: { value: "SECONDS", help: "Where it stops (default: the end)" },
    fps: { value: "N", help: `Its frames a second (default: ${FRAME_RATES.gif.default})` },
    gesture: { value: "NAME", help: "What a figure does, such as wave, walk or a .move.json file" },
    mood: { value: "NAME", help: "How a figure feels, such as happy or sad" },
    width: { value: "PIXELS", help: "Of the picture, or of each frame" },
    height: { value: "PIXELS", help: "The same" },
    background: { value: "COLOUR", help: "Default: transparent, and the paper for a GIF" },
    ink: { value: "COLOUR", help: "Of whatever has no colour of its own" },
    paper: { value: "COLOUR", help: "Of bubbles and signs (default: white)" },
    font: { value: "FAMILY", help: "Of speech and signs" },
    stage: STAGE_OPTION,
    root: ROOT_OPTION,
  },
  async run([file], options) {
    const { output = STANDARD_STREAM, font } = options as Record<string, string | undefined>;
    const renderer = chooseRenderer(output, options);
    const pixels = { min: 1, max: renderer.maxSide, whole: true };
    const settings: RasterOptions = {
      at: numberOption(options, "at", SECONDS),
      sheet: numberOption(options, "sheet", { min: 1, max: MAX_SHEET_FRAMES, whole: true }),
      comic: !!options.comic,
      columns: numberOption(options, "columns", { min: 1, max: MAX_COLUMNS, whole: true }),
      onWarning: ({ message }) => report(file, "warning", message),
      from: numberOption(options, "from", SECONDS),
      to: numberOption(options, "to", SECONDS),
      fps: numberOption(options, "fps", { min: 1, max: FRAME_RATES.gif.max }),
      width: numberOption(options, "width", pixels),
      height: numberOption(options, "height", pixels),
      background: colorOption(options, "background"),
      ink: colorOption(options, "ink"),
      paper: colorOption(options, "paper"),
      font,
    };
    const document = await openDocument(file, options);
    // What its page shows as a comic is drawn as one, unless the options ask for a moment or a film.
    if (document.kind === "scene" && document.comic && renderer.draw !== drawGif && !timedOption(options)) {
      settings.comic = true;
      settings.columns ??= document.comic.columns;
    }
    await writeResult(
      output,
      await renderer.draw(await subjectOf(document, file, options), settings),
    );
  },
};
