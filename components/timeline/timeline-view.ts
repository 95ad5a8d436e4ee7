// What <stk-timeline> shows: a drawing over an unseen range input, which brings the role, touch and focus.

import type { TimelineMark } from "../../src/engine/survey.ts";
import { lazy } from "../../src/lazy.ts";
import { clamp } from "../../src/math/scalar.ts";
import { TICKS_PER_SECOND, toSeconds, toTicks } from "../../src/math/ticks.ts";
import { shortClock } from "../../src/render/clock-text.ts";
import type { StagePart } from "../controls/stage-part.ts";
import { create, createSvg, setAttributes } from "../shared/dom.ts";
import { localize } from "../shared/strings.ts";
import { StageLink } from "../stage/stage-link.ts";
import type { TimelineTip } from "./timeline-tip.ts";
import { timelineStyles } from "./timeline.styles.ts";

const loadTip = lazy(() => import("./timeline-tip.ts"));

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

const NO_MARKS: readonly TimelineMark[] = [];
const MIDLINE = { y1: "50%", y2: "50%" };

function percent(tick: number, length: number): string {
  return `${length && tick / length * 100}%`;
}

export class TimelineView extends StageLink {
  #input = create("input", { type: "range" });
  #played = createSvg("line", { part: "played", ...MIDLINE });
  #markGroup = createSvg("g");
  #thumb = createSvg("circle", { part: "thumb", cy: "50%", r: 7 });
  #ring = createSvg("circle", { class: "ring", cy: "50%", r: 10 });
  #tip?: TimelineTip;
  #pointerX: number | null = null;
  #drawnMarks = NO_MARKS;
  #drawnLength = 0;

  constructor(part: StagePart) {
    super(part, [timelineStyles]);
    const input = this.#input;
    const track = createSvg("line", { part: "track", x2: "100%", ...MIDLINE });
    const shapes = [track, this.#played, this.#markGroup, this.#thumb, this.#ring];
    part.renderRoot.append(input, createSvg("svg", { "aria-hidden": "true" }, ...shapes));
    let pressedAt = 0;
    input.addEventListener("input", () => this.#seek(input.valueAsNumber));
    input.addEventListener("keydown", (event) => this.#onKey(event));
    input.addEventListener("pointermove", ({ offsetX }) => this.#showTip(offsetX));
    input.addEventListener("pointerleave", () => this.#showTip(null));
    input.addEventListener("pointerdown", ({ button }) => {
      pressedAt = this.#tick;
      this.#holdClock(button === 0);
    });
    // A finger moves the thumb as it lands, before the browser knows that it means to scroll the page.
    input.addEventListener("pointercancel", () => pressedAt === this.#tick || this.#seek(pressedAt));
    for (const type of ["pointerup", "pointercancel", "blur"]) {
      input.addEventListener(type, () => this.#holdClock(false));
    }
  }

  get #tick(): number {
    return this.player?.playback.tick ?? 0;
  }

  /** In ticks. A stage that runs on past its end takes the end with it. */
  get #length(): number {
    return Math.max(toTicks(this.player?.duration || 0), this.#tick);
  }

  get #marks(): readonly TimelineMark[] {
    return this.player?.playback.surveyor.survey?.marks ?? NO_MARKS;
  }

  hostUpdated(): void {
    const { player } = this;
    const tick = this.#tick;
    const length = this.#length;
    const isKnown = !!player && player.duration >= 0;
    setAttributes(this.#input, {
      max: length,
      disabled: !player,
      "aria-label": localize("Time"),
      "aria-valuetext": localize("{time} of {duration}", {
        time: shortClock(tick),
        duration: shortClock(length),
      }),
    });
    // While it plays, a screen reader is told of whole seconds only.
    const value = player?.isPlaying && !player.playback.isScrubbing ? tick - tick % TICKS_PER_SECOND : tick;
    if (this.#input.valueAsNumber !== value) this.#input.valueAsNumber = value;
    const at = percent(isKnown ? tick : 0, length);
    setAttributes(this.#played, { x2: at });
    for (const circle of [this.#thumb, this.#ring]) setAttributes(circle, { cx: at });
    if (this.#marks !== this.#drawnMarks || length !== this.#drawnLength) this.#drawMarks(length);
  }

  #drawMarks(length: number): void {
    this.#drawnMarks = this.#marks;
    this.#drawnLength = length;
    this.#markGroup.replaceChildren(...this.#marks.map(({ tick, kind }) => {
      const x = percent(tick, length);
      return createSvg("line", {
        part: `mark ${kind}`,
        x1: x,
        x2: x,
        y1: "50%",
        y2: kind === "rule" ? "62%" : "50%",
      });
    }));
  }

  #seek(tick: number): void {
    if (!this.player || Number.isNaN(this.player.duration)) return;
    // A seek fails only if the physics code does not load, which playing reports.
    this.player.seek(toSeconds(clamp(tick, 0, this.#length))).catch(() => {});
  }

  #onKey(event: KeyboardEvent): void {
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
  }

  #holdClock(isHeld: boolean): void {
    if (!this.player) return;
    this.player.playback.isScrubbing = isHeld;
    this.player.changed();
  }

  #showTip(offsetX: number | null): void {
    this.#pointerX = offsetX;
    if (!loadTip.loaded) return void loadTip().then(() => this.#showTip(this.#pointerX), () => {});
    this.#tip ??= new loadTip.loaded.TimelineTip(this.part.shadowRoot!);
    this.#tip.show(offsetX, this.#length, this.#marks);
  }
}
