// Does nothing for a time, or until a click or a signal.

import { timed } from "../../../engine/task.ts";
import type { ActionBase, Lasting, OnPage } from "../../../format/action.ts";
import { LASTING, ON_PAGE } from "../../../format/common-fields.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";

export interface WaitAction extends ActionBase, Lasting, OnPage {
  type: "wait";
}

export const wait: ActionFeature<WaitAction> = {
  type: "wait",
  fields: { ...LASTING, ...ON_PAGE },
  doer: "either",
  channels: () => [],
  behaviour: timed(({ seconds = 1 }) => seconds),
  director: lazy(() => import("./director.ts")),
};
