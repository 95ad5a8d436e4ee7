// Takes an object out of sight, and out of everyone's way.

import type { ActionBase } from "../../../format/action.ts";
import { TARGET } from "../../../format/common-fields.ts";
import { needed } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";

export interface HideAction extends ActionBase {
  type: "hide";
  target?: string;
}

export const hide: ActionFeature<HideAction> = {
  type: "hide",
  fields: { target: needed(TARGET) },
  doer: "stage",
  channels: () => [],
  behaviour: lazy(() => import("./behaviour.ts")),
  transcript: () => "{target} disappears.",
  director: lazy(() => import("./director.ts")),
};
