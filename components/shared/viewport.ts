// What a lone rig and a stage both show a world through: a canvas, speech bubbles, and frames turned into ticks.

import type { ReactiveControllerHost } from "lit";
import type { Vec } from "../../src/math/vec.ts";
import { type Camera, pictureToWorld, type Size } from "../../src/render/camera.ts";
import { BubbleLayer } from "./bubble-layer.ts";
import { cancelFrames, type FrameCallback, requestFrames } from "./frame-loop.ts";
import { Surface } from "./surface.ts";
import { Ticker } from "./ticker.ts";

export abstract class Viewport {
  readonly surface: Surface;
  readonly canvas: HTMLCanvasElement;
  readonly bubbles: BubbleLayer;
  readonly ticker = new Ticker();
  abstract camera: Camera;

  #onFrame: FrameCallback;

  /** `onChange` is called when the size, the colours or the visibility change. */
  constructor(host: ReactiveControllerHost, onChange: () => void, onFrame: FrameCallback) {
    this.surface = new Surface(host, onChange);
    this.canvas = this.surface.canvas;
    this.bubbles = new BubbleLayer(host);
    this.#onFrame = onFrame;
  }

  /** In CSS pixels. Never zero, so that a hidden element still has a camera. */
  get size(): Size {
    return { width: this.surface.width || 1, height: this.surface.height || 1 };
  }

  /** There are no frames while nobody can see the canvas. */
  requestDraw(): void {
    if (this.surface.visible) requestFrames(this.#onFrame);
    else cancelFrames(this.#onFrame);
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
}
