// Walks to a place, an object or an element of the page.

import { walkOf } from "../../../engine/walk.ts";
import { type ActionBase, GAITS, type Walk } from "../../../format/action.ts";
import { MUST_AIM } from "../../../format/common-fields.ts";
import { choice, POSITIVE } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import type { ActionFeature } from "../../types.ts";

export interface WalkAction extends ActionBase, Walk {
  type: "walk_to";
}

export const walkTo: ActionFeature<WalkAction> = {
  type: "walk_to",
  fields: { ...MUST_AIM, gait: choice(GAITS), speed: POSITIVE },
  channels: () => ["legs"],
  destination: (action) => action,
  redirect: ({ target: _, ...action }, spot) => ({ ...action, ...spot }),
  walks: true,
  behaviour: {
    begin: (context, actor, action, task) => walkOf(context).begin(context, actor, action, task),
    step: (context, actor, action, task) => walkOf(context).step(context, actor, action, task),
  },
  transcript: ({ target }) => target ? "{actor} goes to {target}." : "{actor} walks on.",
  director: lazy(() => import("./director.ts")),
};
