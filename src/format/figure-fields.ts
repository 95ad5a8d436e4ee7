// The keys of a .stk file, for its reader and its JSON Schema.

import { AMOUNT, BOOLEAN, choice, COLOR, type Fields, NUMBER, POINT, POSITIVE } from "./field.ts";
import { DEFAULT_PROPORTIONS, FACE_STYLES } from "./figure.ts";

export const FIGURE_VERSIONS = ["1.0", "1.1", "1.2", "1.3", "1.4", "1.5"];

export const PROPORTION_FIELDS: Fields = Object.fromEntries(
  Object.keys(DEFAULT_PROPORTIONS).map((key) => [key, AMOUNT]),
);

export const SHAPE_FIELDS: Fields = {
  points: { kind: "points", required: true },
  closed: BOOLEAN,
  color: COLOR,
  fill: { kind: "color", orNone: true },
  width: AMOUNT,
  over_face: BOOLEAN,
  shape_type: { kind: "json" },
  type: { kind: "json" },
};

export const FACE_FIELDS: Fields = {
  left_eye: POINT,
  right_eye: POINT,
  mouth: POINT,
  size: POSITIVE,
  mouth_size: POSITIVE,
  color: COLOR,
  mouth_color: COLOR,
  brows: { kind: "number", min: -1, max: 1 },
  style: choice(FACE_STYLES),
};

export const PLACEMENT_FIELDS: Fields = {
  rotation: NUMBER,
  scale: { kind: "scale" },
  guide_offset: POINT,
  fit: choice(["bone", "none"]),
};

/** Written for other tools. Nothing in them can change a figure or keep it from opening. */
export const DERIVED_FIELDS: Fields = { position: POINT, pivot: POINT, length: NUMBER };
