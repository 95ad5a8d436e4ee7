// A canvas that stays sharp and knows its size, its colours and whether anyone can see it.
// Layout is read when something may have changed, never in a frame.

import type { ReactiveController, ReactiveElement } from "lit";
import type { Vec } from "../../src/math/vec.ts";
import type { Size } from "../../src/render/camera.ts";
import type { Palette } from "../../src/render/pen.ts";
import { windowOf } from "./ancestors.ts";
import { isConcealed } from "./concealed.ts";
import { brightness } from "./css-color.ts";
import { followPrinting } from "./printing.ts";

/** No event tells of a CSS transform on an ancestor, so a visible canvas looks this often (ms). */
const RECHECK_INTERVAL = 500;
/** Nor does one tell that a slide has faded in, which is more urgent. */
const CONCEALED_INTERVAL = 100;
/** Paper is finer than any screen. */
const PRINT_RATIO = 3;
/** Of 255. Brighter ink was meant for a dark page, whose background is not printed. */
const BRIGHTEST_PRINTABLE = 190;
/** Safari refuses larger canvases. */
const MOST_PIXELS = 16e6;
/** The observer reports on crossing these fractions of the canvas, from a touch to the whole. */
const THRESHOLDS = [0, 0.0001, 0.01, 0.1, 0.5, 0.9];

export class Surface implements ReactiveController {
  /** `baseStyles` makes it fill its positioned parent. */
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  /** CSS pixels, before any transform. */
  width = 0;
  height = 0;
  /** Device pixels to one of those. */
  ratio = 1;
  /** In the page, with a size, on screen, not concealed by styles, in a foreground tab and not being printed. */
  visible = false;
  /** Meanwhile the size and the colours are those on paper, if the browser tells them. */
  isPrinting = false;
  /** The size that the page gives it on screen. */
  screenSize: Size = { width: 0, height: 0 };
  palette: Palette = { ink: "", paper: "", accent: "", font: "" };

  #host: Element;
  #onChange: () => void;
  /** Unknown until the observer has reported. */
  #onScreen?: boolean;
  #timer?: ReturnType<typeof setTimeout>;
  /** Its distances from the sides of the window, which decide how much room a bubble has. */
  #margins = "";
  /** What `onChange` was last called for. */
  #reported = "";
  #stop?: () => void;

  /** `onChange` is called when any of the above changes: draw again, or start or stop frames. */
  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    this.canvas.width = this.canvas.height = 0;
    this.canvas.part.add("canvas");
    this.canvas.addEventListener("transitionend", this.refresh);
    host.addController(this);
  }

  /** Whether only paper or a picture of the whole page can show it, so that it should look its best. */
  get wantsPoster(): boolean {
    return this.isPrinting || this.#onScreen === false;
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
    if (this.isPrinting && brightness(this.palette.ink) > BRIGHTEST_PRINTABLE) {
      pen.fillStyle = brightness(this.palette.paper) < 128 ? this.palette.paper : "#1a1a1a";
      pen.fillRect(0, 0, width, height);
    }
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
    const { canvas, isPrinting } = this;
    const { document, innerWidth } = windowOf(canvas);
    const { width, height } = isPrinting
      ? { width: canvas.clientWidth, height: canvas.clientHeight }
      : this.screenSize;
    this.width = width;
    this.height = height;
    const isInView = !!this.#onScreen && !document.hidden && !isPrinting && width * height > 0;
    this.visible = isInView && !isConcealed(canvas);
    if (canvas.isConnected && width * height) {
      const shown = canvas.getBoundingClientRect();
      this.#margins = [shown.left, innerWidth].join();
      const stretch = Math.round(Math.max(shown.width / width, shown.height / height) * 20) / 20;
      // A canvas that is shrunk for now, as in an opening dialog, is likely to grow back.
      const wanted = isPrinting ? PRINT_RATIO : devicePixelRatio * Math.max(stretch, 1);
      this.ratio = Math.min(wanted, Math.sqrt(MOST_PIXELS / width / height));
      const { color, floodColor, stopColor, fontFamily } = getComputedStyle(canvas);
      this.palette = { ink: color, paper: floodColor, accent: stopColor, font: fontFamily };
    }
    clearTimeout(this.#timer);
    if (isInView) {
      this.#timer = setTimeout(this.refresh, this.visible ? RECHECK_INTERVAL : CONCEALED_INTERVAL);
    }
    const before = this.#reported;
    this.#reported = this.#summary();
    if (this.#reported !== before) this.#onChange();
  };

  hostConnected(): void {
    const view = windowOf(this.#host);
    const { document } = view;
    const sizes = new view.ResizeObserver(([{ contentRect: { width, height } }]) => {
      this.screenSize = { width, height };
      this.refresh();
    });
    // A carousel's next slide touches the edge, which counts as intersecting. What has no area is wholly
    // inside, and is not reported again when it grows.
    const sightings = new view.IntersectionObserver((entries) => {
      const { intersectionRect: { width, height }, intersectionRatio } = entries.at(-1)!;
      this.#onScreen = width >= 1 && height >= 1 || intersectionRatio === 1;
      this.refresh();
    }, { threshold: THRESHOLDS });
    const stopPrinting = followPrinting(view, (isPrinting) => {
      this.isPrinting = isPrinting;
      this.refresh();
    });
    sizes.observe(this.canvas);
    sightings.observe(this.canvas);
    document.addEventListener("visibilitychange", this.refresh);
    view.addEventListener("resize", this.refresh);
    this.#stop = () => {
      sizes.disconnect();
      sightings.disconnect();
      document.removeEventListener("visibilitychange", this.refresh);
      view.removeEventListener("resize", this.refresh);
      stopPrinting();
    };
  }

  hostDisconnected(): void {
    this.#stop?.();
    this.#onScreen = undefined;
    this.isPrinting = false;
    this.refresh();
  }

  #summary(): string {
    const { visible, wantsPoster, isPrinting, width, height, ratio, palette } = this;
    return [visible, wantsPoster, isPrinting, width, height, ratio, this.#margins, ...Object.values(palette)]
      .join();
  }
}
