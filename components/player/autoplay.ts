// Starts an `autoplay` stage when it comes into view, and shows a poster frame in its place when it must not start.

import { startRun } from "../../src/core/scenes.ts";
import type { Run } from "../../src/engine/run.ts";
import type { Scene } from "../../src/format/scene.ts";
import { withoutBlocking } from "../shared/pacing.ts";
import { ReducedMotion } from "../shared/reduced-motion.ts";
import type { Player } from "./player.ts";
import type { StageChange } from "./plugin.ts";
import { EMPTY_SCENE } from "./scene-loader.ts";

const LONE_FIGURE: Scene = { ...EMPTY_SCENE, objects: [{ id: "figure", type: "actor", x: 0, y: 0 }] };

export class Autoplay {
  #player: Player;
  #motion: ReducedMotion;
  /** Autoplay acts once for each source, and never after the page or the reader has chosen a mode. */
  #isArmed = true;
  #wasPausedByReducedMotion = false;
  #poster: Run | null = null;
  #posterJob?: AbortController;
  #loneFigure?: Run;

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
    return this.#wasPausedByReducedMotion || this.#isWaiting && this.#motion.matches;
  }

  /** A run to draw in place of the real one, which stays at its start. */
  get poster(): Run | null {
    const player = this.#player;
    if (player.host.editable || player.plugins.own("ownsPlayback")) return null;
    if (!player.scene.objects.length) return this.#loneFigure ??= startRun(LONE_FIGURE, new Map());
    return this.#isWaiting ? this.#poster : null;
  }

  arm(): void {
    this.#isArmed = true;
  }

  update(change?: StageChange): void {
    const player = this.#player;
    if (change === "mode" && player.mode !== "edit") this.#isArmed = this.#wasPausedByReducedMotion = false;
    if (change === "load" || change === "duration" || !this.#isWaiting) {
      this.#posterJob?.abort();
      this.#posterJob = undefined;
      this.#poster = null;
    }
    if (!this.#isWaiting) return;
    if (this.#motion.matches) this.#makePoster();
    // After the present task's calls, so that `stk-load` comes first and a queued pause() wins.
    else if (player.picture.surface.visible) queueMicrotask(() => this.#isWaiting && player.play());
  }

  get #isWaiting(): boolean {
    const player = this.#player;
    return this.#isArmed && (player.host.autoplay || player.host.scrollDriven) && player.mode === "edit" &&
      player.scene.objects.length > 0 &&
      !player.plugins.isLoading && !player.plugins.own("ownsPlayback");
  }

  #makePoster(): void {
    const player = this.#player;
    const { survey } = player.playback.surveyor;
    if (!survey || this.#posterJob) return;
    const { signal } = this.#posterJob = new AbortController();
    const poster = startRun(player.scene, player.cast, { history: false });
    withoutBlocking(poster.seek(survey.posterTick), signal).then(() => {
      if (signal.aborted) return;
      this.#poster = poster;
      player.picture.cut();
      player.requestDraw();
    }, () => {
      // It was overtaken; the authored layout stays in view.
    });
  }
}
