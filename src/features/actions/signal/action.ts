// Tells the rules, the page and every action that waits for it.

import { whenTimeIsUp } from "../../../engine/task.ts";
import type { ActionBase, Json } from "../../../format/action.ts";
import { NAME, required } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";

export interface SignalAction extends ActionBase {
  type: "signal";
  name: string;
  detail?: Json;
}

export const signal: ActionFeature<SignalAction> = {
  type: "signal",
  fields: { name: required(NAME), detail: { kind: "json" } },
  doer: "either",
  channels: () => [],
  isConcurrent: (_action, isReactive) => isReactive,
  withoutActor: (context, action, source) => context.signal(action, source),
  behaviour: {
    begin(context, actor, action) {
      context.signal(action, actor);
      return "done";
    },
    step: whenTimeIsUp,
  },
  director: lazy(() => import("./director.ts")),
};
