// A reel's pictures as SVG documents.

import type { Run } from "../../engine/run.ts";
import type { Work } from "../../engine/slices.ts";
import { fillBackground } from "../still.ts";
import { type SvgFonts, SvgPen } from "../svg-pen.ts";
import type { Reel } from "./reel.ts";
import { drawSheet, sheetSize } from "./sheet.ts";

/** The reel's present picture, or that of `other`. */
export function stillSvg(reel: Reel, other?: Run, fonts?: SvgFonts): string {
  const pen = new SvgPen(fonts);
  reel.draw(pen, other);
  return pen.toSvg(reel.look.width, reel.look.height, reel.subject.scene.title);
}

/** The `background` is the whole sheet's, so the reel should have none. */
export function* sheetSvg(reel: Reel, frames: number, until?: number, background?: string): Work<string> {
  const size = sheetSize(reel.look, frames);
  const pen = new SvgPen();
  fillBackground(pen, size, background);
  let stills = "";
  yield* drawSheet(pen, reel, { frames, until }, ({ x, y }) => {
    const still = new SvgPen();
    reel.draw(still);
    // A nested <svg> clips what it holds.
    stills += still.toSvg(reel.look.width, reel.look.height).replace("<svg", `<svg x="${x}" y="${y}"`);
  });
  return pen.toSvg(size.width, size.height, reel.subject.scene.title).replace(
    "</svg>",
    () => `${stills}</svg>`,
  );
}
