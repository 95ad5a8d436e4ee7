// A comic as one picture: its panels in rows under its title, drawn with any pen.

import type { Work } from "../engine/slices.ts";
import { StkError } from "../format/problem.ts";
import type { Box } from "../math/box.ts";
import { isRightToLeft } from "../render/bubble-text.ts";
import type { Size } from "../render/camera.ts";
import { checkCount } from "../render/export/settings.ts";
import type { Palette, Pen } from "../render/pen.ts";
import { wash } from "../render/sketch.ts";
import { fillBackground } from "../render/still.ts";
import type { Comic } from "./comic.ts";
import { drawPanel } from "./draw-panel.ts";
import type { Block } from "./lettering.ts";
import {
  BORDER,
  CAPTION_COLOR,
  FONT_SIZE,
  GUTTER,
  LINE_HEIGHT,
  MAX_COLUMNS,
  PANEL,
  usualColumns,
} from "./measures.ts";
import type { Panel } from "./panel.ts";

export interface PageOptions {
  /** Panels in a row. */
  columns?: number;
  /** Pixels. The height follows from it. */
  width?: number;
}

/** `width` and `height` are the picture's; the rest is in the panels' pixels, which `scale` turns into those. */
export interface Page extends Size {
  comic: Comic;
  scale: number;
  title?: Block & Box;
  frames: Box[];
}

/** A pen that can keep a drawing inside a box. */
export type ClippingPen = Pen & { within(box: Box, draw: () => void): void };

const TITLE_SCALE = 1.25;
/** A picture in pixels is drawn this much larger, to be sharp on a phone and in print. */
const RASTER_SCALE = 2;

function arrange(comic: Comic, columns: number): Page {
  const { panels, scene, lettering } = comic;
  const width = columns * (PANEL.width + GUTTER) + GUTTER;
  const block = scene.title?.trim() && lettering.title(scene.title, (width - 2 * GUTTER) / TITLE_SCALE);
  const title = block
    ? {
      ...block,
      left: GUTTER,
      top: GUTTER,
      right: width - GUTTER,
      bottom: GUTTER + block.height * TITLE_SCALE,
    }
    : undefined;
  const frames: Box[] = [];
  let top = (title?.bottom ?? 0) + GUTTER;
  for (let first = 0; first < panels.length; first += columns) {
    const row = panels.slice(first, first + columns);
    const bottom = top + Math.max(...row.map(({ height }) => height));
    row.forEach((_, at) => {
      const place = (columns - row.length) / 2 + (comic.isRightToLeft ? row.length - 1 - at : at);
      const left = GUTTER + place * (PANEL.width + GUTTER);
      frames.push({ left, top, right: left + PANEL.width, bottom });
    });
    top = bottom + GUTTER;
  }
  return { comic, width, height: top, scale: 1, title, frames };
}

export function checkPageOptions({ columns, width, ...others }: PageOptions, maxSide: number): void {
  checkCount("columns", columns, MAX_COLUMNS);
  checkCount("width", width, maxSide);
  const misplaced = ["height", "at", "sheet", "from", "to", "fps"].find((name) =>
    Reflect.get(others, name) !== undefined
  );
  if (misplaced) throw new StkError("does not apply to a comic", { path: misplaced });
}

/** A picture in pixels has a `maxSide`. Unless told otherwise, it takes more columns to keep within that. */
export function planPage(comic: Comic, { columns, width }: PageOptions, maxSide = Infinity): Page {
  const count = comic.panels.length;
  let across = Math.min(count, columns ?? usualColumns(count));
  let page = arrange(comic, across);
  while (!columns && !width && page.height > maxSide && across < MAX_COLUMNS) page = arrange(comic, ++across);
  const room = maxSide / Math.max(page.width, page.height);
  const scale = width
    ? width / page.width
    : Math.max(1, Math.min(maxSide < Infinity ? RASTER_SCALE : 1, room));
  const size = {
    width: Math.round(page.width * scale),
    height: Math.max(1, Math.round(page.height * scale)),
  };
  if (Math.max(size.width, size.height) > maxSide) {
    throw new StkError(
      `the comic would be ${size.width} × ${size.height}, and the limit is ${maxSide} a side; an SVG has none`,
      { path: width ? "width" : "columns" },
    );
  }
  return { ...page, ...size, scale };
}

function write(pen: Pen, lines: string[], box: Box, font: string, color: string, scale = 1): void {
  const top = (box.top + box.bottom - lines.length * LINE_HEIGHT * scale) / 2;
  Object.assign(pen, { font, fillStyle: color, textAlign: "center", textBaseline: "alphabetic" });
  pen.direction = isRightToLeft(lines.join(" ")) ? "rtl" : "ltr";
  lines.forEach((line, row) =>
    pen.fillText(line, (box.left + box.right) / 2, top + (row * LINE_HEIGHT + FONT_SIZE - 0.5) * scale)
  );
}

export function traceBox(pen: Pen, { left, top, right, bottom }: Box): void {
  pen.beginPath();
  pen.rect(left, top, right - left, bottom - top);
}

function outline(pen: Pen, box: Box, ink: string, lineWidth: number): void {
  traceBox(pen, box);
  Object.assign(pen, { strokeStyle: ink, lineWidth, lineJoin: "round" });
  pen.stroke();
}

function drawFrame(pen: ClippingPen, comic: Comic, panel: Panel, frame: Box, palette: Palette): void {
  const { ink, paper } = palette;
  const speech = { ...palette, ...palette.bubble };
  const font = `${FONT_SIZE}px ${speech.font}`;
  traceBox(pen, frame);
  wash(pen, paper, 1);
  const inPanel = (draw: () => void): void => {
    pen.save();
    pen.translate(frame.left, frame.bottom - panel.height);
    draw();
    pen.restore();
  };
  pen.within(frame, () => inPanel(() => drawPanel(pen, comic, panel, palette)));
  if (panel.caption) {
    const { lines, width, height } = panel.caption;
    const left = comic.isRightToLeft ? frame.right - width : frame.left;
    const box = { left, top: frame.top, right: left + width, bottom: frame.top + height };
    traceBox(pen, box);
    wash(pen, paper, 1);
    wash(pen, CAPTION_COLOR, 0.35);
    outline(pen, box, ink, 0.75 * BORDER);
    write(pen, lines, box, font, ink);
  }
  inPanel(() => {
    for (const balloon of panel.balloons) {
      const { kind } = balloon.words;
      write(
        pen,
        balloon.lines,
        balloon,
        kind === "shout" ? `bold ${font}` : font,
        kind === "message" ? ink : speech.ink,
      );
    }
  });
  outline(pen, frame, ink, BORDER);
}

/** The panels and the title have paper behind them, so the picture can be read on any page. */
export function* drawPage(pen: ClippingPen, page: Page, palette: Palette, background?: string): Work {
  const { comic, scale, title, frames } = page;
  fillBackground(pen, page, background);
  pen.scale(scale, scale);
  if (title) {
    traceBox(pen, title);
    wash(pen, palette.paper, 1);
    outline(pen, title, palette.ink, BORDER);
    const font = `bold ${FONT_SIZE * TITLE_SCALE}px ${palette.bubble?.font ?? palette.font}`;
    write(pen, title.lines, title, font, palette.ink, TITLE_SCALE);
  }
  for (const [at, panel] of comic.panels.entries()) {
    drawFrame(pen, comic, panel, frames[at], palette);
    yield;
  }
}
