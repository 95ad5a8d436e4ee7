// The caption's band. One that is longer than the band is shown a part at a time.

import { wash } from "../../../render/sketch.ts";
import { pageText, turnPage } from "../../../render/text-pages.ts";
import { BAND_PADDING } from "../../staging/layout.ts";
import type { Block, Sheet } from "../../staging/draw-sheet.ts";

/** How much of the accent colour the band has. */
const BAND_TINT = 0.12;

function wrap(sheet: Sheet, text: string): Block {
  return sheet.wrap(text, { fontSize: sheet.layout.fontSize, width: Infinity, padding: BAND_PADDING });
}

export function captionPage(sheet: Sheet): string {
  const { tick, stage: { caption } } = sheet.state;
  if (!caption) return "";
  const { text, since, ticks } = caption;
  const fits = (part: string): boolean =>
    wrap(sheet, part).lines.length <= Math.max(1, sheet.layout.bandLines);
  return fits(text) ? text.trim() : pageText(text, turnPage(text, Math.min(1, (tick - since) / ticks), fits));
}

export function drawBand(sheet: Sheet, text: string): void {
  const { pen, layout: { width, band }, shot: { palette } } = sheet;
  pen.beginPath();
  pen.rect(0, 0, width, band);
  wash(pen, palette.paper, 1);
  wash(pen, palette.accent, BAND_TINT);
  sheet.write(wrap(sheet, text), { left: 0, top: 0, right: width, bottom: band });
}
