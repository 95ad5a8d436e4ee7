// What <stk-timestamp-badge> shows.

import { css, html, type TemplateResult } from "lit";
import { toTicks } from "../../src/math/ticks.ts";
import { exactClock } from "../../src/render/clock-text.ts";
import { StageLink } from "../player/stage-link.ts";
import { setState } from "../shared/states.ts";
import { localize } from "../shared/strings.ts";
import type { StageControl } from "./elements.ts";

const badgeStyles = css`
  :host(:is(:state(staged), [data-stk-staged])) {
    position: absolute;
    z-index: 2;
    top: 8px;
    right: 8px;
  }
  :host(:is(:state(boxless), [data-stk-boxless])) [part="badge"] {
    display: inline-grid;
    height: 2em;
    padding: 0 1em;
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
  constructor(control: StageControl) {
    super(control, [badgeStyles]);
  }

  render(): TemplateResult {
    const clock = exactClock(toTicks(this.stage?.time ?? 0));
    setState(this.control, "staged", this.stage && !this.control.for);
    return html`<div part="badge" role="timer" aria-label=${localize("Scene time")}>⏱️ ${clock}</div>`;
  }
}
