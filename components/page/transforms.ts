// How CSS and SVG transforms turn an element on the screen. Browsers give only upright boxes around the result.

import { type Box, boxCentre } from "../../src/math/box.ts";
import { selfAndAncestors } from "../shared/ancestors.ts";
import { isInTopLayer } from "./scroll-parent.ts";

/** Near 45°, an upright box no longer tells a width from a height. */
const LEAST_DETERMINANT = 0.2;

/** Without any translation. */
function ownTransform(element: Element): DOMMatrix {
  const { transform, rotate, scale, display } = getComputedStyle(element);
  const isReplaced = /^(img|svg|canvas|video)$/.test(element.localName);
  if (display === "contents" || display === "inline" && !isReplaced) return new DOMMatrix();
  const [x = 1, y = x] = scale === "none" ? [] : scale.split(" ").map(Number);
  const { a, b, c, d } = new DOMMatrix(transform);
  return new DOMMatrix().rotate(parseFloat(rotate) || 0).scale(x, y).multiply(
    new DOMMatrix([a, b, c, d, 0, 0]),
  );
}

/** From the element's own axes to the screen's, with the turn, mirroring and slant but not the scale. */
export function axesOf(element: Element): DOMMatrix {
  let matrix = new DOMMatrix();
  for (const box of selfAndAncestors(element)) {
    matrix = ownTransform(box).multiply(matrix);
    if (isInTopLayer(box)) break;
  }
  const { a, b, c, d } = matrix;
  const [across, down] = [Math.hypot(a, b), Math.hypot(c, d)];
  return a * d - b * c ? new DOMMatrix([a / across, b / across, c / down, d / down, 0, 0]) : new DOMMatrix();
}

/** The box along `axes` that has `upright` around it. `height` is a guess, for where that cannot be told. */
export function boxAlong(axes: DOMMatrix, upright: Box, height: number): Box {
  const [a, b, c, d] = [axes.a, axes.b, axes.c, axes.d].map(Math.abs);
  const [across, down] = [upright.right - upright.left, upright.bottom - upright.top];
  const determinant = a * d - b * c;
  if (Math.abs(determinant) > LEAST_DETERMINANT) height = (a * down - b * across) / determinant;
  const width = (across + down - (c + d) * height) / (a + b);
  const { x, y } = axes.inverse().transformPoint(boxCentre(upright));
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

/** From the pixels of a positioned box to the viewport's, read off three points in it. */
export function measureTransform(probe: HTMLElement): DOMMatrix {
  const SPAN = 100;
  const [origin, across, down] = [[0, 0], [SPAN, 0], [0, SPAN]].map(([x, y]) => {
    probe.style.cssText = `position: absolute; left: ${x}px; top: ${y}px`;
    return probe.getBoundingClientRect();
  });
  probe.style.cssText = "";
  const steps = [across, down].flatMap(({ x, y }) => [(x - origin.x) / SPAN, (y - origin.y) / SPAN]);
  return new DOMMatrix([...steps, origin.x, origin.y]);
}
