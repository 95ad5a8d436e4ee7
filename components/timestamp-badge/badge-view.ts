// What <stk-timestamp-badge> shows.

import { css, html, type TemplateResult } from "lit";
import { exactClock } from "../../src/render/clock-text.ts";
import type { StagePart } from "../controls/stage-part.ts";
import { localize } from "../shared/strings.ts";
import { StageLink } from "../stage/stage-link.ts";

const badgeStyles = css`
  :host(:state(staged)) {
    position: absolute;
    z-index: 2;
    top: 8px;
    right: 8px;
  }
  [part="badge"] {
    display: grid;
    place-content: center;
    box-sizing: border-box;
    height: 100%;
    border: 1px solid color-mix(in srgb, currentColor 18%, transparent);
    border-radius: 1em;
    color: var(--stk-timestamp-badge-color, inherit);
    background-color: var(--stk-timestamp-badge-background, var(--paper));
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    direction: ltr;
  }
`;

export class BadgeView extends StageLink {
  #states = this.part.attachInternals().states;
  constructor(part: StagePart) {
    super(part, [badgeStyles]);
  }

  protected render(): TemplateResult {
    this.#states[this.player && !this.part.for ? "add" : "delete"]("staged");
    const text = `⏱️ ${exactClock(this.player?.playback.tick ?? 0)}`;
    return html`<div part="badge" role="timer" aria-label=${localize("Scene time")}>${text}</div>`;
  }
}
