// A figure on the stage. Its body and its queue are the engine's, and the rest is in ../../aspects.

import { LOOP_NAMES } from "../../../animation/activity.ts";
import { CHARACTERS } from "../../../format/characters.ts";
import { FACING, LABELLED } from "../../../format/common-fields.ts";
import { COLOR, NAME } from "../../../format/field.ts";
import type { Actor } from "../../../format/scene.ts";
import { lazy } from "../../../lazy.ts";
import { clamp } from "../../../math/scalar.ts";
import type { ObjectFeature } from "../../types.ts";

/** How far from an actor's feet a walk to it stops. */
const GAP = 480;

export const actor: ObjectFeature<Actor> = {
  type: "actor",
  tag: "stk-rig",
  fields: {
    figure: NAME,
    character: { kind: "choice", choices: CHARACTERS },
    color: COLOR,
    facing: FACING,
    ...LABELLED,
    gesture: { kind: "choice", choices: LOOP_NAMES, orMove: true },
  },
  traits: { acts: true, movable: true, visible: true, castsShadow: true },
  approach: ({ x, y }, from) => ({ x: clamp(from.x, x - GAP, x + GAP), y }),
  director: lazy(() => import("./director.ts")),
};
