// `stk render`: a still or a contact sheet of a figure or a scene.

import { extname } from "node:path";
import { MAX_SECONDS } from "../format/limits.ts";
import { type RenderOptions, renderSvg } from "../render/render-svg.ts";
import { type Command, numberOption, UsageError } from "./command.ts";
import { openDocument, openSceneFigure } from "./documents.ts";
import { STANDARD_STREAM, writeResult } from "./files.ts";

type Renderer = (document: object, options: RenderOptions) => Promise<string | Uint8Array>;

/** By the ending of the output's name. */
const RENDERERS = new Map<string, Renderer>([[".svg", renderSvg]]);

const PIXELS = { min: 1, max: 16384, whole: true };

export const render: Command = {
  operand: "FILE",
  summary: "Draw a figure or a scene as SVG",
  options: {
    output: { value: "OUT.svg", short: "o", help: "Where to write it (default: standard output)" },
    at: { value: "SECONDS", help: "The moment to draw (default: 0), or a sheet's last (default: the end)" },
    sheet: { value: "N", help: "Draw a contact sheet of N frames" },
    width: { value: "PIXELS", help: "Of the picture, or of each frame" },
    height: { value: "PIXELS", help: "The same" },
    background: { value: "COLOUR", help: "Default: transparent" },
    ink: { value: "COLOUR", help: "Of whatever has no colour of its own" },
  },
  async run([file], options) {
    const { output = STANDARD_STREAM, background, ink } = options as Record<string, string | undefined>;
    const renderer = RENDERERS.get(extname(output).toLowerCase() || ".svg");
    if (!renderer) {
      throw new UsageError(
        `cannot write ${output}: its name must end in ${[...RENDERERS.keys()].join(" or ")}`,
      );
    }
    const settings: RenderOptions = {
      at: numberOption(options, "at", { min: 0, max: MAX_SECONDS }),
      sheet: numberOption(options, "sheet", { min: 1, max: 400, whole: true }),
      width: numberOption(options, "width", PIXELS),
      height: numberOption(options, "height", PIXELS),
      background,
      ink,
      loadFigure: (url) => openSceneFigure(url, file),
    };
    const document = await openDocument(file);
    await writeResult(
      output,
      await renderer(document.kind === "figure" ? document.figure : document.scene, settings),
    );
  },
};
