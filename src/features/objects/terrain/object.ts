// Ground, walls and platforms, which never move.

import { PLACED } from "../../../format/common-fields.ts";
import { BOOLEAN, COLOR } from "../../../format/field.ts";
import type { Placed } from "../../../format/scene.ts";
import { lazy } from "../../../lazy.ts";
import type { Vec } from "../../../math/vec.ts";
import type { PlacedFeature } from "../../types.ts";
import { drawTerrain } from "./draw.ts";

export interface Terrain extends Placed {
  type: "terrain";
  color?: string;
  /** A polygon, relative to `x` and `y`, in place of `width` and `height`. */
  points?: Vec[];
  /** Only the top holds anything up; the rest can be walked and jumped through. */
  one_way?: boolean;
}

export const terrain: PlacedFeature<Terrain> = {
  type: "terrain",
  tag: "stk-terrain",
  fields: { ...PLACED, color: COLOR, points: { kind: "points", fewest: 3 }, one_way: BOOLEAN },
  traits: { solid: true, visible: true },
  approach: ({ box }) => ({ x: (box.left + box.right) / 2, y: box.top }),
  form: ({ points }) => ({ width: 1000, height: 200, points }),
  material: ({ one_way }) => ({ mass: 0, friction: 0.7, bounce: 0, form: "block", oneWay: !!one_way }),
  draw: drawTerrain,
  director: lazy(() => import("./director.ts")),
};
