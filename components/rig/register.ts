// Registers <stk-rig>.

import { define } from "../shared/define.ts";
import { StkRig } from "./stk-rig.ts";

define("stk-rig", StkRig);

declare global {
  interface HTMLElementTagNameMap {
    "stk-rig": StkRig;
  }
}
