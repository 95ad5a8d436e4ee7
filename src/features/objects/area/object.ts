// An unseen rectangle that rules can watch.

import { PLACED } from "../../../format/common-fields.ts";
import { NAME } from "../../../format/field.ts";
import type { Placed } from "../../../format/scene.ts";
import { lazy } from "../../../lazy.ts";
import type { PlacedFeature } from "../../types.ts";

export interface Area extends Placed {
  type: "area";
  /** An element of the host page whose box the area follows. */
  selector?: string;
}

export const area: PlacedFeature<Area> = {
  type: "area",
  tag: "stk-area",
  fields: { ...PLACED, selector: NAME },
  traits: { sensor: true },
  approach: ({ box }) => ({ x: (box.left + box.right) / 2, y: box.bottom }),
  form: () => ({ width: 400, height: 1000 }),
  director: lazy(() => import("./director.ts")),
};
