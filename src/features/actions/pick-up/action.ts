// Walks to a prop, bends and takes it.

import { ERRAND } from "../../../engine/task.ts";
import type { ActionBase } from "../../../format/action.ts";
import { lazy } from "../../../lazy.ts";
import { ITEM } from "../../aspects/holding/aspect.ts";
import type { ActionFeature } from "../../types.ts";

export interface PickUpAction extends ActionBase {
  type: "pick_up";
  /** A prop's id. Absent: the nearest that lies about. */
  item?: string;
}

export const pickUp: ActionFeature<PickUpAction> = {
  type: "pick_up",
  fields: { item: ITEM },
  ...ERRAND,
  destination: ({ item }) => ({ target: item }),
  behaviour: lazy(() => import("./behaviour.ts")),
  transcript: ({ item }) => item ? "{actor} picks up {item}." : "{actor} picks something up.",
  director: lazy(() => import("./director.ts")),
};
