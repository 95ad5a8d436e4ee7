// Registers <stk-controls>.

import { define } from "../shared/define.ts";
import "../timeline/register.ts";
import { StkControls } from "./controls.ts";

define("stk-controls", StkControls);

declare global {
  interface HTMLElementTagNameMap {
    "stk-controls": StkControls;
  }
}
