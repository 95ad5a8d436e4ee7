// The lines of text in one of the kit's SVG pictures.

import { SvgPen } from "../../src/render/svg-pen.ts";

/** Each with its size and its box in the picture's pixels. The kit centres every line. */
export function textsOf(svg) {
  return [...svg.matchAll(/<text ([^>]*)>([^<]*)</g)].map(([, attributes, escaped]) => {
    const value = (name) => new RegExp(`(?:^| )${name}="([^"]*)"`).exec(attributes)?.[1] ?? "";
    const text = escaped.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
    const [scale, , , , left, top] = value("transform").slice(7, -1).split(" ").map(Number);
    const size = Math.round(value("font-size") * scale * 100) / 100;
    const pen = Object.assign(new SvgPen(), { font: `${value("font-weight")} ${size}px sans-serif` });
    const half = pen.measureText(text).width / 2;
    const x = left + value("x") * scale;
    const y = top + value("y") * scale;
    return {
      text,
      size,
      box: { left: x - half, top: y - size * 0.8, right: x + half, bottom: y + size * 0.2 },
    };
  });
}
