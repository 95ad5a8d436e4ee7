// What <stk-timeline> shows: a drawing over an invisible range input, which brings the role, touch and focus.

import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { clamp } from "../../src/math/scalar.ts";
import { TICKS_PER_SECOND, toSeconds, toTicks } from "../../src/math/ticks.ts";
import { exactClock, shortClock } from "../../src/render/clock-text.ts";
import { StageLink } from "../player/stage-link.ts";
import { localize } from "../shared/strings.ts";
import type { StageControl } from "./elements.ts";
import { timelineStyles } from "./timeline.styles.ts";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
/** Half the thumb's width, by which the track is inset. */
const INSET = 10;
/** Pixels within which the pointer is on a mark. */
const MARK_REACH = 6;

export class TimelineView extends StageLink {
  /** The time and the mark under the pointer. */
  #tip = "";
  /** Where a drag began. */
  #pressedAt: number | null = null;

  constructor(control: StageControl) {
    super(control, [timelineStyles]);
  }

  get #tick(): number {
    return toTicks(this.stage?.time ?? 0);
  }

  /** In ticks. It grows when a stage runs on past its end. */
  get #length(): number {
    return Math.max(toTicks(this.stage?.duration || 0), this.#tick);
  }

  render(): TemplateResult {
    const { stage } = this;
    const tick = this.#tick;
    const length = this.#length;
    const percent = (tick: number): string => `${length && tick / length * 100}%`;
    const at = percent(stage?.duration ? tick : 0);
    const spoken = localize("{time} of {duration}", { time: shortClock(tick), duration: shortClock(length) });
    const marks = (): unknown =>
      stage?.marks.map(({ tick, kind }) =>
        svg`
          <line part="mark ${kind}" x1=${percent(tick)} x2=${percent(tick)}
            y1="50%" y2=${kind === "rule" ? "62%" : "50%"}></line>
        `
      );
    return html`
      <div class="frame"><input type="range" max=${length} ?disabled=${!stage} aria-label=${localize("Time")}
        aria-valuetext=${spoken} @input=${this.#onInput} @keydown=${this.#onKey}
        @pointermove=${this.#hover} @pointerleave=${this.#hover} @pointerdown=${this.#press}
        @pointerup=${this.#release} @pointercancel=${this.#release} @blur=${this.#release}>
      <svg aria-hidden="true">
        <line part="track" x2="100%" y1="50%" y2="50%"></line>
        <line part="played" x2=${at} y1="50%" y2="50%"></line>
        ${guard([stage?.marks, length], marks)}
        <circle part="thumb" cx=${at} cy="50%" r="7"></circle>
        <circle class="ring" cx=${at} cy="50%" r="10"></circle>
      </svg>
      ${this.#tip ? html`<div part="tip" aria-hidden="true">${this.#tip}</div>` : nothing}</div>
    `;
  }

  override hostUpdated(): void {
    super.hostUpdated();
    const input = this.control.renderRoot.querySelector("input")!;
    const tick = this.#tick;
    // While it plays, a screen reader is told of whole seconds only.
    const value = this.stage?.isPlaying && this.#pressedAt === null ? tick - tick % TICKS_PER_SECOND : tick;
    if (input.valueAsNumber !== value) input.valueAsNumber = value;
  }

  #seek(tick: number): void {
    if (!this.stage || Number.isNaN(this.stage.duration)) return;
    this.stage.seek(toSeconds(clamp(tick, 0, this.#length))).catch(() => {
      // Code did not load, which the stage reports.
    });
  }

  #onInput({ target }: Event): void {
    this.#seek((target as HTMLInputElement).valueAsNumber);
  }

  #onKey(event: KeyboardEvent): void {
    const { key } = event;
    const tick = this.#tick;
    const marks = this.stage?.marks ?? [];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === " ") this.stage?.toggle();
    else if (key in ARROWS) this.#seek(tick + ARROWS[key] * (event.shiftKey ? 1 : TICKS_PER_SECOND));
    else if (key === "PageUp") this.#seek(marks.find((mark) => mark.tick > tick)?.tick ?? Infinity);
    else if (key === "PageDown") this.#seek(marks.findLast((mark) => mark.tick < tick)?.tick ?? 0);
    else if (key === "Home" || key === "End") this.#seek(key === "End" ? Infinity : 0);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #press({ button }: PointerEvent): void {
    this.#pressedAt = this.#tick;
    this.stage?.setScrubbing(button === 0);
  }

  #release({ type }: Event): void {
    const start = this.#pressedAt ?? this.#tick;
    // A finger moves the thumb as it lands, before the browser knows that it means to scroll the page.
    if (type === "pointercancel" && start !== this.#tick) this.#seek(start);
    this.#pressedAt = null;
    this.stage?.setScrubbing(false);
  }

  #hover({ type, offsetX }: PointerEvent): void {
    const { control } = this;
    const width = control.offsetWidth - 2 * INSET;
    const fraction = clamp((offsetX - INSET) / width, 0, 1);
    const tick = Math.round(fraction * this.#length);
    const near = this.stage?.marks.filter((mark) =>
      Math.abs(mark.tick - tick) <= MARK_REACH / width * this.#length
    );
    const mark = near?.find(({ kind }) => kind === "speech") ?? near?.[0];
    this.#tip = type === "pointerleave" ? "" : `${exactClock(tick)} ${mark?.label ?? ""}`;
    this.hostUpdated();
    control.renderRoot.querySelector("div")?.style.setProperty("--fraction", String(fraction));
  }
}
