// Keeps a survey of a run's scene up to date, in the background.

import type { Run } from "../../src/engine/run.ts";
import { type Survey, surveyScene } from "../../src/engine/survey.ts";
import { withoutBlocking } from "../shared/pacing.ts";
import type { Seeker } from "./seeker.ts";

/** Edits and drags come in bursts; a survey waits this many milliseconds for the last of them. */
const QUIET_TIME = 150;

export class Surveyor {
  /** The latest finished survey. */
  survey: Survey | null = null;
  /** Whether the scene or its inputs have changed since then. */
  isStale = true;
  /** Whether a new one is on its way. */
  isBusy = false;

  #seeker: Seeker;
  #onSurvey: () => void;
  #timer?: ReturnType<typeof setTimeout>;
  #running?: AbortController;

  /** A survey gives way to seeks, which someone is waiting to see. */
  constructor(seeker: Seeker, onSurvey: () => void) {
    this.#seeker = seeker;
    this.#onSurvey = onSurvey;
  }

  start(run: Run, delay = QUIET_TIME): void {
    this.stop();
    this.isStale = this.isBusy = true;
    const { signal } = this.#running = new AbortController();
    const giveWay = (): unknown => this.#seeker.afterLanding(() => {});
    this.#timer = setTimeout(() => {
      withoutBlocking(surveyScene(run), signal, giveWay).then((survey) => {
        this.survey = survey;
        this.isStale = this.isBusy = false;
        this.#onSurvey();
      }, () => {
        // It was overtaken, or the physics code did not load, which playing reports.
        if (signal.aborted) return;
        this.isBusy = false;
        this.#onSurvey();
      });
    }, delay);
  }

  stop(): void {
    this.isBusy = false;
    clearTimeout(this.#timer);
    this.#running?.abort();
  }
}
