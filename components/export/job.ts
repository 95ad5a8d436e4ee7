// One export under way: it gives the page its turns, reports progress, and stops when it is told to.

import { inSlices, type Work } from "../../src/engine/slices.ts";
import type { ExportOptions } from "./options.ts";

/** A message, since timers run once a second in a background tab, where a long export is often left. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export class Job {
  readonly #options: Pick<ExportOptions, "signal" | "onProgress">;

  constructor({ signal, onProgress }: ExportOptions) {
    this.#options = { signal, onProgress };
  }

  run<Result>(work: Work<Result>): Promise<Result> {
    const { signal } = this.#options;
    signal?.throwIfAborted();
    return inSlices(work, { now: () => performance.now(), pause: nextTask, signal });
  }

  report = (fraction: number): void => {
    const { signal, onProgress } = this.#options;
    signal?.throwIfAborted();
    onProgress?.(fraction);
  };
}
