// The SVG elements of a comic's panels. No markup is parsed, so they work under any content security policy.

import type { Size } from "../../src/render/camera.ts";
import type { SvgShape } from "../../src/render/svg-pen.ts";

/** Shapes inherit these, since a browser spends time on every attribute. */
const USUAL: Record<string, string> = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };

function createSvg({ tag, values, text }: SvgShape, inherited = USUAL): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in values) {
    const value = values[name];
    if (value !== "" && value !== inherited[name]) element.setAttribute(name, `${value}`);
  }
  if (text) element.textContent = text;
  return element;
}

export class Drawings {
  /** A panel each. */
  readonly elements: Element[] = [];
  readonly #byContent = new Map<string, Element>();
  readonly #former?: Map<string, Element>;

  /** A panel that an edit has left as it was keeps its element from `former`. */
  constructor(former?: Drawings) {
    this.#former = former && former.#byContent;
  }

  add({ width, height }: Size, shapes: readonly SvgShape[]): void {
    const content = JSON.stringify([this.elements.length, height, shapes]);
    let drawing = this.#former?.get(content);
    if (!drawing) {
      const frame = { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "xMidYMax meet" };
      drawing = createSvg({ tag: "svg", values: { ...frame, ...USUAL, "aria-hidden": "true" } }, {});
      for (const shape of shapes) drawing.append(createSvg(shape));
    }
    this.#byContent.set(content, drawing);
    this.elements.push(drawing);
  }
}
