// What a lone rig and a stage both show a world through: a canvas, speech bubbles, and frames turned into ticks.

import type { ReactiveElement } from "lit";
import type { Vec } from "../../src/math/vec.ts";
import { type Camera, pictureToWorld, type Size } from "../../src/render/camera.ts";
import { BubbleLayer } from "./bubble-layer.ts";
import { cancelFrames, type FrameCallback, requestFrames } from "./frame-loop.ts";
import { Surface } from "./surface.ts";
import { Ticker } from "./ticker.ts";

/** Milliseconds. Changes come in bursts, and nobody is watching. */
const STILL_DELAY = 50;

export abstract class Viewport {
  readonly surface: Surface;
  readonly canvas: HTMLCanvasElement;
  readonly bubbles: BubbleLayer;
  readonly ticker = new Ticker();
  abstract camera: Camera;

  #onFrame: FrameCallback;
  #onStill: () => void;
  #stillTimer?: ReturnType<typeof setTimeout>;

  /**
   * `onChange` is called when the size, the colours or the visibility change. `onStill` draws, in place of
   * `onFrame`, while nobody is watching: for print, and for a picture of the whole page, which comes unannounced.
   */
  constructor(host: ReactiveElement, onChange: () => void, onFrame: FrameCallback, onStill: () => void) {
    this.surface = new Surface(host, () => {
      this.announce(this.surface.visible);
      onChange();
      // Printing waits for nothing.
      if (this.surface.isPrinting) this.#drawStill();
    });
    this.canvas = this.surface.canvas;
    this.bubbles = new BubbleLayer(host);
    this.#onFrame = onFrame;
    this.#onStill = onStill;
  }

  /** In CSS pixels. Never zero, so that a hidden element still has a camera. */
  get size(): Size {
    return { width: this.surface.width || 1, height: this.surface.height || 1 };
  }

  /** There are no frames while nobody can see the canvas. */
  requestDraw(): void {
    if (this.surface.visible) return requestFrames(this.#onFrame);
    cancelFrames(this.#onFrame);
    if (this.canvas.isConnected) this.#stillTimer ??= setTimeout(this.#drawStill, STILL_DELAY);
  }

  /** A screen reader must not read out the stills of the whole page. */
  protected announce(isLive: boolean): void {
    this.bubbles.element.setAttribute("aria-live", isLive ? "polite" : "off");
  }

  /** Clears the canvas and gives its context, measuring in the world's units. */
  begin(): CanvasRenderingContext2D {
    const { camera: { x, y, zoom }, surface } = this;
    const pen = surface.begin();
    pen.transform(zoom, 0, 0, zoom, surface.width / 2 - x * zoom, surface.height / 2 - y * zoom);
    return pen;
  }

  pointerToWorld(pointer: { clientX: number; clientY: number }): Vec {
    return pictureToWorld(this.camera, this.size, this.surface.toLocal(pointer));
  }

  #drawStill = (): void => {
    const { visible, width, height, isPrinting } = this.surface;
    if (!visible && width * height && this.canvas.isConnected) {
      this.#onStill();
      if (isPrinting) this.bubbles.prepareToPrint({ width, height });
    }
    // Last, so that a still does not ask for another.
    clearTimeout(this.#stillTimer);
    this.#stillTimer = undefined;
  };
}
