import assert from "node:assert/strict";
import { SvgPen } from "../../../src/render/svg-pen.ts";

Deno.test("text, titles, colours and fonts cannot break out of the document", () => {
  const hostile = `"><script>&\u0001\uD800`;
  const pen = Object.assign(new SvgPen(), { fillStyle: hostile, font: `12px ${hostile}` });
  pen.fillText(hostile, 0, 0);
  const svg = pen.toSvg(10, 10, hostile);
  assert.deepEqual(svg.match(/<\/?\w+/g), ["<svg", "<title", "</title", "<text", "</text", "</svg"]);
  assert.equal(svg.split("&#34;&#62;&#60;script&#62;&#38;\uFFFD\uFFFD").length, 5);
});

Deno.test("as on a canvas, a path stays where it was traced and a stroke takes the present scale", () => {
  const pen = new SvgPen();
  pen.save();
  pen.scale(10, 10);
  pen.lineWidth = 7;
  pen.rect(0, 0, 1, 2);
  pen.restore();
  pen.scale(2, 2);
  pen.stroke();
  assert.match(pen.toSvg(1, 1), /d="M0 0L10 0L10 20L0 20Z" fill="none".*stroke-width="2"/);
  pen.scale(1, 2);
  pen.stroke();
  assert.match(pen.toSvg(1, 1), /d="M0 0L5 0L5 5L0 5Z" transform="matrix\(2 0 0 4 0 0\)".*stroke-width="1"/);
});

Deno.test("an outline shares the element of its fill only if it comes second and both are opaque", () => {
  const count = (...calls) => {
    const pen = new SvgPen();
    pen.rect(0, 0, 1, 2);
    for (const call of calls) typeof call === "number" ? pen.globalAlpha = call : pen[call]();
    return pen.toSvg(1, 1).match(/<path/g).length;
  };
  assert.equal(count("fill", "stroke"), 1);
  assert.deepEqual([count("stroke", "fill"), count(0.5, "fill", 1, "stroke"), count("fill", 0.5, "stroke")], [
    2,
    2,
    2,
  ]);
});

Deno.test("arcs end where a canvas's do", () => {
  const ends = (...angles) => {
    const pen = new SvgPen();
    pen.arc(0, 0, 10, ...angles);
    pen.fill();
    return [...pen.toSvg(1, 1).matchAll(/ (-?[\d.]+ -?[\d.]+)(?=C|" fill)/g)].map(([, point]) => point);
  };
  assert.deepEqual(ends(0, Math.PI / 2), ["0 10"]);
  assert.deepEqual(ends(0, 7), ["0 10", "-10 0", "0 -10", "10 0"]);
});
