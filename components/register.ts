// Defines the rig, the stage, its controls, the comic and the tags of a scene.

import { StkComic } from "./comic/comic.ts";
import { StkControls, StkTimeline, StkTimestampBadge } from "./controls/elements.ts";
import { StkRig } from "./rig/stk-rig.ts";
import { StkKey, StkMove } from "./scene-tags/move-tags.ts";
import {
  StkAction,
  StkArea,
  StkArrow,
  StkProp,
  StkRule,
  StkScript,
  StkTerrain,
  StkText,
} from "./scene-tags/scene-tags.ts";
import { define } from "./shared/define.ts";
import { StkStage } from "./stage/stage.ts";
import { StkTour, StkTourStep } from "./tour/elements.ts";

/** The stage comes last, so that it finds its children upgraded. */
const ELEMENTS = {
  "stk-timeline": StkTimeline,
  "stk-controls": StkControls,
  "stk-timestamp-badge": StkTimestampBadge,
  "stk-key": StkKey,
  "stk-move": StkMove,
  "stk-rig": StkRig,
  "stk-action": StkAction,
  "stk-area": StkArea,
  "stk-arrow": StkArrow,
  "stk-prop": StkProp,
  "stk-rule": StkRule,
  "stk-script": StkScript,
  "stk-terrain": StkTerrain,
  "stk-text": StkText,
  "stk-comic": StkComic,
  "stk-tour-step": StkTourStep,
  "stk-tour": StkTour,
  "stk-stage": StkStage,
};

for (const [tag, element] of Object.entries(ELEMENTS)) define(tag, element);

declare global {
  interface HTMLElementTagNameMap {
    "stk-timeline": StkTimeline;
    "stk-controls": StkControls;
    "stk-timestamp-badge": StkTimestampBadge;
    "stk-key": StkKey;
    "stk-move": StkMove;
    "stk-rig": StkRig;
    "stk-action": StkAction;
    "stk-area": StkArea;
    "stk-arrow": StkArrow;
    "stk-prop": StkProp;
    "stk-rule": StkRule;
    "stk-script": StkScript;
    "stk-terrain": StkTerrain;
    "stk-text": StkText;
    "stk-comic": StkComic;
    "stk-tour-step": StkTourStep;
    "stk-tour": StkTour;
    "stk-stage": StkStage;
  }
}
