// Registers <stk-timestamp-badge>.

import { define } from "../shared/define.ts";
import { StkTimestampBadge } from "./timestamp-badge.ts";

define("stk-timestamp-badge", StkTimestampBadge);

declare global {
  interface HTMLElementTagNameMap {
    "stk-timestamp-badge": StkTimestampBadge;
  }
}
