// Turns any outline into the convex shapes that planck can collide.

import earcut from "earcut";
import { boxAround } from "../../math/box.ts";
import { distanceToSegment, polygonHolds, signedArea } from "../../math/polygon.ts";
import { distance, dot, subtract, times, type Vec } from "../../math/vec.ts";
import { PolygonShape } from "./planck.generated.js";
import { toMetres } from "./units.ts";

/** planck rests two polygons twice this far apart, so each is made this much smaller than it is drawn. */
export const SKIN = 3.75;
/** planck replaces a polygon that it finds degenerate by a two-metre box, so none is let near that. */
const THINNEST = 12;
const SHORTEST_EDGE = 3;
const FLATTEST = 0.3;
const SMALLEST_AREA = 1;
const MOST_CORNERS = 12;

/** In metres, for a size in units. */
export function rectangle(halfWidth: number, top: number, bottom: number): PolygonShape {
  const corners = [[-halfWidth, top], [halfWidth, top], [halfWidth, bottom], [-halfWidth, bottom]];
  return new PolygonShape(corners.map(([x, y]) => toMetres({ x, y })));
}

function thickened(outline: readonly Vec[]): Vec[] {
  const { left, top, right, bottom } = boxAround(outline);
  const spread = (value: number, low: number, high: number): number =>
    high - low >= THINNEST ? value : low + ((value - low) / (high - low || 1) - 0.5) * THINNEST;
  return outline.map(({ x, y }) => ({ x: spread(x, left, right), y: spread(y, top, bottom) }));
}

function withoutShortEdges(outline: readonly Vec[]): Vec[] {
  const kept = [outline[0]];
  for (const corner of outline) {
    if (distance(corner, kept[kept.length - 1]) >= SHORTEST_EDGE) kept.push(corner);
  }
  if (distance(kept[0], kept[kept.length - 1]) < SHORTEST_EDGE) kept.pop();
  return kept;
}

function neighbours(corners: readonly Vec[], at: number): [Vec, Vec, Vec] {
  return [corners.at(at - 1)!, corners[at], corners[(at + 1) % corners.length]];
}

/** Given two edges in one line, planck may try a thing against the wrong one, and let it through. */
function withoutFlatCorners(corners: readonly Vec[]): Vec[] {
  const kept = [...corners];
  for (let at = kept.length - 1; at >= 0 && kept.length > 3; at--) {
    const [before, corner, after] = neighbours(kept, at);
    if (distanceToSegment(corner, before, after) < FLATTEST) kept.splice(at, 1);
  }
  return kept;
}

/** Moves each edge of a clockwise polygon inwards by the skin. */
function inset(corners: readonly Vec[]): Vec[] {
  return corners.map((_, at) => {
    const [before, corner, after] = neighbours(corners, at);
    const arriving = times(subtract(corner, before), 1 / distance(corner, before));
    const leaving = times(subtract(after, corner), 1 / distance(after, corner));
    const depth = SKIN / Math.max(0.3, 1 + dot(arriving, leaving));
    return { x: corner.x - (arriving.y + leaving.y) * depth, y: corner.y + (arriving.x + leaving.x) * depth };
  });
}

function isConvex(corners: readonly Vec[]): boolean {
  return corners.every((_, at) => signedArea(neighbours(corners, at)) > -1e-6);
}

/** Triangles, joined wherever they stay convex: a thing caught on a seam is pushed both ways for ever. */
function convexPieces(corners: readonly Vec[]): Vec[][] {
  const places = earcut(corners.flatMap(({ x, y }) => [x, y]));
  const cornersOf = (piece: number[]): Vec[] => piece.map((place) => corners[place]);
  const from = (piece: number[], at: number): number[] => [...piece.slice(at), ...piece.slice(0, at)];
  const pieces = new Set<number[]>();
  const byEdge = new Map<string, number[]>();
  for (let first = 0; first < places.length; first += 3) {
    const triangle = places.slice(first, first + 3);
    let piece = triangle;
    triangle.forEach((end, at) => {
      const start = triangle.at(at - 1)!;
      const other = byEdge.get(`${end} ${start}`);
      if (!other || !pieces.has(other)) return;
      const joined = [...from(piece, piece.indexOf(end)), ...from(other, other.indexOf(end)).slice(2)];
      if (joined.length > MOST_CORNERS || !isConvex(cornersOf(joined))) return;
      pieces.delete(other);
      piece = joined;
    });
    pieces.add(piece);
    piece.forEach((end, at) => byEdge.set(`${piece.at(at - 1)} ${end}`, piece));
  }
  return [...pieces].map(cornersOf);
}

/** A strip under each upper edge that has too little behind it, as on a thin ramp, which the skin would eat. */
function linings(corners: readonly Vec[]): Vec[][] {
  return corners.flatMap((to, at) => {
    const from = corners.at(at - 1)!;
    const length = distance(from, to);
    if (length < 2 * THINNEST || to.x < from.x || to.x === from.x && to.y > from.y) return [];
    const along = times(subtract(to, from), 1 / length);
    const point = (ahead: number, depth: number): Vec => ({
      x: from.x + along.x * ahead - along.y * depth,
      y: from.y + along.y * ahead + along.x * depth,
    });
    if (polygonHolds(corners, point(length / 2, THINNEST - 1))) return [];
    const [end, depth] = [length - SKIN, THINNEST - SKIN];
    return [[point(SKIN, SKIN), point(end, SKIN), point(end, depth), point(SKIN, depth)]];
  });
}

/** Shapes in metres for an outline in units. An outline with no area gives none. */
export function convexShapes(outline: readonly Vec[]): PolygonShape[] {
  const corners = withoutShortEdges(thickened(outline));
  if (corners.length < 3) return [];
  if (signedArea(corners) < 0) corners.reverse();
  const shrunk = inset(corners);
  // Thinning a round outline out keeps it one smooth piece.
  const stride = Math.ceil(corners.length / MOST_CORNERS);
  const pieces = isConvex(corners) && stride <= 2
    ? [shrunk.filter((_, at) => at % stride === 0)]
    : convexPieces(shrunk);
  return [...pieces, ...linings(corners)].map(withoutShortEdges).map(withoutFlatCorners)
    .filter((piece) => Math.abs(signedArea(piece)) >= SMALLEST_AREA)
    .map((piece) => new PolygonShape(piece.map(toMetres)));
}
