// Turns a canvas's mouse, pen, touch and wheel events into a tool's presses and a viewport's pans and zooms.
// Two fingers pinch, the middle button pans, and a palm is ignored while a pen is down.

import type { ToolPointer, ToolRunner } from "../../../src/authoring/shared/tool.ts";
import { panBy, toWorld, type Viewport, zoomBy } from "../../../src/authoring/shared/viewport.ts";
import { clamp } from "../../../src/math/scalar.ts";
import { between, distance, subtract, times, type Vec } from "../../../src/math/vec.ts";

export interface PointerHost {
  readonly runner: ToolRunner;
  viewport: Viewport;
  /** False leaves a press or a turn of the wheel to the page. Everything is taken if absent. */
  takes?(event: PointerEvent | WheelEvent, pointer: ToolPointer): boolean;
  /** Whether a plain drag pans for now, as with a hand tool or while Space is held. */
  pans?(): boolean;
  /** After anything that may have changed the picture. */
  onInput(): void;
}

const WHEEL_LINE_PIXELS = 16;

/** CSS pixels from an element's corner, to a fraction, if no CSS transform turns or mirrors it. */
function uprightPoint(element: HTMLElement, { clientX, clientY }: MouseEvent): Vec {
  const box = element.getBoundingClientRect();
  return {
    x: (clientX - box.left) * element.offsetWidth / box.width,
    y: (clientY - box.top) * element.offsetHeight / box.height,
  };
}

/** The browser's own offsets undo any transform, but may be rounded. Undefined where they add nothing. */
function turnedPoint(element: HTMLElement, event: MouseEvent): Vec | undefined {
  if (event.target !== element || !event.isTrusted) return undefined;
  const point = times({ x: event.offsetX, y: event.offsetY }, 1 / (element.currentCSSZoom ?? 1));
  return distance(point, uprightPoint(element, event)) > 2 ? point : undefined;
}

function screenPoint(element: HTMLElement, event: MouseEvent): Vec {
  return turnedPoint(element, event) ?? uprightPoint(element, event);
}

export class PointerInput {
  readonly #element: HTMLElement;
  readonly #host: PointerHost;
  /** Where each pointer that is down last was. */
  readonly #held = new Map<number, Vec>();
  /** The press that drives the tool. Without one, held pointers move the view. */
  #toolPress: PointerEvent | null = null;

  /** The listeners go when `signal` aborts, or with the element. Give the element `touch-action: none`. */
  constructor(element: HTMLElement, host: PointerHost, signal?: AbortSignal) {
    this.#element = element;
    this.#host = host;
    element.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    element.addEventListener("pointermove", (event) => this.#move(event), { signal });
    element.addEventListener("pointerup", (event) => this.#end(event), { signal });
    element.addEventListener("pointercancel", (event) => this.#end(event), { signal });
    element.addEventListener("lostpointercapture", (event) => this.#end(event), { signal });
    element.addEventListener("pointerleave", () => this.#leave(), { signal });
    element.addEventListener("wheel", (event) => this.#wheel(event), { signal, passive: false });
    element.addEventListener("touchmove", (event) => this.#touchMove(event), { signal, passive: false });
  }

  /** The world point and modifiers of any mouse event, such as a double click or a drop. */
  pointerAt(event: MouseEvent, screen = screenPoint(this.#element, event)): ToolPointer {
    const { viewport } = this.#host;
    return {
      ...toWorld(viewport, screen),
      screen,
      pixel: 1 / viewport.zoom,
      coarse: (event as PointerEvent).pointerType === "touch",
      shift: event.shiftKey,
      alt: event.altKey,
      command: event.ctrlKey || event.metaKey,
      time: event.timeStamp,
    };
  }

  #down(event: PointerEvent): void {
    const host = this.#host;
    const isTouch = event.pointerType === "touch";
    if (event.button > 1 || (isTouch && this.#toolPress?.pointerType === "pen")) return;
    const pointer = this.pointerAt(event);
    // A pen or a mouse takes over from a resting hand.
    if (!isTouch) this.#held.clear();
    if (this.#held.size === 0 && host.takes?.(event, pointer) === false) return;
    this.#held.set(event.pointerId, pointer.screen);
    // Only a real pointer can be captured.
    if (event.isTrusted) this.#element.setPointerCapture(event.pointerId);
    this.#element.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    if (event.button === 1) event.preventDefault();
    const movesView = this.#held.size > 1 || event.button === 1 || host.pans?.();
    this.#toolPress = movesView ? null : event;
    if (movesView) host.runner.cancel();
    else host.runner.down(pointer);
    host.onInput();
  }

  #move(event: PointerEvent): void {
    const { runner } = this.#host;
    if (event.pointerId === this.#toolPress?.pointerId) {
      const element = this.#element;
      // Not every browser gives offsets for the samples between two events.
      const takesSamples = runner.wantsEverySample && !turnedPoint(element, event);
      const samples = takesSamples && event.getCoalescedEvents?.() || [];
      const pointer = this.pointerAt(event);
      for (const sample of samples.slice(0, -1)) {
        runner.move(this.pointerAt(sample, uprightPoint(element, sample)));
      }
      runner.move(pointer);
      this.#held.set(event.pointerId, pointer.screen);
    } else if (this.#held.has(event.pointerId)) this.#moveView(event);
    else if (this.#held.size === 0) runner.move(this.pointerAt(event));
    this.#host.onInput();
  }

  #moveView(event: PointerEvent): void {
    const [first, second = first] = this.#held.values();
    this.#held.set(event.pointerId, screenPoint(this.#element, event));
    const [nextFirst, nextSecond = nextFirst] = this.#held.values();
    const middle = between(first, second, 0.5);
    const spread = distance(first, second);
    const zoomed = zoomBy(this.#host.viewport, spread ? distance(nextFirst, nextSecond) / spread : 1, middle);
    this.#host.viewport = panBy(zoomed, subtract(between(nextFirst, nextSecond, 0.5), middle));
  }

  #end(event: PointerEvent): void {
    if (!this.#held.delete(event.pointerId) || event.pointerId !== this.#toolPress?.pointerId) return;
    this.#toolPress = null;
    if (event.type === "pointerup") this.#host.runner.up(this.pointerAt(event));
    else this.#host.runner.cancel();
    this.#host.onInput();
  }

  /** Chromium takes a quick stroke for a fling even where nothing scrolls, and then swallows the next tap. */
  #touchMove(event: TouchEvent): void {
    if (event.cancelable && getComputedStyle(this.#element).touchAction === "none") event.preventDefault();
  }

  #leave(): void {
    this.#host.runner.out();
    this.#host.onInput();
  }

  /** The wheel pans. With Ctrl or ⌘, which is also how a trackpad sends a pinch, it zooms. */
  #wheel(event: WheelEvent): void {
    const host = this.#host;
    const pointer = this.pointerAt(event);
    if (host.takes?.(event, pointer) === false) return;
    event.preventDefault();
    const unit = event.deltaMode ? WHEEL_LINE_PIXELS : 1;
    const [x, y] = [-event.deltaX * unit, -event.deltaY * unit];
    host.viewport = pointer.command
      ? zoomBy(host.viewport, Math.exp(clamp(y, -25, 25) / 100), pointer.screen)
      : panBy(host.viewport, event.shiftKey && !x ? { x: y, y: 0 } : { x, y });
    host.onInput();
  }
}
