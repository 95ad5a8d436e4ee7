// A Pen that writes an SVG document, so that every drawing routine serves canvas and SVG alike.
// No DOM: text widths are estimated, unless the caller can measure them.

import { type Affine, compose, invert, transformPoint } from "../math/affine.ts";
import type { Box } from "../math/box.ts";
import { TAU } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import type { Pen } from "./pen.ts";
import { estimateWidth } from "./text-width.ts";

interface Step {
  command: "M" | "L" | "Q" | "C" | "Z";
  /** In the document's space: as on a canvas, a later transform does not move a traced path. */
  points: Vec[];
}

const BASELINES: Partial<Record<Pen["textBaseline"], number>> = { top: 0.8, middle: 0.33, bottom: -0.2 };

export interface SvgFonts {
  /** `@font-face` rules, for a document that has text. */
  css: string;
  measure(text: string, font: string): number;
}

/** An element. A value that is empty is no attribute. */
export interface SvgShape {
  tag: string;
  values: Record<string, string | number>;
  text?: string;
  children?: SvgShape[];
}

export class SvgPen implements Pen {
  strokeStyle = "#000000";
  fillStyle = "#000000";
  lineWidth = 1;
  lineCap: Pen["lineCap"] = "butt";
  lineJoin: Pen["lineJoin"] = "miter";
  globalAlpha = 1;
  font = "10px sans-serif";
  textAlign: Pen["textAlign"] = "start";
  textBaseline: Pen["textBaseline"] = "alphabetic";
  direction: Pen["direction"] = "inherit";
  // What save() keeps is every own property, so these two are not #private.
  private matrix: Affine = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };
  private dashes: number[] = [];

  #saved: object[] = [];
  #path: Step[] = [];
  /** `#path` as text, once it has been painted. */
  #data?: string;
  #shapes: SvgShape[] = [];
  #fonts?: SvgFonts;
  #hasText = false;

  constructor(fonts?: SvgFonts) {
    this.#fonts = fonts;
  }

  get shapes(): readonly SvgShape[] {
    return this.#shapes;
  }

  /** The whole document. `title` is its accessible name. */
  toSvg(width: number, height: number, title?: string, description?: string): string {
    const root = attributes({
      xmlns: "http://www.w3.org/2000/svg",
      width,
      height,
      viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
      role: "img",
    });
    const heading = title ? [`<title>${escapeXml(title)}</title>`] : [];
    if (description) heading.push(`<desc>${escapeXml(description)}</desc>`);
    const style = this.#hasText && this.#fonts?.css ? [`<style>${escapeXml(this.#fonts.css)}</style>`] : [];
    return [`<svg${root}>`, ...heading, ...style, ...this.#shapes.map(markup), "</svg>\n"].join("\n");
  }

  /** Keeps a drawing inside an upright box. A nested <svg> clips what it holds, and needs no id. */
  within({ left, top, right, bottom }: Box, draw: () => void): void {
    const { x, y } = transformPoint(this.matrix, { x: left, y: top });
    const [width, height] = [(right - left) * this.matrix.a, (bottom - top) * this.matrix.d];
    const viewBox = [x, y, width, height].map(rounded).join(" ");
    const first = this.#shapes.length;
    draw();
    this.#shapes.push({
      tag: "svg",
      values: { x, y, width, height, viewBox },
      children: this.#shapes.splice(first),
    });
  }

  save(): void {
    this.#saved.push({ ...this });
  }

  restore(): void {
    Object.assign(this, this.#saved.pop());
  }

  transform(a: number, b: number, c: number, d: number, e: number, f: number): void {
    this.matrix = compose(this.matrix, { a, b, c, d, e, f });
  }

  translate(x: number, y: number): void {
    this.transform(1, 0, 0, 1, x, y);
  }

  scale(x: number, y: number): void {
    this.transform(x, 0, 0, y, 0, 0);
  }

  setLineDash(lengths: number[]): void {
    this.dashes = [...lengths];
  }

  beginPath(): void {
    this.#path = [];
    this.#data = undefined;
  }

  moveTo(x: number, y: number): void {
    this.#add("M", { x, y });
  }

  lineTo(x: number, y: number): void {
    this.#add(this.#path.length ? "L" : "M", { x, y });
  }

  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void {
    this.#add("Q", { x: controlX, y: controlY }, { x, y });
  }

  closePath(): void {
    if (this.#path.length) this.#add("Z");
  }

  rect(x: number, y: number, width: number, height: number): void {
    this.moveTo(x, y);
    this.lineTo(x + width, y);
    this.lineTo(x + width, y + height);
    this.lineTo(x, y + height);
    this.closePath();
  }

  /** As cubic curves, which unlike SVG's arcs survive any transform. */
  arc(x: number, y: number, radius: number, from: number, to: number): void {
    const asked = to - from;
    const sweep = asked >= TAU ? TAU : (asked % TAU + TAU) % TAU;
    const pieces = Math.ceil(sweep / (TAU / 4));
    const step = sweep / pieces;
    const handle = 4 / 3 * Math.tan(step / 4);
    const onCircle = (angle: number, along: number): Vec => ({
      x: x + radius * (Math.cos(angle) - along * Math.sin(angle)),
      y: y + radius * (Math.sin(angle) + along * Math.cos(angle)),
    });
    const start = onCircle(from, 0);
    this.lineTo(start.x, start.y);
    for (let piece = 0; piece < pieces; piece++) {
      const angle = from + piece * step;
      this.#add("C", onCircle(angle, handle), onCircle(angle + step, -handle), onCircle(angle + step, 0));
    }
  }

  fill(): void {
    if (this.#path.length) {
      this.#write("path", { d: this.#data ??= pathData(this.#path), fill: this.fillStyle });
    }
  }

  stroke(): void {
    const { a, b, c, d } = this.matrix;
    if (!this.#path.length || !(a * d - b * c)) return;
    const scale = Math.hypot(a, b);
    const isEven = Math.abs(Math.hypot(c, d) / scale - 1) + Math.abs((a * c + b * d) / scale / scale) < 1e-6;
    const unit = isEven ? scale : 1;
    const outline = {
      stroke: this.strokeStyle,
      "stroke-width": `${Number((this.lineWidth * unit).toPrecision(3))}`,
      "stroke-linecap": this.lineCap,
      "stroke-linejoin": this.lineJoin,
      "stroke-dasharray": this.dashes.map((length) => rounded(length * unit)).join(" "),
    };
    if (!isEven) {
      // A line that is squashed is written in the pen's own space, where the width and the dashes are measured.
      const inverse = invert(this.matrix);
      const local = this.#path.map(({ command, points }) => ({
        command,
        points: points.map((point) => transformPoint(inverse, point)),
      }));
      return this.#write("path", {
        d: pathData(local),
        transform: matrixText(this.matrix),
        fill: "none",
        ...outline,
      });
    }
    const data = this.#data ??= pathData(this.#path);
    const filled = this.#shapes.at(-1)?.values;
    // One element does for a fill and the outline that follows it.
    if (filled?.d === data && !filled.stroke && filled.opacity === "" && this.globalAlpha === 1) {
      Object.assign(filled, outline);
    } else this.#write("path", { d: data, fill: "none", ...outline });
  }

  fillText(text: string, x: number, y: number): void {
    const { size, family, weight } = readFont(this.font);
    const rightToLeft = this.direction === "rtl";
    const [left, right] = rightToLeft ? ["end", "start"] : ["start", "end"];
    this.#hasText = true;
    this.#write("text", {
      x,
      // Many SVG viewers ignore dominant-baseline.
      y: y + size * (BASELINES[this.textBaseline] ?? 0),
      transform: matrixText(this.matrix),
      fill: this.fillStyle,
      "font-family": family,
      "font-size": size,
      "font-weight": weight,
      "text-anchor": { left, right, center: "middle", start: "start", end: "end" }[this.textAlign],
      direction: rightToLeft ? "rtl" : "",
    }, text);
  }

  /** Whatever an `image` shows runs no script and fetches nothing. */
  linkImage(href: string, x: number, y: number, width: number, height: number): void {
    const transform = matrixText(this.matrix);
    this.#write("image", { x, y, width, height, transform, preserveAspectRatio: "xMidYMax meet", href });
  }

  measureText(text: string): { width: number } {
    const { size, weight } = readFont(this.font);
    // The wider of the two, since a viewer may ignore the font.
    return {
      width: Math.max(estimateWidth(text, size, !!weight), this.#fonts?.measure(text, this.font) ?? 0),
    };
  }

  #add(command: Step["command"], ...points: Vec[]): void {
    this.#data = undefined;
    this.#path.push({ command, points: points.map((point) => transformPoint(this.matrix, point)) });
  }

  #write(tag: string, values: Record<string, string | number>, text?: string): void {
    values.opacity = this.globalAlpha < 1 ? this.globalAlpha : "";
    this.#shapes.push({ tag, values, text });
  }
}

