// Tells a dark page from a light one by its ink, so that panels follow the page and not the system.

type Tone = "light" | "dark";

let lastInk = "";
let lastTone: Tone = "light";

/** `ink` is any CSS colour. Pale ink means a dark page. */
export function toneOf(ink: string): Tone {
  if (ink === lastInk) return lastTone;
  // Painting a pixel reads every colour syntax that the browser knows.
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true })!;
  pen.fillStyle = lastInk = ink;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
  return lastTone = 0.299 * red + 0.587 * green + 0.114 * blue > 140 ? "dark" : "light";
}
