// Carries out seeks one at a time. The latest wins, and everyone who asked is told when it has landed.

import type { Run } from "../../src/engine/run.ts";
import { withoutBlocking } from "../shared/pacing.ts";

/** A superseded seek may finish within this many milliseconds, so that scrubbing keeps showing pictures. */
const GRACE = 100;

export class Seeker {
  /** The tick being sought, or null at rest. */
  target: number | null = null;

  #landed = Promise.resolve();
  #run: () => Run;
  #onLanding: () => void;
  #current: object | null = null;

  /** `onLanding` is called for each tick that is reached, superseded or not. */
  constructor(run: () => Run, onLanding: () => void) {
    this.#run = run;
    this.#onLanding = onLanding;
  }

  /** Resolves when no seek is left. It rejects if the physics code does not load. */
  seek(tick: number): Promise<void> {
    this.target = tick;
    if (!this.#current) this.#landed = this.#seekLatest(this.#current = {});
    return this.#landed;
  }

  /** Makes a call at once, or when the seek under way has landed. */
  afterLanding(call: () => void): Promise<void> | void {
    return this.#current ? this.#landed.then(call, call) : call();
  }

  /** Gives up before another tick is simulated. */
  cancel(): void {
    this.target = this.#current = null;
  }

  async #seekLatest(token: object): Promise<void> {
    while (this.#current === token) {
      const tick = this.target!;
      const started = performance.now();
      const throwIfAborted = (): void => {
        if (this.#current !== token || this.target !== tick && performance.now() - started > GRACE) {
          throw token;
        }
      };
      try {
        await withoutBlocking(this.#run().seek(tick), { throwIfAborted });
      } catch (error) {
        if (error === token) continue;
        if (this.#current === token) this.cancel();
        throw error;
      }
      if (this.#current !== token) return;
      if (this.target === tick) this.cancel();
      this.#onLanding();
    }
  }
}
