// The outlines of SVG's paths and basic shapes: first as lines and cubic curves, then as points.

import { SVGPathData, SVGPathDataTransformer } from "svg-pathdata";
import { type Affine, transformPoint } from "../../../math/affine.ts";
import { clamp, hypot } from "../../../math/scalar.ts";
import { between, distance, type Vec } from "../../../math/vec.ts";
import { readNumbers } from "./css-values.ts";

export interface Contour {
  /** The start, then for each piece its end, after its two control points if it is a curve. */
  pieces: Vec[][];
  closed: boolean;
}

const MAX_STEPS_PER_CURVE = 48;

function roundedBox(x: number, y: number, width: number, height: number, rx: number, ry: number): string {
  if (!(width > 0 && height > 0)) return "";
  if (!(rx > 0 && ry > 0)) return `M${x} ${y}h${width}v${height}H${x}z`;
  const corner = (across: number, down: number): string => `a${rx} ${ry} 0 0 1 ${across * rx} ${down * ry}`;
  return `M${x + rx} ${y}H${x + width - rx}${corner(1, 1)}V${y + height - ry}${corner(-1, 1)}` +
    `H${x + rx}${corner(-1, -1)}V${y + ry}${corner(1, -1)}z`;
}

/** A shape's outline as path data. `given` reads one of its lengths. */
export function pathDataOf(
  tag: string,
  { d = "", points }: { d?: string; points?: string },
  given: (name: string) => number | undefined,
): string {
  const at = (name: string): number => given(name) ?? 0;
  if (tag === "path") return d;
  const rx = tag === "circle" ? at("r") : given("rx") ?? at("ry");
  const ry = tag === "circle" ? rx : given("ry") ?? rx;
  switch (tag) {
    case "rect": {
      const [width, height] = [at("width"), at("height")];
      return roundedBox(at("x"), at("y"), width, height, Math.min(rx, width / 2), Math.min(ry, height / 2));
    }
    case "circle":
    case "ellipse":
      return roundedBox(at("cx") - rx, at("cy") - ry, 2 * rx, 2 * ry, rx, ry);
    case "line":
      return `M${at("x1")} ${at("y1")}L${at("x2")} ${at("y2")}`;
    default: {
      const numbers = readNumbers(points);
      if (numbers.length % 2) numbers.pop();
      return numbers.length ? `M${numbers.join(" ")}${tag === "polygon" ? "z" : ""}` : "";
    }
  }
}

/** An arc that ends where it starts draws nothing, and has no centre to make curves from. */
function withoutEmptyArcs(): ReturnType<typeof SVGPathDataTransformer.INFO> {
  return SVGPathDataTransformer.INFO((command, x, y) =>
    command.type === SVGPathData.ARC && command.x === x && command.y === y ? [] : command
  );
}

/** Throws if the data is not a path. */
export function readContours(data: string): Contour[] {
  // Closing twice changes nothing, and no count of numbers limits how often a file does it.
  const { commands } = new SVGPathData(data.replace(/z[\sz]+/gi, "z")).toAbs().normalizeHVZ(false)
    .normalizeST()
    .qtToC().transform(withoutEmptyArcs()).aToC();
  const at = (x: number, y: number): Vec => ({ x, y });
  const contours: Contour[] = [];
  for (const command of commands) {
    const last = contours.at(-1)!;
    if (command.type === SVGPathData.MOVE_TO) {
      contours.push({ pieces: [[at(command.x, command.y)]], closed: false });
    } else if (command.type === SVGPathData.CLOSE_PATH) last.closed = true;
    else if (command.type === SVGPathData.LINE_TO || command.type === SVGPathData.CURVE_TO) {
      if (last.closed) contours.push({ pieces: [last.pieces[0]], closed: false });
      const controls = "x1" in command ? [at(command.x1, command.y1), at(command.x2, command.y2)] : [];
      contours.at(-1)!.pieces.push([...controls, at(command.x, command.y)]);
    }
  }
  return contours.filter(({ pieces, closed }) => pieces.length > 1 || closed);
}

export function transformContour({ pieces, closed }: Contour, transform: Affine): Contour {
  return { pieces: pieces.map((piece) => piece.map((point) => transformPoint(transform, point))), closed };
}

/** The points after `from` on a cubic curve, with as many steps as its bend needs (Wang's bound). */
function curvePoints(from: Vec, [first, second, to]: Vec[], tolerance: number): Vec[] {
  const bend = (a: Vec, b: Vec, c: Vec): number => hypot(a.x - 2 * b.x + c.x, a.y - 2 * b.y + c.y);
  const most = Math.max(bend(from, first, second), bend(first, second, to));
  const steps = clamp(Math.ceil(Math.sqrt(0.75 * most / tolerance)), 1, MAX_STEPS_PER_CURVE);
  return Array.from({ length: steps }, (_, step) => {
    const fraction = (step + 1) / steps;
    const [a, b, c] = [
      between(from, first, fraction),
      between(first, second, fraction),
      between(second, to, fraction),
    ];
    return between(between(a, b, fraction), between(b, c, fraction), fraction);
  });
}

export function flatten({ pieces, closed }: Contour, tolerance: number): Vec[] {
  const points = [pieces[0][0]];
  for (const piece of pieces.slice(1)) {
    for (const point of piece.length > 1 ? curvePoints(points.at(-1)!, piece, tolerance) : piece) {
      if (distance(point, points.at(-1)!) > tolerance / 100) points.push(point);
    }
  }
  if (closed && points.length > 2 && distance(points[0], points.at(-1)!) <= tolerance / 100) points.pop();
  return points;
}

/** One polygon that fills as all the rings do, holes included: they are joined by bridges of no width. */
export function bridge(rings: readonly Vec[][]): Vec[] {
  if (rings.length === 1) return rings[0];
  return [
    ...rings.flatMap((ring) => [...ring, ring[0]]),
    ...rings.slice(1, -1).map((ring) => ring[0]).reverse(),
  ];
}
