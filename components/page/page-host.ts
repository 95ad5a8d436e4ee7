// What the page features need of a lone rig or a stage. Types only.

import type { Camera, Size } from "../../src/render/camera.ts";
import type { Run } from "../../src/sim/run.ts";
import type { Input } from "../../src/sim/state.ts";

import type { BubbleLayer } from "../shared/bubble-layer.ts";

/** A picture of the world somewhere on the page. */
export interface Picture {
  readonly canvas: HTMLCanvasElement;
  /** What the picture fills, if the canvas's own place cannot be relied on. */
  readonly frame?: Element;
  readonly camera: Camera;
  readonly size: Size;
}

export interface PageHost extends Picture {
  /** Selectors are looked up from here, and warnings sent from here. */
  readonly element: HTMLElement;
  readonly run: Run;
  /** CSS pixels that must be in view above an element, for an actor to stand and speak there. */
  readonly headroom?: number;
  readonly bubbles: BubbleLayer;
  bubbleOf(actor: string): HTMLElement | undefined;
  input(input: Input): void;
  /** Something on the page has moved. */
  wake(): void;
  /** Whether an actor's tour has a step before this one. */
  canGoBack(actor: string): boolean;
  goBack(actor: string): void;
  skipTour(): void;
}
