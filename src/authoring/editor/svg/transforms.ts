// SVG's transforms: the attribute, the CSS properties with their origin, and a `viewBox`.

import { type Affine, compose, translation } from "../../../math/affine.ts";
import type { Box } from "../../../math/box.ts";
import { cos, sin } from "../../../math/trig.ts";
import { times, type Vec } from "../../../math/vec.ts";
import { type FontSizes, readAngle, readFactor, readLength, readNumbers, termsOf } from "./css-values.ts";

export const IDENTITY: Affine = translation({ x: 0, y: 0 });

/** What lengths are measured against. */
interface LengthBasis {
  size: Vec;
  fontSizes: FontSizes;
}

const SIDES: Record<string, string> = { left: "0%", top: "0%", center: "50%", right: "100%", bottom: "100%" };
const ALIGNMENTS: Record<string, number> = { Min: 0, Mid: 0.5, Max: 1 };

const tan = (angle: number): number => sin(angle) / cos(angle);
const about = (centre: Vec, transform: Affine): Affine =>
  compose(compose(translation(centre), transform), translation(times(centre, -1)));

const isFiniteTransform = (transform: Affine): boolean => Object.values(transform).every(Number.isFinite);

/** Undefined for a name or a count of arguments that is unknown. An argument that cannot be read gives NaN. */
function readFunction(name: string, args: string[], { size, fontSizes }: LengthBasis): Affine | undefined {
  const [first, second, third] = args;
  const at = (x: string, y = "0"): Vec => ({
    x: readLength(x, size.x, fontSizes),
    y: readLength(y, size.y, fontSizes),
  });
  const scaling = (x: string, y = x): Affine => ({ ...IDENTITY, a: readFactor(x), d: readFactor(y) });
  const skewing = (x: string, y = "0"): Affine => ({
    ...IDENTITY,
    c: tan(readAngle(x)),
    b: tan(readAngle(y)),
  });
  const rotation = (): Affine => {
    const [a, b] = [cos(readAngle(first)), sin(readAngle(first))];
    return { ...IDENTITY, a, b, c: -b, d: a };
  };
  switch (`${name} ${args.length}`) {
    case "matrix 6": {
      const [a, b, c, d, e, f] = args.map(Number);
      return { a, b, c, d, e, f };
    }
    case "translate 1":
    case "translate 2":
    case "translatex 1":
    case "translate3d 3":
      return translation(at(first, second));
    case "translatey 1":
      return translation(at("0", first));
    case "scale 1":
    case "scale 2":
      return scaling(first, second);
    case "scalex 1":
      return scaling(first, "1");
    case "scaley 1":
      return scaling("1", first);
    case "rotate 1":
    case "rotatez 1":
      return rotation();
    case "rotate 3":
      return about(at(second, third), rotation());
    case "skew 1":
    case "skew 2":
    case "skewx 1":
      return skewing(first, second);
    case "skewy 1":
      return skewing("0", first);
  }
}

/** CSS is stricter than the attribute: it wants commas, and units on lengths and angles. */
export function isCssTransform(list: string): boolean {
  return termsOf(list).every(({ text, args = "" }) => {
    const values = args.split(",");
    if (values.some((value) => termsOf(value).length > 1) || text === "rotate" && values.length > 1) {
      return false;
    }
    return /^(matrix|scale)/.test(text) || values.every((value) => !Number(value));
  });
}

/** Undefined if any of the list cannot be read. */
export function readTransform(list: string, basis: LengthBasis): Affine | undefined {
  let transform = IDENTITY;
  // The attribute allows a space before the bracket, and a number that ends in a point.
  const terms = list === "none"
    ? []
    : termsOf(list.replace(/(?<=\w)\s+\(/g, "(").replace(/(?<=\d)\.(?!\d)/g, ""));
  for (const { text, args = "" } of terms) {
    const next = readFunction(text, termsOf(args).map((term) => term.text), basis);
    if (!next) return undefined;
    transform = compose(transform, next);
  }
  return isFiniteTransform(transform) ? transform : undefined;
}

function readOrigin(text: string, { size, fontSizes }: LengthBasis): Vec {
  const [first = "", second = "center"] = termsOf(text.toLowerCase()).map((term) => term.text);
  const isSwapped = /top|bottom/.test(first) || /left|right/.test(second);
  const [x, y] = (isSwapped ? [second, first] : [first, second]).map((word) => `${SIDES[word] ?? word}`);
  return { x: readLength(x, size.x, fontSizes), y: readLength(y, size.y, fontSizes) };
}

/** All of an element's transform properties as one. `box` is its `transform-box`. Undefined if one cannot be read. */
export function ownTransform(
  styles: Readonly<Record<string, string | undefined>>,
  box: Box,
  fontSizes: FontSizes,
): Affine | undefined {
  const basis = { size: { x: box.right - box.left, y: box.bottom - box.top }, fontSizes };
  const list = ["translate", "rotate", "scale", "transform"].map((property) => {
    const value = styles[property] ?? "none";
    return value === "none" ? "" : property === "transform" ? value : `${property}(${value})`;
  });
  const transform = readTransform(list.join(" "), basis);
  const origin = readOrigin(styles["transform-origin"] ?? "0 0", basis);
  const moved = transform && about({ x: box.left + origin.x, y: box.top + origin.y }, transform);
  return moved && isFiniteTransform(moved) ? moved : undefined;
}

export function readViewBox(text: string | undefined): { corner: Vec; size: Vec } | undefined {
  const [x, y, width, height] = readNumbers(text);
  return width > 0 && height > 0 ? { corner: { x, y }, size: { x: width, y: height } } : undefined;
}

/** Fits an element's `viewBox` into a viewport, as its `preserveAspectRatio` says. */
export function viewBoxTransform(attributes: Record<string, string>, viewport: Vec): Affine {
  const viewBox = readViewBox(attributes.viewBox);
  if (!viewBox) return IDENTITY;
  const { corner, size } = viewBox;
  const { preserveAspectRatio: fit = "" } = attributes;
  const ratios = [viewport.x / size.x, viewport.y / size.y];
  const uniform = fit.includes("slice") ? Math.max(...ratios) : Math.min(...ratios);
  const [a, d] = fit.includes("none") ? ratios : [uniform, uniform];
  const [, across = "Mid", down = "Mid"] = /x(Min|Mid|Max)Y(Min|Mid|Max)/.exec(fit) ?? [];
  return {
    ...IDENTITY,
    a,
    d,
    e: (viewport.x - size.x * a) * ALIGNMENTS[across] - corner.x * a,
    f: (viewport.y - size.y * d) * ALIGNMENTS[down] - corner.y * d,
  };
}
