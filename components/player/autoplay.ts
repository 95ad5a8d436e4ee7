// Starts an `autoplay` stage once it can be seen, unless the reader prefers reduced motion.

import { ReducedMotion } from "../shared/reduced-motion.ts";
import { isCovered } from "./covered.ts";
import type { Player } from "./player.ts";
import type { StageChange } from "./plugin.ts";

/** Milliseconds between looks at a stage that lies under something. No event tells when that goes. */
const COVERED_INTERVAL = 200;

export class Autoplay {
  #player: Player;
  #motion: ReducedMotion;
  /** Autoplay acts once for each source, and never after the page or the reader has chosen a mode. */
  #isArmed = true;
  #wasPausedByReducedMotion = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(player: Player) {
    this.#player = player;
    this.#motion = new ReducedMotion(player.host, () => {
      if (this.#motion.matches && player.isPlaying) {
        player.pause();
        this.#wasPausedByReducedMotion = true;
      }
      player.changed();
    });
  }

  /** Whether the stage would be playing if the reader did not prefer reduced motion. */
  get isHeldByReducedMotion(): boolean {
    return this.#wasPausedByReducedMotion || this.waitsForPlayButton;
  }

  /** Whether it has not started, for that reason alone. */
  get waitsForPlayButton(): boolean {
    return this.#isWaiting && this.#motion.matches;
  }

  arm(): void {
    this.#isArmed = true;
  }

  update(change?: StageChange): void {
    const player = this.#player;
    if (change === "mode" && player.mode !== "edit") this.#isArmed = this.#wasPausedByReducedMotion = false;
    // After the present task's calls, so that `stk-load` comes first and a queued pause() wins.
    if (this.#isWaiting) queueMicrotask(this.#start);
  }

  get #isWaiting(): boolean {
    const player = this.#player;
    return this.#isArmed && (player.host.autoplay || player.host.scrollDriven) && player.mode === "edit" &&
      player.scene.objects.length > 0 &&
      !player.plugins.isLoading && !player.plugins.own("ownsPlayback");
  }

  #start = (): void => {
    const { host, picture: { surface } } = this.#player;
    clearTimeout(this.#timer);
    if (!this.#isWaiting || this.#motion.matches || !surface.visible) return;
    if (isCovered(host)) this.#timer = setTimeout(this.#start, COVERED_INTERVAL);
    else this.#player.play();
  };
}
