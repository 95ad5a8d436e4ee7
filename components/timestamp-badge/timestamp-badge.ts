// The <stk-timestamp-badge> element. What it shows is in badge-view.ts.

import { css } from "@lit/reactive-element";
import { StagePart } from "../controls/stage-part.ts";
import { baseStyles } from "../shared/base.styles.ts";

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
export class StkTimestampBadge extends StagePart {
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
