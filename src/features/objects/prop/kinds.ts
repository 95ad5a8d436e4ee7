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

/** These are solid unless a scene says otherwise. */
const SOLID_KINDS = {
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

function thing(width: number, height: number, more?: Partial<Kind>): Kind {
  return { width, height, density: 12, friction: 0.6, bounce: 0.1, ...more };
}

/** These stay where they are put. Their drawings are in artwork.ts. */
const THING_KINDS = {
  envelope: thing(260, 170),
  key: thing(260, 120),
  lock: thing(180, 230),
  parcel: thing(300, 240),
  book: thing(200, 250),
  laptop: thing(380, 250),
  phone: thing(130, 220),
  cup: thing(190, 150, { grip: { x: -0.42, y: 0 } }),
  flag: thing(400, 640, { grip: { x: -0.4, y: 0.3 } }),
  chair: thing(300, 520, { surface: 0.14 }),
  desk: thing(760, 340),
  door: thing(540, 1120),
  server: thing(460, 760),
  database: thing(480, 580),
  cloud: thing(780, 460),
  browser: thing(820, 600),
};

const EMOJI = thing(230, 230, { isSquare: true });
const PICTURE = thing(260, 260, { isSquare: true });
const KINDS: Record<PropKind, Kind> = { ...SOLID_KINDS, ...THING_KINDS };

export type SolidKind = keyof typeof SOLID_KINDS;
export type ThingKind = keyof typeof THING_KINDS;
export type PropKind = SolidKind | ThingKind;
export const PROP_KINDS = Object.keys(KINDS) as PropKind[];

interface Kinded {
  kind?: string;
  src?: string;
}

/** Kinds often arrive as asset paths, such as `Props\Sign.tscn`, so case, folder and extension are ignored. */
export function matchPropKind(name: string): PropKind | undefined {
  return matchName(name.split(/[\\/]/).pop()!.split(".")[0], PROP_KINDS);
}

/** One emoji: a flag, a keycap, or pictographs with their modifiers and joiners. */
export function isEmoji(kind = ""): boolean {
  return /^(\p{RI}{2}|[\d#*]\uFE0F?\u20E3|(\p{ExtPict}[\p{EMod}\p{M}\u{E0020}-\u{E007F}]*(\u200D(?!$)|$))+)$/u
    .test(kind);
}

/** An unknown kind is a box. */
export function propKind({ kind = "" }: Kinded): PropKind {
  return matchPropKind(kind) ?? "box";
}

/** Whether it is a drawn thing, an emoji or a picture, and not one of the solid kinds. */
export function isThing(prop: Kinded): boolean {
  return !!prop.src || isEmoji(prop.kind) || propKind(prop) in THING_KINDS;
}

export function isSolid(prop: Kinded & { solid?: boolean }): boolean {
  return prop.solid ?? !isThing(prop);
}

export function kindOf(prop: Kinded): Kind {
  return prop.src ? PICTURE : isEmoji(prop.kind) ? EMOJI : KINDS[propKind(prop)];
}
