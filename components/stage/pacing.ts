// Runs long work in slices, giving the page a turn between them.

import { inSlices, type Pacing, type Work } from "../../src/sim/slices.ts";

export function withoutBlocking<Result>(work: Work<Result>, signal?: Pacing["signal"]): Promise<Result> {
  return inSlices(work, {
    now: () => performance.now(),
    pause: () => new Promise((resolve) => setTimeout(resolve)),
    signal,
  });
}
