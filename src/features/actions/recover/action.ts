// Gets up from a fall. The world does that for any action that needs the body, and this waits for it.

import { WHOLE_BODY } from "../../../engine/task.ts";
import type { ActionBase } from "../../../format/action.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";

export interface RecoverAction extends ActionBase {
  type: "recover";
}

export const recover: ActionFeature<RecoverAction> = {
  type: "recover",
  fields: {},
  channels: () => WHOLE_BODY,
  behaviour: {
    canBegin: ({ world }, actor, task) => !world || world.admits(actor, task) || actor.state === "recovering",
    // Only an actor that has fallen out of the scene, or is trapped, is still a ragdoll here.
    begin: (_context, { state }) =>
      state === "recovering" ? undefined : state === "ragdoll" ? "blocked" : "done",
    step: (_context, { state }) => state === "recovering" ? undefined : "done",
  },
  transcript: () => "{actor} gets up.",
  director: lazy(() => import("./director.ts")),
};
