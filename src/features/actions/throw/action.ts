// Throws a prop to an actor, who catches it, or on to an object, or at a place.

import { ERRAND } from "../../../engine/task.ts";
import type { ActionBase } from "../../../format/action.ts";
import { TARGET } from "../../../format/common-fields.ts";
import { NUMBER } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import { ITEM } from "../../aspects/holding/aspect.ts";
import type { ActionFeature } from "../../types.ts";

export interface ThrowAction extends ActionBase {
  type: "throw";
  /** A prop's id. Absent: what the actor holds. */
  item?: string;
  target?: string;
  x?: number;
  y?: number;
}

export const throwItem: ActionFeature<ThrowAction> = {
  type: "throw",
  fields: { item: ITEM, target: TARGET, x: NUMBER, y: NUMBER },
  ...ERRAND,
  destination: () => ({}),
  behaviour: lazy(() => import("./behaviour.ts")),
  transcript: ({ item, target }) =>
    `{actor} throws ${item ? "{item}" : "it"}${target ? " to {target}" : ""}.`,
  director: lazy(() => import("./director.ts")),
};
