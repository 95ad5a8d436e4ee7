// The built-in props: each one's size, outline and material.

import { type Form, mirrored } from "../../../engine/placement.ts";
import { matchName } from "../../../format/names.ts";
import { TAU } from "../../../math/scalar.ts";
import { cos, sin } from "../../../math/trig.ts";

/** A sign's board ends this fraction of its height from the centre; its post is this fraction of its width. */
export const SIGN_BOARD_BOTTOM = 0;
export const SIGN_POST_WIDTH = 0.08;

const POST = SIGN_POST_WIDTH / 2;
const ROUND_CORNERS = 24;

interface Kind extends Form {
  /** Kilograms to the square metre of the drawing. */
  density: number;
  friction: number;
  bounce: number;
  /** People walk past it. */
  isScenery?: boolean;
}

const KINDS = {
  box: { width: 300, height: 300, density: 14, friction: 0.5, bounce: 0.05 },
  ball: {
    width: 200,
    height: 200,
    outline: Array.from({ length: ROUND_CORNERS }, (_, corner) => {
      const angle = corner * TAU / ROUND_CORNERS;
      return { x: cos(angle) / 2, y: sin(angle) / 2 };
    }),
    isRound: true,
    density: 10,
    friction: 0.6,
    bounce: 0.55,
  },
  plank: { width: 1200, height: 60, density: 28, friction: 0.5, bounce: 0.05 },
  barrel: {
    width: 340,
    height: 440,
    outline: mirrored(0.39, -0.5, 0.5, -0.16, 0.5, 0.16, 0.39, 0.5),
    density: 35,
    friction: 0.5,
    bounce: 0.1,
  },
  sign: {
    width: 600,
    height: 760,
    anchor: { x: 0, y: 0.5 },
    outline: mirrored(0.5, -0.5, 0.5, SIGN_BOARD_BOTTOM, POST, SIGN_BOARD_BOTTOM, POST, 0.5),
    density: 10,
    friction: 0.7,
    bounce: 0.05,
    isScenery: true,
  },
} satisfies Record<string, Kind>;

export type PropKind = keyof typeof KINDS;
export const PROP_KINDS = Object.keys(KINDS) as PropKind[];

/** Kinds often arrive as asset paths, such as `Props\Sign.tscn`, so case, folder and extension are ignored. */
export function matchPropKind(name: string): PropKind | undefined {
  return matchName(name.split(/[\\/]/).pop()!.split(".")[0], PROP_KINDS);
}

/** An unknown kind is a box. */
export function propKind({ kind = "" }: { kind?: string }): PropKind {
  return matchPropKind(kind) ?? "box";
}

export function kindOf(prop: { kind?: string }): Kind {
  return KINDS[propKind(prop)];
}
