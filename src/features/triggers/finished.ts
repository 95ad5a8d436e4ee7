// An actor finishes one action, or all that it has to do for now.

import type { TriggerFeature } from "../types.ts";

const FINISHED: Omit<TriggerFeature, "type" | "words"> = {
  source: "acts",
  params: ({ actions }) => ({ action: { kind: "choice", choices: Object.keys(actions), strict: true } }),
  hasOwnEvent: true,
};

export const actionFinished: TriggerFeature<"action_finished"> = {
  type: "action_finished",
  ...FINISHED,
  awaits: ({ action }) => action,
  words: {
    verb: "finishes an action",
    params: { action: undefined },
    phrase: ({ action }, localize, labelOf) =>
      action && localize("finishes “{action}”", { action: labelOf(action) }),
  },
};

export const queueFinished: TriggerFeature<"queue_finished"> = {
  type: "queue_finished",
  ...FINISHED,
  words: { verb: "finishes all actions" },
};
