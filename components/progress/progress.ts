// The plugin for `progress`: it plays the scene, forwards or backwards, until the time is that fraction of its length.

import { clamp } from "../../src/math/scalar.ts";
import { toSeconds, toTicks } from "../../src/math/ticks.ts";
import type { StageChange, StageHandle, StagePlugin } from "../player/plugin.ts";
import { cancelFrames, requestFrames } from "../shared/frame-loop.ts";
import { Ticker } from "../shared/ticker.ts";
import { Walkers } from "./walkers.ts";

class Progress implements StagePlugin {
  readonly ownsPlayback = true;

  #stage: StageHandle;
  #ticker = new Ticker();
  #walkers = new Walkers();
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** Ticks of the scene that are due, at a speed that is not a whole number. */
  #due = 0;
  #isMoving = false;
  /** Code did not load, which the stage reports. The next value tries again. */
  #hasFailed = false;

  constructor(stage: StageHandle) {
    this.#stage = stage;
    requestFrames(this.#onFrame);
  }

  drawUnder(): void {
    this.#walkers.show(this.#stage.run);
  }

  drawOver(): void {
    this.#walkers.hide();
  }

  onChange(change: StageChange): void {
    if (change === "host") this.#hasFailed = false;
    if (change === "load") this.#walkers = new Walkers();
    requestFrames(this.#onFrame);
  }

  dispose(): void {
    cancelFrames(this.#onFrame);
    this.#stage.requestDraw();
  }

  /** Ticks to go; negative to go back. */
  get #gap(): number {
    const { host, duration, time, speed } = this.#stage;
    const target = toTicks(clamp(Number(host.progress), 0, 1) * duration);
    return target >= 0 && speed && !this.#hasFailed ? target - toTicks(time) : 0;
  }

  #onFrame = (elapsed: number): boolean => {
    const stage = this.#stage;
    if (stage.mode === "play") stage.pause();
    if (!this.#reducedMotion.matches) this.#ticker.advance(elapsed, this.#step);
    else if (this.#gap) this.#move(stage.seek(stage.time + toSeconds(this.#gap)));
    else if (!this.#isMoving) this.#walkers.stand(stage.run);
    stage.requestDraw();
    return this.#isMoving || this.#gap !== 0 || !this.#walkers.areAtRest;
  };

  #step = (): void => {
    const stage = this.#stage;
    const gap = this.#gap;
    this.#due = gap ? this.#due + stage.speed : 0;
    if (!this.#isMoving) {
      const ticks = Math.min(Math.floor(this.#due), Math.abs(gap));
      this.#due %= 1;
      if (ticks) this.#move(stage.step(ticks * Math.sign(gap)));
    }
    this.#walkers.step(stage.run, Math.sign(gap));
  };

  #move(moving: Promise<void>): void {
    this.#isMoving = true;
    this.#walkers.areAtRest = false;
    moving.catch(() => this.#hasFailed = true).then(() => this.#isMoving = false);
  }
}

export function createPlugin(stage: StageHandle): StagePlugin {
  return new Progress(stage);
}
