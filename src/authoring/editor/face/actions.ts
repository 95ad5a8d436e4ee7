// What the face tool, its fields and the keys do to a face. Points come and go in the guide's space.

import { DEFAULT_FACE_SIZE, type Face, type Figure, type Shape } from "../../../format/figure.ts";
import { boxAround } from "../../../math/box.ts";
import { polygonHolds, signedArea } from "../../../math/polygon.ts";
import { lerp } from "../../../math/scalar.ts";
import { add, type Vec } from "../../../math/vec.ts";
import { patched } from "../../shared/immutable.ts";
import { nearestPoint, tidy } from "../../shared/snapping.ts";
import { assemble, isFilled } from "../placement.ts";
import { isDark } from "../recolor.ts";
import type { EditorSession } from "../session.ts";
import { boxOfCapsules, capsuleOf } from "../silhouette.ts";
import {
  FACE_FEATURES,
  type FaceFeature,
  faceOnGuide,
  featuresOf,
  mapFeatures,
  withFace,
} from "./placement.ts";

/** Fractions of a head's box. The face is turned a little to the right, the way that the figure walks. */
const USUAL_PLACES: Record<FaceFeature, Vec> = {
  left_eye: { x: 0.45, y: 0.43 },
  right_eye: { x: 0.72, y: 0.43 },
  mouth: { x: 0.59, y: 0.7 },
};

/** The largest shape around the middle of the guide's head, or else the largest of all. */
function skullOf(figure: Figure): Shape | undefined {
  const { from: middle } = capsuleOf("head", figure.proportions);
  const outlines = assemble(figure).parts.head.shapes
    .filter(({ points }) => points.length > 2 && Math.abs(signedArea(points)) > 2500)
    .sort((a, b) => Math.abs(signedArea(b.points)) - Math.abs(signedArea(a.points)));
  return outlines.find(({ points }) => polygonHolds(points, middle)) ?? outlines[0];
}

/** A whole face that suits the head's size, and shows on its colour on any page. */
function usualFace(figure: Figure): Required<Pick<Face, FaceFeature>> & Face {
  const skull = skullOf(figure);
  const { left, top, right, bottom } = skull
    ? boxAround(skull.points)
    : boxOfCapsules([capsuleOf("head", figure.proportions)]);
  const place = ({ x, y }: Vec): Vec => ({ x: lerp(left, right, x), y: lerp(top, bottom, y) });
  const skin = skull?.fill ?? skull?.color;
  return {
    left_eye: place(USUAL_PLACES.left_eye),
    right_eye: place(USUAL_PLACES.right_eye),
    mouth: place(USUAL_PLACES.mouth),
    size: tidy(Math.min(right - left, bottom - top) * DEFAULT_FACE_SIZE / 200) || 1,
    // The page's ink is dark or light, and only a grey shows on both.
    color: !skull || !isFilled(skull)
      ? skull?.color
      : !skin
      ? "#8a9099"
      : isDark(skin)
      ? "#ffffff"
      : "#1d1d1f",
  };
}

/** The figure with one feature put at a point, or taken away. */
export function withFeature(figure: Figure, feature: FaceFeature, point: Vec | undefined): Figure {
  const { size, color } = usualFace(figure);
  const face = faceOnGuide(figure) ?? { size, color };
  return withFace(figure, { ...face, [feature]: point && { x: point.x, y: point.y } });
}

/** Moves one feature, or with null the whole face. */
export function moveFace(figure: Figure, feature: FaceFeature | null, shift: Vec): Figure {
  const face = faceOnGuide(figure);
  if (!face) return figure;
  const moved = mapFeatures(face, (point) => add(point, shift));
  return withFace(figure, feature ? { ...face, [feature]: moved[feature] } : moved);
}

export function featureAt(figure: Figure, point: Vec, slop: number): FaceFeature | undefined {
  const face = faceOnGuide(figure);
  return nearestPoint(point, featuresOf(face), slop + (face?.size ?? DEFAULT_FACE_SIZE) / 2)?.feature;
}

export function missingFeatures({ face }: Figure): FaceFeature[] {
  return FACE_FEATURES.filter((feature) => !face?.[feature]);
}

/** What a press here would add: an eye, unless it is well below the only one, as a cyclops's mouth is. */
export function nextFeature(figure: Figure, point: Vec): FaceFeature | undefined {
  const missing = missingFeatures(figure);
  const [eye] = featuresOf(faceOnGuide(figure));
  const isBelow = eye && point.y - eye.y > Math.abs(point.x - eye.x);
  return isBelow && missing.includes("mouth") ? "mouth" : missing[0];
}

/** Adds whichever of the eyes and the mouth are missing, in their usual places. */
export function completeFace(session: EditorSession): void {
  const { figure } = session;
  const usual = usualFace(figure);
  session.commit(
    missingFeatures(figure).reduce((whole, feature) => withFeature(whole, feature, usual[feature]), figure),
  );
}

export function restyleFace({ history: { settled } }: EditorSession, style: Omit<Face, FaceFeature>): Figure {
  const face = settled.face && patched(settled.face, style);
  return face === settled.face ? settled : { ...settled, face };
}

/** Removes one feature, or with null the whole face. */
export function removeFace(session: EditorSession, feature: FaceFeature | null): void {
  const { figure } = session;
  if (!figure.face) return;
  session.setView({ feature: null });
  session.commit(feature ? withFeature(figure, feature, undefined) : withFace(figure, undefined));
}
