// Makes a hidden object appear.

import type { ActionBase } from "../../../format/action.ts";
import { TARGET } from "../../../format/common-fields.ts";
import { needed } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";

export interface ShowAction extends ActionBase {
  type: "show";
  target?: string;
}

export const show: ActionFeature<ShowAction> = {
  type: "show",
  fields: { target: needed(TARGET) },
  doer: "stage",
  channels: () => [],
  behaviour: lazy(() => import("./behaviour.ts")),
  transcript: () => "{target} appears.",
  director: lazy(() => import("./director.ts")),
};
