// Reads what an element has drawn.

import { frames, until } from "./waiting.js";

const canvasOf = (element) => element.shadowRoot?.querySelector("canvas") ?? element;

function pixelsOf(element) {
  const canvas = canvasOf(element);
  if (!canvas.width || !canvas.height) return { data: [], width: 1 };
  // Reading the element's own context again and again would make the browser complain.
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
    willReadFrequently: true,
  });
  copy.drawImage(canvas, 0, 0);
  return copy.getImageData(0, 0, canvas.width, canvas.height);
}

/** The box of the ink in CSS pixels of the canvas, or null. `matches(red, green, blue)` narrows it to a colour. */
export function inkOf(element, matches = () => true) {
  const { data, width } = pixelsOf(element);
  const ratio = width / canvasOf(element).clientWidth;
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 128 || !matches(data[at], data[at + 1], data[at + 2])) continue;
    const x = at / 4 % width;
    const y = Math.floor(at / 4 / width);
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
  }
  return right < 0
    ? null
    : { left: left / ratio, top: top / ratio, right: right / ratio, bottom: bottom / ratio };
}

export const untilDrawn = (element, matches) => until(() => inkOf(element, matches), "ink on the canvas");

/** Equal for equal pictures. */
export const pictureOf = (element) => canvasOf(element).toDataURL();

export async function untilMoving(element) {
  await untilDrawn(element);
  const first = pictureOf(element);
  await until(() => pictureOf(element) !== first, "the picture to change");
}

export async function isStill(element) {
  const first = pictureOf(element);
  await frames(8);
  return pictureOf(element) === first;
}

export const isRed = (red, green, blue) => red > 200 && green < 60 && blue < 60;
export const isBlue = (red, green, blue) => blue > 200 && red < 70 && green < 130;
