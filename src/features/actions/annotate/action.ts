// Draws a mark on an element of the page, and points at it.

import type { ActionBase, OnPage } from "../../../format/action.ts";
import { ON_PAGE } from "../../../format/common-fields.ts";
import { choice, COLOR, NAME, required } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import { toTicks } from "../../../math/ticks.ts";
import { addMark } from "../../aspects/marks.ts";
import type { ActionFeature } from "../../types.ts";
import { keepPointing } from "../point-at/action.ts";
import { MARK_VARIANTS, type MarkVariant } from "./variants.ts";

export { MARK_VARIANTS, type MarkVariant };

export interface AnnotateAction extends ActionBase, OnPage {
  type: "annotate";
  selector: string;
  variant?: MarkVariant;
  color?: string;
}

const DRAWING_TICKS = toTicks(1.3);

export const annotate: ActionFeature<AnnotateAction> = {
  type: "annotate",
  fields: { ...ON_PAGE, selector: required(NAME), variant: choice(MARK_VARIANTS), color: COLOR },
  channels: () => ["arms", "head"],
  isConcurrent: (_action, isReactive) => isReactive,
  behaviour: {
    begin({ state }, actor, action, task) {
      task.ticks = DRAWING_TICKS;
      if (!task.elapsed) addMark(state, actor, action);
    },
    step: keepPointing,
  },
  director: lazy(() => import("./director.ts")),
};
