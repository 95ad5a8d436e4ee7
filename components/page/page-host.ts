// What the page features need of a lone rig or a stage. Types only.

import type { Run } from "../../src/engine/run.ts";
import type { Input } from "../../src/engine/state.ts";
import type { Camera, Size } from "../../src/render/camera.ts";

import type { BubbleLayer } from "../shared/bubble-layer.ts";
import type { StepTrail } from "./step-trail.ts";

/** A picture of the world somewhere on the page. */
export interface Picture {
  readonly canvas: HTMLCanvasElement;
  /** The stage, if it is an overlay. The picture fills it, wherever scrolling has carried the canvas. */
  readonly overlay?: Element;
  readonly camera: Camera;
  readonly size: Size;
}

export interface PageHost extends Picture {
  /** Selectors are looked up from here, and warnings sent from here. */
  readonly element: HTMLElement;
  readonly run: Run;
  readonly bubbles: BubbleLayer;
  bubbleOf(actor: string): HTMLElement | undefined;
  input(input: Input): void;
  /** Something on the page has moved. */
  wake(): void;
  readonly trail: StepTrail;
  /** Whether its actions have started, and some are still to come. */
  readonly isUnderWay: boolean;
  /** Plays on, if it is paused. */
  resume(): void;
  goBack(actor: string): void;
  skipTour(): void;
}
