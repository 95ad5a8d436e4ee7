// Registers <stk-timeline>.

import { define } from "../shared/define.ts";
import { StkTimeline } from "./timeline.ts";

define("stk-timeline", StkTimeline);

declare global {
  interface HTMLElementTagNameMap {
    "stk-timeline": StkTimeline;
  }
}
