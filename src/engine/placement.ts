// Where a prop, a terrain piece or an area stands, and what shape it has. Drawing, the placement ghost,
// hit tests, overlap and physics bodies all ask here, so they cannot disagree. Pure; knows nothing of a run.

import { matchPropKind } from "../format/prop-kind.ts";
import type { PlacedObject, PropKind } from "../format/scene.ts";
import { type Affine, transformPoint } from "../math/affine.ts";
import { type Box, boxAround } from "../math/box.ts";
import { DEGREE, TAU } from "../math/scalar.ts";
import { cos, sin } from "../math/trig.ts";
import { rotate, subtract, type Vec } from "../math/vec.ts";
import type { Spot } from "./state.ts";

export interface Size {
  width: number;
  height: number;
}

interface Calibration extends Size {
  /** Degrees added to every rotation. */
  baseTurn?: number;
  /** The point that stays put as the kind turns, as a fraction of its size from its centre. */
  anchor?: Vec;
  /** Clockwise, as fractions of its size. Absent: a rectangle. */
  outline?: readonly Vec[];
}

export interface Placement {
  /** The unscaled basis, as a clockwise turn in radians. */
  angle: number;
  /** From the authored position to the centre. */
  offset: Vec;
  scale: Vec;
}

const MINIMUM_SCALE = 0.0001;
/** For the placement ghost, which has to stay visible. */
export const MINIMUM_GHOST_SCALE = 0.01;
/** A sign's board ends this fraction of its height from the centre; its post is this fraction of its width. */
export const SIGN_BOARD_BOTTOM = 0;
export const SIGN_POST_WIDTH = 0.08;

/** An outline from its right half, given top to bottom as x, y, x, y, …. */
function mirrored(...half: number[]): Vec[] {
  const right = half.flatMap((x, at) => at % 2 ? [] : { x, y: half[at + 1] });
  return [...right, ...right.map(({ x, y }) => ({ x: -x, y })).reverse()];
}

const RECTANGLE = mirrored(0.5, -0.5, 0.5, 0.5);
const POST = SIGN_POST_WIDTH / 2;
const ROUND_CORNERS = 24;

const KINDS: Record<PropKind | "terrain" | "area", Calibration> = {
  box: { width: 300, height: 300 },
  ball: {
    width: 200,
    height: 200,
    outline: Array.from({ length: ROUND_CORNERS }, (_, corner) => {
      const angle = corner * TAU / ROUND_CORNERS;
      return { x: cos(angle) / 2, y: sin(angle) / 2 };
    }),
  },
  plank: { width: 1200, height: 60 },
  barrel: { width: 340, height: 440, outline: mirrored(0.39, -0.5, 0.5, -0.16, 0.5, 0.16, 0.39, 0.5) },
  sign: {
    width: 600,
    height: 760,
    anchor: { x: 0, y: 0.5 },
    outline: mirrored(0.5, -0.5, 0.5, SIGN_BOARD_BOTTOM, POST, SIGN_BOARD_BOTTOM, POST, 0.5),
  },
  terrain: { width: 1000, height: 200 },
  area: { width: 400, height: 1000 },
};

/** The kind that a name means, whatever its letter case, folder or extension. An unknown name is a box. */
export function propKind(name = ""): PropKind {
  return matchPropKind(name) ?? "box";
}

function calibrationOf(object: PlacedObject): Calibration {
  return KINDS[object.type === "prop" ? propKind(object.kind) : object.type];
}

/** `rotation` is in degrees. `size` places the anchor, and defaults to the kind's own. */
export function resolvePlacement(
  kind: string | undefined,
  rotation = 0,
  scale: number | Vec = 1,
  minimumScale = MINIMUM_SCALE,
  size?: Size,
): Placement {
  const calibration = KINDS[propKind(kind)];
  const { baseTurn = 0, anchor } = calibration;
  const { width, height } = size ?? calibration;
  const stretch = typeof scale === "number" ? { x: scale, y: scale } : scale;
  const x = Math.max(stretch.x, minimumScale);
  const y = Math.max(stretch.y, minimumScale);
  const angle = (baseTurn + rotation) * DEGREE;
  // Scaling before turning keeps the anchor put under an uneven scale too.
  const held = anchor && { x: anchor.x * width * x, y: anchor.y * height * y };
  const offset = held ? subtract(rotate(held, baseTurn * DEGREE), rotate(held, angle)) : { x: 0, y: 0 };
  return { angle, offset, scale: { x, y } };
}

function placementOf(object: PlacedObject, minimumScale?: number): Placement {
  const kind = object.type === "prop" ? object.kind : undefined;
  return resolvePlacement(kind, object.rotation, object.scale, minimumScale, placedSize(object));
}

/** The unscaled size, with defaults filled in. A ball given only one of the two is round. */
export function placedSize(object: PlacedObject): Size {
  if (object.type === "terrain" && object.points) {
    const { left, top, right, bottom } = boxAround(object.points);
    return { width: right - left, height: bottom - top };
  }
  const usual = calibrationOf(object);
  const across = usual === KINDS.ball ? object.width ?? object.height : undefined;
  return { width: object.width ?? across ?? usual.width, height: object.height ?? across ?? usual.height };
}

/** The centre and the turn as authored. */
export function restSpot(object: PlacedObject, minimumScale?: number): Spot {
  const { angle, offset } = placementOf(object, minimumScale);
  return { x: object.x + offset.x, y: object.y + offset.y, angle };
}

/** From the object's own unscaled units, origin at its centre, to the world. */
export function placedTransform(object: PlacedObject, spot?: Spot, minimumScale?: number): Affine {
  const { x, y, angle } = spot ?? restSpot(object, minimumScale);
  const { scale } = placementOf(object, minimumScale);
  const c = cos(angle);
  const s = sin(angle);
  return { a: c * scale.x, b: s * scale.x, c: -s * scale.y, d: c * scale.y, e: x, f: y };
}

/** The object's edge in the world. */
export function placedOutline(object: PlacedObject, spot?: Spot): Vec[] {
  const transform = placedTransform(object, spot);
  const { width, height } = placedSize(object);
  const corners = (object.type === "terrain" && object.points) ||
    (calibrationOf(object).outline ?? RECTANGLE).map(({ x, y }) => ({ x: x * width, y: y * height }));
  return corners.map((corner) => transformPoint(transform, corner));
}

export function placedBox(object: PlacedObject, spot?: Spot): Box {
  return boxAround(placedOutline(object, spot));
}
