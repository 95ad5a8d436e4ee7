// Registers the tags that a scene is written with, besides <stk-rig>.

import { define } from "../shared/define.ts";
import { StkAction, StkArea, StkProp, StkRule, StkScript, StkTerrain } from "./scene-tags.ts";

define("stk-action", StkAction);
define("stk-area", StkArea);
define("stk-prop", StkProp);
define("stk-rule", StkRule);
define("stk-script", StkScript);
define("stk-terrain", StkTerrain);

declare global {
  interface HTMLElementTagNameMap {
    "stk-action": StkAction;
    "stk-area": StkArea;
    "stk-prop": StkProp;
    "stk-rule": StkRule;
    "stk-script": StkScript;
    "stk-terrain": StkTerrain;
  }
}
