// A few discs that stand in for all of a part's ink, so that a detailed figure is as cheap to
// bound as a plain one. Pure geometry.

import { DEFAULT_LINE_WIDTH, type Shape } from "../format/figure.ts";
import { TAU } from "../math/scalar.ts";
import { distance, rotate, type Vec } from "../math/vec.ts";

const DIRECTIONS = 16;

interface Disc extends Vec {
  radius: number;
}

function reach(disc: Disc, direction: Vec): number {
  return disc.x * direction.x + disc.y * direction.y + disc.radius;
}

/** x, y and radius of at most 16 discs whose convex hull holds the shapes' ink. */
export function inkOutline(shapes: Shape[]): number[] {
  const discs = shapes.flatMap(({ points, width = DEFAULT_LINE_WIDTH }) =>
    points.map(({ x, y }) => ({ x, y, radius: width / 2 }))
  );
  if (!discs.length) return [];
  const farthest = (direction: Vec): Disc => {
    let best = discs[0];
    for (let at = 1; at < discs.length; at++) {
      if (reach(discs[at], direction) > reach(best, direction)) best = discs[at];
    }
    return best;
  };
  const found = new Set<Disc>();
  for (let step = 0; step < DIRECTIONS; step++) {
    found.add(farthest(rotate({ x: 1, y: 0 }, step * TAU / DIRECTIONS)));
  }
  const corners = [...found];
  // Ink can bulge out between two corners; both grow by that much.
  const bulges = corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const length = distance(from, to) || 1;
    const outwards = { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
    return reach(farthest(outwards), outwards) - Math.max(reach(from, outwards), reach(to, outwards));
  });
  return corners.flatMap(({ x, y, radius }, index) => [
    x,
    y,
    radius + Math.max(bulges[index], bulges.at(index - 1)!),
  ]);
}