function markup({ tag, values, text, children }: SvgShape): string {
  const content = children ? ["", ...children.map(markup), ""].join("\n") : text && escapeXml(text);
  return `<${tag}${attributes(values)}${content === undefined ? "/>" : `>${content}</${tag}>`}`;
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

function pathData(path: Step[]): string {
  let data = "";
  for (const { command, points } of path) {
    data += command;
    points.forEach(({ x, y }, at) => data += `${at ? " " : ""}${rounded(x)} ${rounded(y)}`);
  }
  return data;
}

function matrixText({ a, b, c, d, e, f }: Affine): string {
  return `matrix(${[a, b, c, d, e, f].map((value) => Number(value.toPrecision(7))).join(" ")})`;
}

/** Empty values are left out. */
function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== "")
    .map(([name, value]) => ` ${name}="${typeof value === "number" ? rounded(value) : escapeXml(value)}"`)
    .join("");
}

/** Also replaces what XML cannot hold at all: control characters and halves of surrogate pairs. */
export function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, "\uFFFD")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function readFont(font: string): { size: number; family: string; weight: string } {
  const [, style = "", size = "10", family = "sans-serif"] = /^(.*?)([\d.]+)px\s+(.+)$/s.exec(font) ?? [];
  return { size: Number(size), family, weight: /bold|[1-9]00/.exec(style)?.[0] ?? "" };
}
