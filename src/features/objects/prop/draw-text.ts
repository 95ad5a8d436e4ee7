// Fits a prop's `text` into the room that its drawing leaves. No DOM.

import type { SceneObject } from "../../../format/scene.ts";
import { isRightToLeft, wrapText } from "../../../render/bubble-text.ts";
import type { Palette, Pen } from "../../../render/pen.ts";
import type { Prop } from "./object.ts";

const LINE_HEIGHT = 1.15;
const FONT_SIZE = 100;

interface Label {
  font: string;
  shape: number;
  lines: string[];
  /** Of the text's block at FONT_SIZE. */
  width: number;
  isLeftOut?: boolean;
}

const labels = new WeakMap<Prop, Label>();

/** The words that were too small to read when the prop was last drawn. */
export function leftOutText(object: SceneObject): string | undefined {
  return object.type === "prop" && labels.get(object)?.isLeftOut ? object.text : undefined;
}

/** Breaks text into the lines that fill a box of this shape (width ÷ height) best, keeping words whole. */
function fitLabel(pen: Pen, text: string, shape: number): Label {
  const measure = (part: string): number => pen.measureText(part).width;
  const longestWord = Math.min(8 * FONT_SIZE, Math.max(...text.split(/\s/).map(measure)));
  const even = Math.sqrt(measure(text) * FONT_SIZE * LINE_HEIGHT * shape);
  const lines = wrapText(text, Math.max(longestWord + 1, even * 1.25), measure);
  return { font: pen.font, shape, lines, width: Math.max(1, ...lines.map(measure)) };
}

/** Fills a room of this size around the pen's origin. It leaves the pen scaled. */
export function drawPropText(
  pen: Pen,
  prop: Prop,
  width: number,
  height: number,
  palette: Pick<Palette, "ink" | "font" | "smallestText">,
): void {
  pen.font = `bold ${FONT_SIZE}px ${palette.font}`;
  const shape = Math.round(10 * width / height) / 10;
  let label = labels.get(prop);
  if (label?.font !== pen.font || label.shape !== shape) {
    labels.set(prop, label = fitLabel(pen, prop.text!, shape));
  }
  const { lines } = label;
  const leading = FONT_SIZE * LINE_HEIGHT;
  const zoom = Math.min(width / label.width, height / (lines.length * leading));
  label.isLeftOut = FONT_SIZE * zoom < (palette.smallestText ?? 0);
  if (label.isLeftOut) return;
  pen.scale(zoom, zoom);
  pen.fillStyle = palette.ink;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.direction = isRightToLeft(prop.text!) ? "rtl" : "ltr";
  lines.forEach((words, row) => pen.fillText(words, 0, (row - (lines.length - 1) / 2 + 0.04) * leading));
}
