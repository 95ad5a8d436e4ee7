// A canvas that stays sharp and knows its size, its colours and whether anyone can see it.
// Layout is read when something may have changed, never in a frame.

import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Vec } from "../../src/math/vec.ts";
import type { Palette } from "../../src/render/pen.ts";

/** No event tells of a CSS transform on an ancestor, so a visible canvas looks this often (ms). */
const RECHECK_INTERVAL = 500;
/** Safari refuses larger canvases. */
const MOST_PIXELS = 16e6;

export class Surface implements ReactiveController {
  /** `baseStyles` makes it fill its positioned parent. */
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  /** CSS pixels, before any transform. */
  width = 0;
  height = 0;
  /** Device pixels to one of those. */
  ratio = 1;
  /** In the page, with a size, on screen and in a foreground tab. */
  visible = false;
  palette: Palette = { ink: "", paper: "", accent: "", font: "" };

  #onChange: () => void;
  #onScreen = false;
  #timer?: ReturnType<typeof setTimeout>;
  /** Its distances from the sides of the window, which decide how much room a bubble has. */
  #margins = "";
  #stop?: () => void;

  /** `onChange` is called when any of the above changes: draw again, or start or stop frames. */
  constructor(host: ReactiveControllerHost, onChange: () => void) {
    this.#onChange = onChange;
    this.canvas.width = this.canvas.height = 0;
    this.canvas.part.add("canvas");
    this.canvas.addEventListener("transitionend", this.refresh);
    host.addController(this);
  }

  /** Clears the canvas and gives its context, measuring in CSS pixels. */
  begin(): CanvasRenderingContext2D {
    const { canvas, width, height, ratio } = this;
    const across = Math.round(width * ratio);
    const down = Math.round(height * ratio);
    // Resizing wipes a canvas, so it waits for the drawing that replaces the picture.
    if (canvas.width !== across) canvas.width = across;
    if (canvas.height !== down) canvas.height = down;
    const pen = canvas.getContext("2d")!;
    pen.setTransform(across / width, 0, 0, down / height, 0, 0);
    pen.clearRect(0, 0, width, height);
    return pen;
  }

  /** A pointer's place in the canvas's CSS pixels. It reads layout: call it from events. */
  toLocal(event: { clientX: number; clientY: number }): Vec {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    // Only the browser can undo a rotation, and only for an event on the canvas itself.
    if (event instanceof MouseEvent && event.target === this.canvas) {
      const zoom = this.canvas.currentCSSZoom ?? 1;
      return { x: event.offsetX / zoom, y: event.offsetY / zoom };
    }
    return {
      x: (event.clientX - left) * this.width / width,
      y: (event.clientY - top) * this.height / height,
    };
  }

  /** Looks again at the pixel ratio, the colours and the visibility. */
  refresh = (): void => {
    const { canvas, width, height } = this;
    const before = this.#summary();
    this.visible = this.#onScreen && !document.hidden && width * height > 0;
    if (canvas.isConnected && width * height) {
      const shown = canvas.getBoundingClientRect();
      this.#margins = [shown.left, innerWidth].join();
      const stretch = Math.round(Math.max(shown.width / width, shown.height / height) * 20) / 20;
      // A canvas that is shrunk for now, as in an opening dialog, is likely to grow back.
      this.ratio = Math.min(devicePixelRatio * Math.max(stretch, 1), Math.sqrt(MOST_PIXELS / width / height));
      const { color, floodColor, stopColor, fontFamily } = getComputedStyle(canvas);
      this.palette = { ink: color, paper: floodColor, accent: stopColor, font: fontFamily };
    }
    clearTimeout(this.#timer);
    if (this.visible) this.#timer = setTimeout(this.refresh, RECHECK_INTERVAL);
    if (this.#summary() !== before) this.#onChange();
  };

  hostConnected(): void {
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      this.width = contentRect.width;
      this.height = contentRect.height;
      this.refresh();
      this.#onChange();
    });
    const sightings = new IntersectionObserver((entries) => {
      this.#onScreen = entries.at(-1)!.isIntersecting;
      this.refresh();
    });
    sizes.observe(this.canvas);
    sightings.observe(this.canvas);
    document.addEventListener("visibilitychange", this.refresh);
    addEventListener("resize", this.refresh);
    this.#stop = () => {
      sizes.disconnect();
      sightings.disconnect();
      document.removeEventListener("visibilitychange", this.refresh);
      removeEventListener("resize", this.refresh);
    };
  }

  hostDisconnected(): void {
    this.#stop?.();
    this.#onScreen = false;
    this.refresh();
  }

  #summary(): string {
    return [this.visible, this.ratio, this.#margins, ...Object.values(this.palette)].join();
  }
}
