// Draws the frames of an export. It has its own run and camera, so the stage is not disturbed.

import type { Run } from "../../engine/run.ts";
import type { Work } from "../../engine/slices.ts";
import { replay, type Survey, surveyScene } from "../../engine/survey.ts";
import { TICKS_PER_SECOND } from "../../math/ticks.ts";
import type { BubbleMemory } from "../bubble-draw.ts";
import type { Camera, Size } from "../camera.ts";
import { aimCamera, easeCamera, type Framing, planFraming } from "../framing.ts";
import type { Palette, Pen } from "../pen.ts";
import { drawStill } from "../still.ts";
import { loopRange, sceneRange, type TimeRange } from "./time-range.ts";
import type { Subject } from "./subject.ts";

export interface PictureSettings extends Size {
  palette: Palette;
  /** A CSS colour. Default: none. */
  background?: string;
}

/** Absorbs floating-point error: 0.1 × 3 seconds must be tick 18, not 19. */
const ROUNDING = 1e-6;

export class FrameRenderer {
  readonly subject: Subject;
  readonly settings: PictureSettings;
  readonly #run: Run;
  readonly #places: BubbleMemory = new Map();
  #survey?: Survey;
  #framing: Framing;
  #camera?: Camera;
  #seconds = 0;
  #alpha = 1;
  #wasCut = true;

  constructor(subject: Subject, settings: PictureSettings) {
    this.subject = subject;
    this.settings = settings;
    this.#run = replay(subject);
    this.#framing = planFraming(this.#run);
  }

  /** All of a scene, or a figure's loop. */
  *range(): Work<TimeRange> {
    const { subject } = this;
    return yield* subject.isFigure ? loopRange(subject) : sceneRange(subject, (yield* this.survey()).ticks);
  }

  /** Plays the scene through once, to learn how long it is and how much room it takes. */
  *survey(): Work<Survey> {
    if (this.#survey) return this.#survey;
    const survey = this.#survey = yield* surveyScene(this.subject);
    this.#framing = planFraming(this.#run, survey.extent);
    return survey;
  }

  /** Goes to a time, with the camera and the bubbles placed afresh. */
  *seek(seconds: number): Work {
    yield this.#run.loaded();
    if (!this.subject.scene.view) yield* this.survey();
    this.#camera = undefined;
    this.#places.clear();
    yield* this.advanceTo(seconds);
    this.#wasCut = true;
  }

  /** Goes on to a later time, which may lie between ticks. The camera glides as a stage's does. */
  *advanceTo(seconds: number): Work {
    const { settings, subject: { scene } } = this;
    const exact = seconds * TICKS_PER_SECOND;
    const tick = Math.max(0, Math.ceil(exact - ROUNDING));
    yield* this.#run.seek(tick);
    this.#alpha = tick - exact < ROUNDING ? 1 : 1 - (tick - exact);
    const { state } = this.#run;
    const goal = aimCamera(scene, state, this.#framing, settings, this.#alpha);
    this.#camera = this.#camera && !scene.view
      ? easeCamera(this.#camera, goal, seconds - this.#seconds, state, this.#framing, settings)
      : goal;
    this.#seconds = seconds;
    this.#wasCut = false;
  }

  /** Draws the current time, or the state of `other`. It neither clears nor clips. */
  draw(pen: Pen, other?: Run): void {
    const { settings, subject: { features, scene, isFigure } } = this;
    const { state } = other ?? this.#run;
    const camera = other ? aimCamera(scene, state, this.#framing, settings) : this.#camera!;
    // A figure by itself stands on a floor that is not drawn.
    const shown = { features, scene: isFigure ? { ...scene, ground: false } : scene, state };
    drawStill(pen, shown, {
      ...settings,
      camera,
      alpha: this.#alpha,
      isStill: this.#wasCut,
      places: this.#places,
    });
  }
}
