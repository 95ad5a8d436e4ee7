// A thing on the stage. A solid one falls, rolls and is pushed about. Any other stays put and is walked past.

import { placedBox, placeObject } from "../../../engine/placement.ts";
import type { Facing } from "../../../format/action.ts";
import { FACING, LABELLED, PLACED, SPEECH } from "../../../format/common-fields.ts";
import { AMOUNT, BOOLEAN, COLOR, NAME, POSITIVE } from "../../../format/field.ts";
import { show } from "../../../format/reading.ts";
import type { Placed } from "../../../format/scene.ts";
import { lazy } from "../../../lazy.ts";
import type { Box } from "../../../math/box.ts";
import { signedArea } from "../../../math/polygon.ts";
import { clamp } from "../../../math/scalar.ts";
import type { Vec } from "../../../math/vec.ts";
import { METRE } from "../../../world/physics/units.ts";
import type { PlacedFeature } from "../../types.ts";
import { checkPiles } from "./check-piles.ts";
import { drawProp } from "./draw.ts";
import { isEmoji, isSolid, isThing, kindOf, matchPropKind, PROP_KINDS } from "./kinds.ts";

export interface Prop extends Placed {
  type: "prop";
  /** One of the kit's, such as `box` or `key`, or an emoji. Any other is kept as written and behaves as a box. */
  kind?: string;
  /** The URL of an SVG or a PNG, relative to the scene, in place of a kind. */
  src?: string;
  /** Default: true for `box`, `ball`, `plank`, `barrel` and `sign`, and false for all else. */
  solid?: boolean;
  facing?: Facing;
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

export const drawings = lazy(() => import("./draw-thing.ts"));

export const prop: PlacedFeature<Prop> = {
  type: "prop",
  tag: "stk-prop",
  fields: {
    kind: { kind: "name", examples: PROP_KINDS },
    src: NAME,
    solid: BOOLEAN,
    facing: FACING,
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
    // With no `y`, it stands on the ground.
    object.y ??= 0 - placedBox(placeObject({ ...object, x: 0, y: 0 }, kindOf(object))).bottom;
    const word = object.kind;
    if (!word || isEmoji(word)) return;
    const [kind, among] = [matchPropKind(word), PROP_KINDS];
    if (kind) object.kind = kind;
    else reading.warn(`${show(word)} is unknown`, `${path}.kind`, { word, among, role: "choice" });
  },
  checkAll: checkPiles,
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
  variant: (object) => isSolid(object) ? undefined : passable,
  code: (object) => isThing(object) ? drawings : undefined,
  draw(pen, object, placement, spot, palette, picture) {
    if (isThing(object)) drawings.loaded?.drawThing(pen, object, placement, spot, palette, picture);
    else drawProp(pen, object, placement, spot, palette);
  },
  // The palette draws things before any scene has one.
  director: lazy(() => drawings().then(() => import("./director.ts"))),
};

const passable: PlacedFeature<Prop> = Object.freeze({
  ...prop,
  traits: { movable: true, visible: true, castsShadow: true, backdrop: true },
  // One that floats, or lies on a desk, is walked to on whatever is under it.
  approach: (object: Vec & { box: Box }, from: Vec) => ({ x: prop.approach(object, from).x }),
});
