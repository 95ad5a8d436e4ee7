// One hand-drawn mark on an element of the host page. rough-notation draws around stand-ins in a holder
// beside the target, so the target is never touched and the page's styles cannot reach the strokes.

import { annotate } from "rough-notation";
import type { MarkVariant } from "../../src/features/actions/annotate/action.ts";
import { type Box, emptyBox, joinBox } from "../../src/math/box.ts";
import { define } from "../shared/define.ts";
import { isBareText, seenLines } from "./seen-boxes.ts";
import { axesOf, boxAlong, measureTransform } from "./transforms.ts";

const HIGHLIGHTER = "#ffd500";
const PER_LINE: readonly MarkVariant[] = ["underline", "highlight", "strike-through"];
/** A mark is drawn over its text, so that it shows on any background; a highlight must let the text through. */
const HIGHLIGHT_OPACITY = "0.38";
/** Ems from the top of a line of letters to its bottom, in most fonts. */
const LINE_HEIGHT = 1.15;

/** A router that keeps a copy of the page would bring back a holder that nobody owns. A copy has no shadow root. */
class MarkHolder extends HTMLElement {
  connectedCallback(): void {
    if (!this.shadowRoot) this.remove();
  }
}

define("stk-mark", MarkHolder);

export class PageMark {
  readonly target: Element;
  #variant: MarkVariant;
  #holder = document.createElement("stk-mark");
  #parent?: ParentNode;
  #probe = document.createElement("div");
  #sheet = document.createElement("div");
  #strokes: { path: SVGPathElement; length: number }[] = [];
  #shape = "";
  #fraction = 1;
  /** The holder escapes a scrolling box that is not positioned, so it hides when its target is scrolled away. */
  #sighting = new IntersectionObserver((entries) => {
    this.#holder.style.visibility = entries.at(-1)!.isIntersecting ? "" : "hidden";
  }, { rootMargin: "100%" });

  /** Without a `parent`, it goes beside the target. */
  constructor(
    target: Element,
    variant: MarkVariant,
    color: string | undefined,
    accent: string,
    parent?: ParentNode,
  ) {
    this.#parent = parent;
    this.target = target;
    this.#variant = variant;
    const holder = this.#holder;
    holder.dataset.stkMark = variant;
    holder.setAttribute("aria-hidden", "true");
    holder.style.cssText = "all: initial; position: absolute; width: 1px; height: 1px; pointer-events: none";
    holder.style.colorScheme = "inherit";
    holder.style.color = color ?? (variant === "highlight" ? HIGHLIGHTER : accent);
    if (variant === "highlight") holder.style.opacity = HIGHLIGHT_OPACITY;
    holder.attachShadow({ mode: "open" }).append(this.#sheet, this.#probe);
    this.#sheet.style.cssText = "position: absolute; transform-origin: 0 0";
    this.#sighting.observe(target);
    this.follow();
  }

  /** Moves to where the target is, and redraws if its shape has changed. This reads layout. */
  follow(): void {
    if (!this.#holder.isConnected) this.#attach();
    const { target } = this;
    const axes = axesOf(target);
    const height = isBareText(target)
      ? parseFloat(getComputedStyle(target).fontSize) * LINE_HEIGHT
      : (target as HTMLElement).offsetHeight ?? target.clientHeight;
    const lines = seenLines(target, (rect) => boxAlong(axes, rect, height));
    const whole = lines.reduce(joinBox, emptyBox());
    const upright = measureTransform(this.#probe).inverse();
    // A holder that is not shown has no transform to undo.
    if (!Number.isFinite(upright.a)) return;
    const boxes = (PER_LINE.includes(this.#variant) ? lines : [whole]).map((box) => ({
      left: Math.round(box.left - whole.left),
      top: Math.round(box.top - whole.top),
      right: Math.round(box.right - whole.left),
      bottom: Math.round(box.bottom - whole.top),
    }));
    const shape = JSON.stringify(boxes);
    if (shape !== this.#shape) {
      this.#shape = shape;
      // rough-notation measures on the screen, so the sheet is upright while it draws.
      this.#sheet.style.transform = String(upright);
      this.#redraw(boxes);
    }
    this.#sheet.style.transform = String(upright.multiply(axes).translate(whole.left, whole.top));
  }

  /** How much of it is drawn, from 0 to 1. The run's clock sets this, so it pauses and seeks with the scene. */
  set fraction(fraction: number) {
    if (fraction === this.#fraction) return;
    this.#fraction = fraction;
    this.#reveal();
  }

  remove(): void {
    this.#sighting.disconnect();
    this.#holder.remove();
  }

  /** Beside the target it scrolls and stacks with it. But rules such as `h2 + p` must not be upset. */
  #attach(): void {
    const holder = this.#holder;
    if (this.#parent) return this.#parent.append(holder);
    const beside = this.target.closest("svg:not(svg *)") ?? this.target;
    const layout = (): string =>
      [
        beside,
        beside.parentElement,
        beside.nextElementSibling === holder ? holder.nextElementSibling : beside.nextElementSibling,
      ]
        .map((element) => JSON.stringify(element?.getBoundingClientRect())).join();
    const before = layout();
    holder.slot = beside.slot;
    for (const place of [() => beside.after(holder), () => beside.parentNode?.append(holder)]) {
      place();
      if (holder.getClientRects().length && layout() === before) return;
    }
    document.documentElement.append(holder);
  }

  #redraw(boxes: Box[]): void {
    this.#sheet.replaceChildren();
    this.#strokes = boxes.flatMap((box) => this.#draw(box)).map((path) => ({
      path,
      length: path.getTotalLength(),
    }));
    this.#reveal();
  }

  #draw({ left, top, right, bottom }: Box): SVGPathElement[] {
    const width = right - left;
    const height = bottom - top;
    const standIn = document.createElement("div");
    standIn.style.cssText =
      `position: absolute; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
    this.#sheet.append(standIn);
    const type = this.#variant;
    const annotation = withoutStyleElement(() =>
      annotate(standIn, {
        type,
        animate: false,
        brackets: ["left", "right"],
        // An ellipse must be larger than a box to clear its corners.
        padding: type === "circle"
          ? [5 + height * 0.15, 8 + Math.min(width * 0.08, 24)]
          : type === "underline"
          ? 1
          : 4,
      })
    );
    annotation.show();
    const drawing = this.#sheet.querySelector<SVGSVGElement>(".rough-annotation")!;
    // Keeps the strokes, and lets the library drop its listeners: following the target is our job.
    annotation.remove();
    drawing.removeAttribute("class");
    drawing.style.width = drawing.style.height = "1px";
    drawing.style.strokeLinecap = type === "highlight" ? "butt" : "round";
    standIn.replaceWith(drawing);
    return [...drawing.querySelectorAll("path")];
  }

  #reveal(): void {
    let left = this.#fraction * this.#strokes.reduce((sum, { length }) => sum + length, 0);
    for (const { path, length } of this.#strokes) {
      path.style.display = left > 0 ? "" : "none";
      path.style.strokeDasharray = this.#fraction < 1 && left < length
        ? `${Math.max(left, 0)} ${length + 1}`
        : "";
      left -= length;
    }
  }
}

/** rough-notation adds a <style> for its animation unless this flag is set, and a strict CSP forbids that. */
function withoutStyleElement<Result>(call: () => Result): Result {
  const flags = globalThis as { __rno_kf_s?: unknown };
  const before = flags.__rno_kf_s;
  flags.__rno_kf_s = true;
  try {
    return call();
  } finally {
    if (before) flags.__rno_kf_s = before;
    else delete flags.__rno_kf_s;
  }
}
