// What <stk-timeline> shows: a drawing over an unseen range input, which brings the role, touch and focus.

import { html, svg, type TemplateResult } from "lit";
import { clamp } from "../../src/math/scalar.ts";
import { TICKS_PER_SECOND, toSeconds, toTicks } from "../../src/math/ticks.ts";
import { exactClock, shortClock } from "../../src/render/clock-text.ts";
import type { TimelineMark } from "../../src/sim/survey.ts";
import type { StagePart } from "../controls/stage-part.ts";
import { localize } from "../shared/strings.ts";
import { StageLink } from "../stage/stage-link.ts";
import { timelineStyles } from "./timeline.styles.ts";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
/** Half the thumb's width, by which the track is inset. */
const INSET = 10;
/** Pixels within which the pointer is on a mark. */
const MARK_REACH = 6;

export class TimelineView extends StageLink {
  #tip = "";
  #drawnMarks = { marks: [] as readonly TimelineMark[], length: 0, drawing: [] as TemplateResult[] };

  constructor(part: StagePart) {
    super(part, [timelineStyles]);
  }

  get #tick(): number {
    return this.player?.playback.tick ?? 0;
  }

  /** In ticks. A stage that runs on past its end takes the end with it. */
  get #length(): number {
    return Math.max(toTicks(this.player?.duration || 0), this.#tick);
  }

  get #marks(): readonly TimelineMark[] {
    return this.player?.playback.surveyor.survey?.marks ?? [];
  }

  protected render(): TemplateResult {
    const { player } = this;
    const tick = this.#tick;
    const length = this.#length;
    const isKnown = !!player && player.duration >= 0;
    const at = `${isKnown ? tick / length * 100 || 0 : 0}%`;
    // While it plays, a screen reader is told of whole seconds only.
    const value = player?.isPlaying && !player.playback.isScrubbing ? tick - tick % TICKS_PER_SECOND : tick;
    const spoken = localize("{time} of {duration}", { time: shortClock(tick), duration: shortClock(length) });
    return html`
      <input type="range" max=${length} .value=${String(value)} ?disabled=${!isKnown}
        aria-label=${localize("Time")} aria-valuetext=${spoken}
        @input=${this.#onInput} @keydown=${this.#onKey} @pointermove=${this.#onHover} @pointerleave=${this
          .#onLeave}
        @pointerdown=${this.#onGrab} @pointerup=${this.#onRelease} @pointercancel=${this.#onRelease}>
      <svg aria-hidden="true" pointer-events="none">
        <line part="track" x2="100%" y1="50%" y2="50%"></line>
        <line part="played" x2=${at} y1="50%" y2="50%"></line>
        ${this.#renderMarks(length)}
        <circle part="thumb" cx=${at} cy="50%" r="7"></circle>
        <circle class="ring" cx=${at} cy="50%" r="10"></circle>
      </svg>
      <div part="tip" aria-hidden="true" ?hidden=${!this.#tip}>${this.#tip}</div>
    `;
  }

  #renderMarks(length: number): TemplateResult[] {
    const marks = this.#marks;
    if (marks !== this.#drawnMarks.marks || length !== this.#drawnMarks.length) {
      const drawing = marks.map(({ tick, kind }) => {
        const x = `${tick / length * 100 || 0}%`;
        return svg`<line part="mark ${kind}" x1=${x} x2=${x} y1="50%" y2=${
          kind === "rule" ? "62%" : "50%"
        }></line>`;
      });
      this.#drawnMarks = { marks, length, drawing };
    }
    return this.#drawnMarks.drawing;
  }

  #seek(tick: number): void {
    // A seek fails only if the physics code does not load, which playing reports.
    this.player?.seek(toSeconds(clamp(tick, 0, this.#length))).catch(() => {});
  }

  #onInput = ({ target }: Event): void => this.#seek((target as HTMLInputElement).valueAsNumber);

  #onKey = (event: KeyboardEvent): void => {
    const { key } = event;
    const tick = this.#tick;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === " ") this.player?.toggle();
    else if (key in ARROWS) this.#seek(tick + ARROWS[key] * (event.shiftKey ? 1 : TICKS_PER_SECOND));
    else if (key === "PageUp") this.#seek(this.#marks.find((mark) => mark.tick > tick)?.tick ?? Infinity);
    else if (key === "PageDown") this.#seek(this.#marks.findLast((mark) => mark.tick < tick)?.tick ?? 0);
    else if (key === "Home" || key === "End") this.#seek(key === "End" ? Infinity : 0);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  #onGrab = ({ button }: PointerEvent): void => this.#holdClock(button === 0);

  #onRelease = (): void => this.#holdClock(false);

  #holdClock(isHeld: boolean): void {
    const { player } = this;
    if (!player) return;
    player.playback.isScrubbing = isHeld;
    player.changed();
  }

  #onHover = ({ offsetX, target }: PointerEvent): void => {
    const { part } = this;
    const width = (target as HTMLElement).offsetWidth - 2 * INSET;
    const share = clamp((offsetX - INSET) / width, 0, 1);
    const tick = Math.round(share * this.#length);
    const near = this.#marks.filter((mark) =>
      Math.abs(mark.tick - tick) <= MARK_REACH / width * this.#length
    );
    const mark = near.find(({ kind }) => kind === "speech") ?? near[0];
    this.#tip = [exactClock(tick), mark?.label].join(" ").trim();
    part.shadowRoot!.querySelector("div")!.style.setProperty("--share", String(share));
    part.requestUpdate();
  };

  #onLeave = (): void => {
    this.#tip = "";
    this.part.requestUpdate();
  };
}
