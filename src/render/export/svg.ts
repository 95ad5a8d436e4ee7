// A renderer's pictures as SVG documents.

import type { Run } from "../../engine/run.ts";
import type { Work } from "../../engine/slices.ts";
import { MEGABYTE } from "../../format/limits.ts";
import { StkError } from "../../format/problem.ts";
import { fillBackground } from "../still.ts";
import { type SvgFonts, SvgPen } from "../svg-pen.ts";
import type { FrameRenderer } from "./frame-renderer.ts";
import { MAX_SHEET_BYTES } from "./settings.ts";
import { drawSheet, sheetSize } from "./sheet.ts";

/** The renderer's present picture, or that of `other`. */
export function stillSvg(renderer: FrameRenderer, other?: Run, fonts?: SvgFonts): string {
  const pen = new SvgPen(fonts);
  renderer.draw(pen, other);
  return pen.toSvg(renderer.settings.width, renderer.settings.height, renderer.subject.scene.title);
}

/** The `background` is the whole sheet's, so the renderer should have none. */
export function* sheetSvg(
  renderer: FrameRenderer,
  frames: number,
  until?: number,
  background?: string,
): Work<string> {
  const size = sheetSize(renderer.settings, frames);
  const pen = new SvgPen();
  fillBackground(pen, size, background);
  let stills = "";
  yield* drawSheet(pen, renderer, { frames, until }, ({ x, y }) => {
    const still = new SvgPen();
    renderer.draw(still);
    // A nested <svg> clips what it holds.
    stills += still.toSvg(renderer.settings.width, renderer.settings.height).replace(
      "<svg",
      `<svg x="${x}" y="${y}"`,
    );
    if (stills.length > MAX_SHEET_BYTES) {
      throw new StkError(
        `the sheet would be more than the limit of ${
          MAX_SHEET_BYTES / MEGABYTE
        } MB: ask for fewer frames, or for a PNG`,
        { path: "sheet" },
      );
    }
  });
  return pen.toSvg(size.width, size.height, renderer.subject.scene.title).replace(
    "</svg>",
    () => `${stills}</svg>`,
  );
}
