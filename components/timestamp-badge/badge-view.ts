// What <stk-timestamp-badge> shows.

import { css } from "@lit/reactive-element";
import { exactClock } from "../../src/render/clock-text.ts";
import type { StagePart } from "../controls/stage-part.ts";
import { create, setAttributes, setText } from "../shared/dom.ts";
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
  #badge = create("div", { part: "badge", role: "timer" });

  constructor(part: StagePart) {
    super(part, [badgeStyles]);
    part.renderRoot.append(this.#badge);
  }

  hostUpdated(): void {
    this.#states[this.player && !this.part.for ? "add" : "delete"]("staged");
    setAttributes(this.#badge, { "aria-label": localize("Scene time") });
    setText(this.#badge, `⏱️ ${exactClock(this.player?.playback.tick ?? 0)}`);
  }
}
