// A figure ready to wear: its drawing in the frames of the ten bones.
// It is frozen, and shared by every actor that wears it.

import type { PartName, Proportions, Shape } from "../format/figure.ts";
import type { Box } from "../math/box.ts";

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

export interface MountedFigure {
  readonly proportions: Readonly<Proportions>;
  readonly parts: Readonly<Record<PartName, MountedPart>>;
}
