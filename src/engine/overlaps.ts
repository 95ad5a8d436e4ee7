// Bounds the overlaps that a watcher follows. A crowd on one spot has the square of its size.

import type { TickContext } from "./context.ts";

/** Further ones are noticed in later ticks. */
const MOST_NEW_A_TICK = 2000;
const MOST_OVERLAPS = 100_000;

/** How many more a watcher may notice in this tick. `known` holds those of each object. */
export function roomForOverlaps(
  { state, report }: TickContext,
  known: ReadonlyMap<string, { size: number }>,
): number {
  let room = MOST_OVERLAPS;
  known.forEach(({ size }) => room -= size);
  if (room <= 0 && !state.memory.warnedOfOverlaps) {
    state.memory.warnedOfOverlaps = true;
    const message = `More than ${MOST_OVERLAPS} pairs of objects overlap, so further ones trigger no rules.`;
    report({ kind: "warning", detail: { message, tick: state.tick } });
  }
  return Math.min(room, MOST_NEW_A_TICK);
}
