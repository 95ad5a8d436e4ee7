// Runs an export in short slices so that the page stays responsive, reports progress, and honours the abort signal.

import { inSlices, type Work } from "../../src/engine/slices.ts";
import type { ExportOptions } from "./options.ts";

/** Yields through a MessageChannel, since timers are throttled to one a second in a background tab. */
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

export class TaskRunner {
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
