// A Pen that makes SVG elements. It parses no markup, so it works under any content security policy.

import { type SvgFonts, SvgPen } from "../../src/render/svg-pen.ts";

const SVG = "http://www.w3.org/2000/svg";

export class DomPen extends SvgPen {
  readonly #parent: Element;

  constructor(parent: Element, fonts: SvgFonts) {
    super(fonts);
    this.#parent = parent;
  }

  protected override addElement(tag: string, values: Record<string, string | number>, text?: string): void {
    const element = createSvg(tag, values);
    if (text) element.textContent = text;
    this.#parent.append(element);
  }
}

export function createSvg(tag: string, values: Record<string, string | number>): SVGElement {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(values)) {
    if (value !== "") element.setAttribute(name, `${value}`);
  }
  return element;
}
