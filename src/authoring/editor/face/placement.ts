// Where a figure's face lies on the guide, and how it follows the head. A face is stored in the head's own
// drawing, whose frame an edit may change.

import { DEFAULT_FACE_SIZE, type Face, type Figure, type Shape } from "../../../format/figure.ts";
import { type Affine, invert, transformPoint } from "../../../math/affine.ts";
import { polygonHolds, signedArea } from "../../../math/polygon.ts";
import { clamp } from "../../../math/scalar.ts";
import type { Vec } from "../../../math/vec.ts";
import { tidy } from "../../shared/snapping.ts";
import { partOf, placement } from "../placement.ts";

/** In the order that they are placed. */
export const FACE_FEATURES = ["left_eye", "right_eye", "mouth"] as const;
export type FaceFeature = (typeof FACE_FEATURES)[number];

export const SMALLEST_FACE_SIZE = 1;
export const LARGEST_FACE_SIZE = 1000;

function headPlacement(figure: Figure): Affine {
  return placement("head", partOf(figure, "head"), figure.proportions);
}

/** How much longer a transform makes things, on average. */
const growthOf = ({ a, b, c, d }: Affine): number => Math.sqrt(Math.abs(a * d - b * c));

export function featuresOf(face: Face | undefined): (Vec & { feature: FaceFeature })[] {
  return FACE_FEATURES.flatMap((feature) => face?.[feature] ? [{ ...face[feature], feature }] : []);
}

export function mapFeatures(face: Face, move: (point: Vec) => Vec): Face {
  const moved = { ...face };
  for (const { feature } of featuresOf(face)) moved[feature] = { ...face[feature], ...move(face[feature]!) };
  return moved;
}

export function faceOnGuide(figure: Figure): Face | undefined {
  const transform = figure.face && headPlacement(figure);
  return transform && mapFeatures(figure.face!, (point) => transformPoint(transform, point));
}

/** `face` is in the guide's space. One with no eye and no mouth is dropped. */
export function withFace(figure: Figure, face: Face | undefined): Figure {
  const { face: _former, ...faceless } = figure;
  if (!face || !featuresOf(face).length) return faceless;
  const transform = headPlacement(figure);
  // A head squashed flat has no frame to place anything in.
  if (growthOf(transform) < 1e-3) return figure;
  const places = 2 + Math.round(Math.log10(Math.max(1, growthOf(transform))));
  const own = mapFeatures(face, (point) => {
    const { x, y } = transformPoint(invert(transform), point);
    return { x: tidy(x, places), y: tidy(y, places) };
  });
  return {
    ...figure,
    face: Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
  };
}

function resized(face: Face, growth: number): Face {
  if (!(growth > 0 && growth < Infinity) || Math.abs(growth - 1) < 1e-4) return face;
  const grown = (size: number): number =>
    tidy(clamp(size * growth, SMALLEST_FACE_SIZE, LARGEST_FACE_SIZE), 2);
  const { size = DEFAULT_FACE_SIZE, mouth_size } = face;
  return { ...face, size: grown(size), ...mouth_size && { mouth_size: grown(mouth_size) } };
}

/** After the head as a whole was moved or scaled. The points follow by themselves, but the sizes do not. */
export function followHead(before: Figure, after: Figure): Figure {
  if (!after.face) return after;
  return {
    ...after,
    face: resized(after.face, growthOf(headPlacement(after)) / growthOf(headPlacement(before))),
  };
}

/** After the head's shapes were replaced, which must not move the face. */
export function holdFace(before: Figure, after: Figure): Figure {
  if (!before.face) return after;
  const [from, to] = [headPlacement(before), headPlacement(after)];
  const isSameFrame = (Object.keys(from) as (keyof Affine)[]).every((key) =>
    Math.abs(from[key] - to[key]) < 1e-4
  );
  return isSameFrame
    ? { ...after, face: before.face }
    : withFace({ ...after, face: before.face }, faceOnGuide(before));
}

export function transformFace(figure: Figure, transform: Affine): Figure {
  const face = faceOnGuide(figure);
  if (!face) return figure;
  return withFace(
    figure,
    resized(mapFeatures(face, (point) => transformPoint(transform, point)), growthOf(transform)),
  );
}

/**
 * The indices of the shapes that a face is drawn on: the smallest around its eyes, and any of nearly that size,
 * since a fill and its outline may be two shapes. All is in the guide's space.
 */
export function shapesUnderFace(face: Face | undefined, shapes: readonly Shape[]): number[] {
  const eyes = featuresOf(face).slice(0, face?.left_eye && face.right_eye ? 2 : 1);
  const around = shapes.flatMap(({ points, over_face }, index) =>
    eyes.length && !over_face && points.length > 2 && eyes.every((eye) => polygonHolds(points, eye))
      ? [{ index, area: Math.abs(signedArea(points)) }]
      : []
  );
  const smallest = Math.min(...around.map(({ area }) => area));
  return around.filter(({ area }) => area < 1.1 * smallest).map(({ index }) => index);
}
