// Runs long work in slices, giving the page a turn between them.

import { inSlices, type Pacing, type Work } from "../../src/engine/slices.ts";

/** `giveWay` is awaited between slices too, by work that is less urgent than some other. */
export function withoutBlocking<Result>(
  work: Work<Result>,
  signal?: Pacing["signal"],
  giveWay?: () => unknown,
): Promise<Result> {
  return inSlices(work, {
    now: () => performance.now(),
    pause: () => new Promise((resolve) => setTimeout(resolve)).then(giveWay),
    signal,
  });
}
