// Sets a prop down: in front of the feet, at a place, or on an object.

import { ERRAND } from "../../../engine/task.ts";
import type { ActionBase } from "../../../format/action.ts";
import { TARGET } from "../../../format/common-fields.ts";
import { NUMBER } from "../../../format/field.ts";
import { lazy } from "../../../lazy.ts";
import { ITEM } from "../../aspects/holding/aspect.ts";
import type { ActionFeature } from "../../types.ts";

export interface PutDownAction extends ActionBase {
  type: "put_down";
  /** A prop's id. Absent: what the actor holds. */
  item?: string;
  x?: number;
  target?: string;
}

export const putDown: ActionFeature<PutDownAction> = {
  type: "put_down",
  fields: { item: ITEM, x: NUMBER, target: TARGET },
  ...ERRAND,
  destination: ({ x, target }) => ({ x, target }),
  behaviour: lazy(() => import("./behaviour.ts")),
  transcript: ({ item }) => item ? "{actor} puts down {item}." : "{actor} puts it down.",
  director: lazy(() => import("./director.ts")),
};
