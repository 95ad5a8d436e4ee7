// What sets a step's target off from the rest of the page: a mark, and a spotlight that dims all else.

import type { MarkVariant } from "../../../src/features/actions/annotate/action.ts";
import type { Box } from "../../../src/math/box.ts";
import { lerp } from "../../../src/math/scalar.ts";
import { cancelFrames, requestFrames } from "../../shared/frame-loop.ts";
import { PageMark } from "../page-mark.ts";
import { clippingBoxes } from "../scroll-parent.ts";
import { seenBox } from "../seen-boxes.ts";

const DRAWING_MILLISECONDS = 450;
/** Pixels of light around the target. */
const HALO = 11;

export class Emphasis {
  readonly spotlight: HTMLElement = document.createElement("div");
  readonly marks: HTMLElement = document.createElement("div");

  #target?: Element;
  #variant?: MarkVariant;
  #mark?: PageMark;
  #drawn = 0;
  /** The light as it was when the step began, and as it is. */
  #from?: Box;
  #light?: Box;

  constructor() {
    this.spotlight.part.add("spotlight");
    this.marks.className = "marks";
  }

  moveTo(target: Element | undefined, variant: MarkVariant | undefined, hasSpotlight: boolean): void {
    cancelFrames(this.#draw);
    this.#mark?.remove();
    this.#mark = undefined;
    this.#target = target;
    this.#variant = variant;
    this.#from = this.#light;
    this.spotlight.hidden = !hasSpotlight;
  }

  /** Moves the light by this much of its way. */
  travel(fraction: number): void {
    if (this.spotlight.hidden) return;
    const [x, y] = [innerWidth / 2, innerHeight / 2];
    const closed = { left: x + HALO, top: y + HALO, right: x - HALO, bottom: y - HALO };
    const to = this.#target ? seenBox(this.#target) : closed;
    const [left, top, right, bottom] = (["left", "top", "right", "bottom"] as const)
      .map((side) => lerp((this.#from ?? closed)[side], to[side], fraction));
    this.#light = { left, top, right, bottom };
    Object.assign(this.spotlight.style, {
      translate: `${left - HALO}px ${top - HALO}px`,
      width: `${right - left + 2 * HALO}px`,
      height: `${bottom - top + 2 * HALO}px`,
    });
  }

  arrive(): void {
    if (!this.#target || !this.#variant) return;
    this.#mark = new PageMark(this.#target, this.#variant, undefined, "var(--accent)", this.marks);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.#mark.fraction = this.#drawn = 0;
    requestFrames(this.#draw);
  }

  follow(): void {
    this.travel(1);
    this.#mark?.follow();
    if (!this.#target) return;
    // The mark lies over the page, so the box that the target scrolls in would not cut it off.
    const { top, bottom } = this.#target.getBoundingClientRect();
    this.marks.hidden = clippingBoxes(this.#target).boxes.some((box) => {
      const frame = box.getBoundingClientRect();
      return bottom < frame.top || top > frame.bottom;
    });
  }

  #draw = (elapsed: number): boolean => {
    this.#mark!.fraction = this.#drawn = Math.min(this.#drawn + elapsed / DRAWING_MILLISECONDS, 1);
    return this.#drawn < 1;
  };
}
