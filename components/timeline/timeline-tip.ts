// The label over a timeline that tells the time and the mark under the pointer. It loads when a pointer comes.

import { css } from "@lit/reactive-element";
import type { TimelineMark } from "../../src/engine/survey.ts";
import { clamp } from "../../src/math/scalar.ts";
import { exactClock } from "../../src/render/clock-text.ts";
import { create, setText } from "../shared/dom.ts";

/** Half the thumb's width, by which the track is inset. */
const INSET = 10;
/** Pixels within which the pointer is on a mark. */
const MARK_REACH = 6;

const tipStyles = css`
  [part="tip"] {
    position: absolute;
    z-index: 3;
    bottom: calc(100% + 8px);
    left: calc(var(--fraction) * 100%);
    translate: calc(var(--fraction) * -100%);
    max-width: min(90%, 20em);
    padding: 3px 8px;
    overflow: hidden;
    border: 1px solid color-mix(in srgb, currentColor 25%, transparent);
    border-radius: 6px;
    background: var(--paper);
    font-size: 12px;
    line-height: 1.4;
    white-space: nowrap;
    text-overflow: ellipsis;
    pointer-events: none;
  }
`;

export class TimelineTip {
  #element = create("div", { part: "tip", "aria-hidden": "true" });
  #timeline: HTMLElement;

  constructor(root: ShadowRoot) {
    this.#timeline = root.querySelector("input")!;
    root.adoptedStyleSheets.push(tipStyles.styleSheet!);
    root.append(this.#element);
  }

  /** `offsetX` is null once the pointer has left. `length` is in ticks. */
  show(offsetX: number | null, length: number, marks: readonly TimelineMark[]): void {
    this.#element.hidden = offsetX === null;
    if (offsetX === null) return;
    const width = this.#timeline.offsetWidth - 2 * INSET;
    const fraction = clamp((offsetX - INSET) / width, 0, 1);
    const tick = Math.round(fraction * length);
    const near = marks.filter((mark) => Math.abs(mark.tick - tick) <= MARK_REACH / width * length);
    const mark = near.find(({ kind }) => kind === "speech") ?? near[0];
    setText(this.#element, `${exactClock(tick)} ${mark?.label ?? ""}`);
    this.#element.style.setProperty("--fraction", String(fraction));
  }
}
