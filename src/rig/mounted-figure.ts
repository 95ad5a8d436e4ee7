// A mounted figure: its drawing in the frames of the ten bones.
// It is frozen, and shared by every actor that uses it.

import {
  DEFAULT_FACE_SIZE,
  type Face,
  type Figure,
  type Part,
  PART_NAMES,
  type PartName,
  type Proportions,
  type Shape,
} from "../format/figure.ts";
import { type Box, boxAround } from "../math/box.ts";
import { distance, subtract, times, type Vec } from "../math/vec.ts";
import { inkOutline } from "./ink-outline.ts";

export interface MountedPart {
  /** The shapes that are drawn, in the bone's frame: origin on the joint, +y along the bone. */
  readonly shapes: readonly Shape[];
  /** Around the shapes' points, without their line width. Empty when nothing is drawn. */
  readonly box: Box;
  /**
   * A few points (x, y, radius, …) whose discs bound the ink however the bone turns, line width included.
   * At most 16, so that a detailed figure's world box costs no more than a plain one's.
   */
  readonly outline: readonly number[];
}

/** A face in the head's frame, with its defaults filled in. */
export interface MountedFace {
  /** Up to two, the one at the back of the head first. */
  readonly eyes: readonly Vec[];
  readonly mouth?: Vec;
  /** One unit along the line of the eyes, forwards. */
  readonly across: Vec;
  readonly size: number;
  readonly mouthSize: number;
  readonly color?: string;
  readonly mouthColor?: string;
  readonly brows?: number;
  readonly style: NonNullable<Face["style"]>;
  /** How many of the head's shapes lie behind it. */
  readonly layer: number;
}

export interface MountedFigure {
  readonly proportions: Readonly<Proportions>;
  readonly parts: Readonly<Record<PartName, MountedPart>>;
  readonly face?: MountedFace;
}

function freeze<Value>(value: Value): Value {
  if (Array.isArray(value)) value.forEach(freeze);
  else for (const key in value) if (typeof value[key] === "object") freeze(value[key]);
  return Object.freeze(value);
}

function hasFeatures(face?: Face): face is Face {
  return !!(face?.left_eye ?? face?.right_eye ?? face?.mouth);
}

export function mountFace(face: Face, fit: (point: Vec) => Vec, layer: number): MountedFace {
  const { left_eye, right_eye, mouth, size = DEFAULT_FACE_SIZE, color, brows, style = "plain" } = face;
  const eyes = [left_eye, right_eye].flatMap((eye) => eye ? fit(eye) : []).sort((a, b) => a.x - b.x);
  const gap = eyes.length > 1 ? distance(eyes[0], eyes[1]) : 0;
  const across = gap ? times(subtract(eyes[1], eyes[0]), 1 / gap) : { x: 1, y: 0 };
  const mouthSize = face.mouth_size ?? 3 * size;
  return {
    eyes,
    mouth: mouth && fit(mouth),
    across,
    size,
    mouthSize,
    color,
    mouthColor: face.mouth_color,
    brows,
    style,
    layer,
  };
}

/** `fitOf` gives the function that takes a part's drawn points to their places in its bone's frame. */
export function mountWith(
  figure: Figure,
  fitOf: (name: PartName, part: Part) => (point: Vec) => Vec,
): MountedFigure {
  const parts = {} as Record<PartName, MountedPart>;
  let face: MountedFace | undefined;
  for (const name of PART_NAMES) {
    const part = figure.body_parts[name] ?? { shapes: [] };
    const fit = fitOf(name, part);
    let drawn = part.shapes.filter((shape) => shape.points.length > 1);
    if (name === "head" && hasFeatures(figure.face)) {
      const behind = drawn.filter((shape) => !shape.over_face);
      drawn = [...behind, ...drawn.filter((shape) => shape.over_face)];
      face = mountFace(figure.face, fit, behind.length);
    }
    const shapes = drawn
      .map(({ points, closed, color, fill, width }) => ({
        points: points.map(fit),
        closed,
        color,
        fill,
        width,
      }));
    parts[name] = {
      shapes,
      box: boxAround(shapes.flatMap((shape) => shape.points)),
      outline: inkOutline(shapes),
    };
  }
  return freeze({ proportions: { ...figure.proportions }, parts, ...face && { face } });
}
