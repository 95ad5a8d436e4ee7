// The <stk-timeline> element. What it shows is in timeline-view.ts.

import { css } from "@lit/reactive-element";
import { StagePart } from "../controls/stage-part.ts";
import { baseStyles } from "../shared/base.styles.ts";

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
export class StkTimeline extends StagePart {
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
