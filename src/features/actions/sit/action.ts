// Sits down on a chair, a crate, a ledge or the ground, and stays there.

import { ERRAND } from "../../../engine/task.ts";
import type { ActionBase } from "../../../format/action.ts";
import { TARGET } from "../../../format/common-fields.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";

export interface SitAction extends ActionBase {
  type: "sit";
  /** Absent: the ground. */
  target?: string;
}

export const sit: ActionFeature<SitAction> = {
  type: "sit",
  fields: { target: TARGET },
  ...ERRAND,
  destination: ({ target }) => ({ target }),
  playsSeated: () => true,
  behaviour: lazy(() => import("./behaviour.ts")),
  transcript: ({ target }) => target ? "{actor} sits on {target}." : "{actor} sits down.",
  director: lazy(() => import("./director.ts")),
};
