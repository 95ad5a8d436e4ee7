// Figures that tests can tell apart by their colour.

import { DEFAULT_FIGURE } from "../../../src/rig/default-figure.ts";

export function figureInColor(color, proportions = {}) {
  const figure = structuredClone(DEFAULT_FIGURE);
  Object.assign(figure.proportions, proportions);
  for (const { shapes } of Object.values(figure.body_parts)) for (const shape of shapes) shape.color = color;
  return figure;
}
