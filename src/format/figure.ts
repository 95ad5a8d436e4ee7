// A figure as the readers give it: the .stk file's own keys, cleaned. Unknown keys ride along untyped.

import type { Vec } from "../math/vec.ts";

/** The ten parts. A part's place in this list is its bone's index everywhere. */
export const PART_NAMES = [
  "head",
  "torso",
  "left_upper_arm",
  "left_lower_arm",
  "right_upper_arm",
  "right_lower_arm",
  "left_upper_leg",
  "left_lower_leg",
  "right_upper_leg",
  "right_lower_leg",
] as const;

export type PartName = (typeof PART_NAMES)[number];

export interface Proportions {
  torso_length: number;
  upper_arm_length: number;
  lower_arm_length: number;
  upper_leg_length: number;
  lower_leg_length: number;
}

export const DEFAULT_PROPORTIONS: Readonly<Proportions> = {
  torso_length: 391.5,
  upper_arm_length: 180,
  lower_arm_length: 180,
  upper_leg_length: 200,
  lower_leg_length: 200,
};

export const DEFAULT_LINE_WIDTH = 16;

export interface Shape {
  points: Vec[];
  /** Closed shapes are filled and outlined; open ones are lines. */
  closed: boolean;
  /** A CSS colour. Absent: the ink colour. */
  color?: string;
  /** A CSS colour or "none". Absent: `color`. */
  fill?: string;
  width?: number;
  /** In the head: drawn in front of the face, as glasses or a moustache are. */
  over_face?: boolean;
}

export interface Part {
  shapes: Shape[];
  /** Degrees clockwise about the centre of the part's box. */
  rotation?: number;
  scale?: Vec;
  /** The centre of the placed part's box minus its guide joint. */
  guide_offset?: Vec;
  fit?: "bone" | "none";
  /** Written for other tools and never read, like `length` and `position`. */
  pivot?: Vec;
  length?: number;
  position?: Vec;
}

export const FACE_STYLES = ["plain", "shiny", "animal", "screen"] as const;
export const DEFAULT_FACE_SIZE = 20;

/** Points are in the head's drawing, so they turn and scale with it. A feature without one is not drawn. */
export interface Face {
  left_eye?: Vec;
  right_eye?: Vec;
  mouth?: Vec;
  /** The width of an eye, which brows and lines follow. Like a line's width, the head's scale leaves it be. */
  size?: number;
  /** The width of the mouth. Absent: three times `size`. */
  mouth_size?: number;
  /** A CSS colour. Absent: the ink colour. */
  color?: string;
  /** For a mouth in a colour of its own, with no teeth or tongue, as behind a mask. */
  mouth_color?: string;
  /** Brows that show at rest, from worried (−1) to stern (1). Absent: only an expression brings them. */
  brows?: number;
  /** `plain` is in one colour, `shiny` adds whites and a tongue, `animal` a cleft lip too; `screen` is square. */
  style?: (typeof FACE_STYLES)[number];
}

export interface Figure {
  version: string;
  proportions: Proportions;
  body_parts: Partial<Record<PartName, Part>>;
  face?: Face;
}
