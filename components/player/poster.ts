// The best moment of a scene, as a run to draw in place of the real one: for a stage that may not start,
// one that nobody has scrolled to, and print.

import { startRun } from "../../src/core/scenes.ts";
import type { Run } from "../../src/engine/run.ts";
import { inSlices, type Work } from "../../src/engine/slices.ts";
import { type Survey, surveyScene } from "../../src/engine/survey.ts";
import type { Scene } from "../../src/format/scene.ts";
import { withoutBlocking } from "../shared/pacing.ts";
import type { Player } from "./player.ts";
import type { StageChange } from "./plugin.ts";
import { EMPTY_SCENE } from "./scene-loader.ts";

const LONE_FIGURE: Scene = { ...EMPTY_SCENE, objects: [{ id: "figure", type: "actor", x: 0, y: 0 }] };
/** Ticks times objects: how far a stage looks ahead if it is printed before its survey is done. */
const QUICK_LOOK = 6000;

interface Job {
  run: Run;
  /** Unknown until there is a survey. */
  tick?: number;
  stop: AbortController;
}

function* seekPoster(job: Job, survey: Survey | null): Work<unknown> {
  const { run } = job;
  survey ??= yield* surveyScene(run, Math.ceil(QUICK_LOOK / (run.scene.objects.length || 1)));
  job.tick = survey.posterTick;
  return yield* run.seek(job.tick);
}

export class Poster {
  #player: Player;
  #job?: Job;
  #loneFigure?: Run;

  constructor(player: Player) {
    this.#player = player;
  }

  /** Null if the real run is to be drawn. */
  get run(): Run | null {
    const { host, plugins, scene } = this.#player;
    if (!scene.objects.length && !host.editable && !plugins.own("ownsPlayback")) {
      return this.#loneFigure ??= startRun(LONE_FIGURE, new Map());
    }
    const job = this.#job;
    return job && job.run.tick === job.tick && this.#isWanted ? job.run : null;
  }

  update(change?: StageChange): void {
    const player = this.#player;
    const { survey } = player.playback.surveyor;
    const { isPrinting } = player.picture.surface;
    if (change === "load" || change === "duration" || !this.#isWanted || isPrinting && !this.run) {
      this.#job?.stop.abort();
      this.#job = undefined;
    }
    if (this.#job || !survey && !isPrinting || !this.#isWanted) return;
    const run = startRun(player.scene, player.cast, { history: false });
    const { stop: { signal } } = this.#job = { run, stop: new AbortController() };
    const seeking = seekPoster(this.#job, survey);
    // Printing waits for nothing.
    (isPrinting ? inSlices(seeking) : withoutBlocking(seeking, signal)).then(() => {
      if (signal.aborted) return;
      player.picture.cut();
      player.requestDraw();
    }, () => {
      // It was overtaken; the authored layout stays in view.
    });
  }

  /** A stage that was left in the middle keeps its own picture. */
  get #isWanted(): boolean {
    const { host, plugins, autoplay, picture: { surface }, playback, isAtEnd } = this.#player;
    if (host.editable || plugins.own("ownsPlayback") && !host.scrollDriven) return false;
    return autoplay.waitsForPlayButton || surface.wantsPoster && !playback.tick ||
      surface.isPrinting && isAtEnd;
  }
}
