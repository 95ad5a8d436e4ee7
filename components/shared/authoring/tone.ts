// Tells a dark page from a light one by its ink, so that panels follow the page and not the system.

import { brightness } from "../css-color.ts";

type Tone = "light" | "dark";

let lastInk = "";
let lastTone: Tone = "light";

/** `ink` is any CSS colour. Pale ink means a dark page. */
export function toneOf(ink: string): Tone {
  if (ink === lastInk) return lastTone;
  lastInk = ink;
  return lastTone = brightness(ink) > 140 ? "dark" : "light";
}
