// Times as text. They are cut, never rounded, and counted in whole ticks so that no digit is off by one. No DOM.

import { TICKS_PER_SECOND } from "../math/ticks.ts";

function twoDigits(value: number): string {
  return String(Math.floor(value)).padStart(2, "0");
}

/** Such as `0:04`. */
export function shortClock(tick: number): string {
  const seconds = tick / TICKS_PER_SECOND;
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** Such as `00:04.25`. */
export function exactClock(tick: number): string {
  return `${shortClock(tick).padStart(5, "0")}.${
    twoDigits(tick % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND)
  }`;
}
