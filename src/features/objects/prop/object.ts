// A thing that falls, rolls and is pushed about, unless it is frozen.

import { LABELLED, PLACED, SPEECH } from "../../../format/common-fields.ts";
import { AMOUNT, BOOLEAN, COLOR, POSITIVE } from "../../../format/field.ts";
import { show } from "../../../format/reading.ts";
import type { Placed } from "../../../format/scene.ts";
import { lazy } from "../../../lazy.ts";
import { signedArea } from "../../../math/polygon.ts";
import { clamp } from "../../../math/scalar.ts";
import { METRE } from "../../../world/physics/units.ts";
import type { PlacedFeature } from "../../types.ts";
import { drawProp } from "./draw.ts";
import { kindOf, matchPropKind, PROP_KINDS } from "./kinds.ts";

export interface Prop extends Placed {
  type: "prop";
  /** `box`, `ball`, `plank`, `barrel` or `sign`. Any other is kept as written and behaves as a box. */
  kind?: string;
  color?: string;
  text?: string;
  /** Kilograms. */
  mass?: number;
  friction?: number;
  bounce?: number;
  frozen?: boolean;
}

/** How far from a prop's side a walk to it stops. */
const GAP = 160;
/** Kilograms. */
const LIGHTEST = 0.05;

export const prop: PlacedFeature<Prop> = {
  type: "prop",
  tag: "stk-prop",
  fields: {
    kind: { kind: "name", examples: PROP_KINDS },
    ...PLACED,
    color: COLOR,
    text: SPEECH,
    ...LABELLED,
    mass: POSITIVE,
    friction: AMOUNT,
    bounce: AMOUNT,
    frozen: BOOLEAN,
  },
  traits: { movable: true, solid: true, visible: true, castsShadow: true },
  normalize(object, path, reading) {
    const word = object.kind;
    if (!word) return;
    const kind = matchPropKind(word);
    if (kind) object.kind = kind;
    else {reading.warn(`${show(word)} is unknown`, `${path}.kind`, {
        word,
        among: PROP_KINDS,
        role: "choice",
      });}
  },
  approach: ({ box }, from) => ({ x: clamp(from.x, box.left - GAP, box.right + GAP), y: box.bottom }),
  form: kindOf,
  material(object, outline) {
    const kind = kindOf(object);
    const mass = object.mass ?? kind.density * Math.abs(signedArea(outline)) / (METRE * METRE);
    return {
      mass: object.frozen ? 0 : Math.max(LIGHTEST, mass),
      friction: object.friction ?? kind.friction,
      // More than 1 would gain height for ever.
      bounce: Math.min(1, object.bounce ?? kind.bounce),
      form: kind.isRound ? "ball" : kind.isScenery ? "scenery" : "block",
      oneWay: false,
    };
  },
  draw: drawProp,
  director: lazy(() => import("./director.ts")),
};
