// <stk-controls>, <stk-timeline> and <stk-timestamp-badge>: their boxes and their attribute. Their templates
// load with the stage's player, so that a page with only a rig downloads neither them nor lit-html.

import { css, type PropertyDeclarations } from "@lit/reactive-element";
import { lazy } from "../../src/lazy.ts";
import { baseStyles } from "../shared/base.styles.ts";
import { CAN_DRAW } from "../shared/can-draw.ts";
import { StkElement } from "../shared/stk-element.ts";
import { checkAttributes } from "../shared/typos.ts";

const loadViews = lazy(() => import("./views.ts"));

/** @internal The controls in the page, for views that load only at a later attempt. */
export const connectedControls = new Set<StageControl>();

export class StageControl extends StkElement {
  static override properties: PropertyDeclarations = { for: {} };

  /** The id of the stage. Without it, the stage around this element. */
  declare for?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    if (!CAN_DRAW) return;
    connectedControls.add(this);
    checkAttributes(this);
    loadViews().then(({ attachView }) => attachView(this), () => {
      // The stage reports it.
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    connectedControls.delete(this);
  }
}

/**
 * A bar with play and pause, reset, the timeline, the time and the speed.
 *
 * @tagname stk-controls
 * @csspart button - Each button.
 * @csspart play-button - The button that plays, pauses and replays.
 * @csspart timeline - The `<stk-timeline>`.
 * @csspart time - The time and the duration.
 * @csspart speed - The list of speeds.
 * @cssprop --stk-accent - The colour of the played time and of focus rings.
 * @cssprop --stk-controls-background - The bar's colour. Default: a tint of the text colour.
 */
export class StkControls extends StageControl {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
        height: 44px;
      }
    `,
  ];
}

/**
 * A scrubber for a stage's time, with marks for speech and for rules that fire.
 *
 * @tagname stk-timeline
 * @csspart track - The whole length.
 * @csspart played - The time so far.
 * @csspart thumb - The present time.
 * @csspart mark - Each mark; also `speech` or `rule`.
 * @csspart tip - The time and mark under the pointer.
 * @cssprop --stk-accent - The colour of the played time.
 */
export class StkTimeline extends StageControl {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
        height: 36px;
      }
    `,
  ];
}

/**
 * A stage's clock in minutes, seconds and hundredths. Inside a stage it sits top right.
 *
 * @tagname stk-timestamp-badge
 * @csspart badge - The clock.
 * @cssprop --stk-timestamp-badge-font - The font family. Default: monospace.
 * @cssprop --stk-timestamp-badge-font-size - Default: 13px.
 * @cssprop --stk-timestamp-badge-color - Default: the text colour.
 * @cssprop --stk-timestamp-badge-background - Default: `--stk-paper`.
 */
export class StkTimestampBadge extends StageControl {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: inline-block;
        width: 8.6em;
        height: 2em;
        vertical-align: middle;
        font: var(--stk-timestamp-badge-font-size, 13px) var(--stk-timestamp-badge-font, ui-monospace, monospace);
      }
    `,
  ];
}
