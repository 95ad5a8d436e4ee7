// An arrow between two objects or points. It follows the objects as they move.

import { LABELLED, PLACED } from "../../../format/common-fields.ts";
import { choice, COLOR, required } from "../../../format/field.ts";
import type { Placed } from "../../../format/scene.ts";
import { lazy } from "../../../lazy.ts";
import type { Vec } from "../../../math/vec.ts";
import type { PlacedFeature } from "../../types.ts";

export interface Arrow extends Placed {
  type: "arrow";
  /** An object's id, or a point measured from the arrow's `x` and `y`. */
  from: string | Vec;
  to: string | Vec;
  variant?: "solid" | "dashed";
  color?: string;
}

const END = required({ kind: "reference", orPoint: true });
/** Units above and below its line that count as the arrow. */
const THICKNESS = 40;

export const arrow: PlacedFeature<Arrow> = {
  type: "arrow",
  tag: "stk-arrow",
  fields: { from: END, to: END, variant: choice(["solid", "dashed"]), color: COLOR, ...LABELLED, ...PLACED },
  traits: { visible: true },
  isStaged: true,
  approach: ({ box }, from) => ({ x: (box.left + box.right) / 2, y: from.y }),
  // An end that is an object takes up no room of the arrow's own.
  form({ from, to }) {
    const ends = [from, to].filter((end) => typeof end !== "string");
    const edge = (side: number): Vec[] =>
      ends.map(({ x, y }) => ({ x: x + side * THICKNESS, y: y + side * THICKNESS }));
    return { width: 0, height: 0, points: ends.length ? [...edge(-1), ...edge(1).reverse()] : undefined };
  },
  director: lazy(() => import("./director.ts")),
};
