// Hands a prop to another actor, after fetching it if need be.

import { ERRAND } from "../../../engine/task.ts";
import type { ActionBase } from "../../../format/action.ts";
import { TARGET } from "../../../format/common-fields.ts";
import { lazy } from "../../../lazy.ts";
import { ITEM } from "../../aspects/holding/aspect.ts";
import type { ActionFeature } from "../../types.ts";

export interface GiveAction extends ActionBase {
  type: "give";
  /** A prop's id. Absent: what the actor holds. */
  item?: string;
  /** Absent: the nearest actor. */
  target?: string;
}

export const give: ActionFeature<GiveAction> = {
  type: "give",
  fields: { item: ITEM, target: TARGET },
  ...ERRAND,
  destination: ({ target }) => ({ target }),
  behaviour: lazy(() => import("./behaviour.ts")),
  transcript: ({ item, target }) =>
    `{actor} gives ${item ? "{item}" : "it"} ${target ? "to {target}" : "away"}.`,
  director: lazy(() => import("./director.ts")),
};
