// Registers the stage and every element that a scene is written with.

import "../controls/register.ts";
import "../rig/register.ts";
import "../scene-tags/register.ts";
import { define } from "../shared/define.ts";
import "../timeline/register.ts";
import "../timestamp-badge/register.ts";
import { StkStage } from "./stage.ts";

define("stk-stage", StkStage);

declare global {
  interface HTMLElementTagNameMap {
    "stk-stage": StkStage;
  }
}
