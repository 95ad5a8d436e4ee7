// The <stk-controls> element. What it shows is in controls-view.ts.

import { css } from "@lit/reactive-element";
import { baseStyles } from "../shared/base.styles.ts";
import { StagePart } from "./stage-part.ts";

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
export class StkControls extends StagePart {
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
