// The CSS properties that the importer knows: which are inherited, and which values it can read.

import { readFactor, readLength, termsOf } from "./css-values.ts";
import type { Loss } from "./loss.ts";
import { isColor } from "./paint.ts";

interface Property {
  isInherited?: true;
  /** Absent: the value is checked where it is used. */
  accepts?(value: string): boolean;
}

const oneOf = (words: string) => (value: string): boolean => words.split(" ").includes(value);
const isPaint = (value: string): boolean => value === "none" || /^url\(/i.test(value) || isColor(value);
const isFactor = (value: string): boolean => Number.isFinite(readFactor(value));
const isWidth = (value: string): boolean => readLength(value, 1, { em: 1, rem: 1 }) >= 0;
const isFillRule = oneOf("nonzero evenodd");

/** Properties that change the picture in a way that a figure cannot, unless they are "none" or the like. */
export const LOST_PROPERTIES: ReadonlyMap<string, Loss> = new Map([
  ["mask", "clipping"],
  ["mask-image", "clipping"],
  ["filter", "filters"],
  ["mix-blend-mode", "filters"],
  ["offset", "styles"],
  ["offset-path", "styles"],
  ["all", "styles"],
]);
export const MARKER_PROPERTIES = ["marker", "marker-start", "marker-mid", "marker-end"];
export const BACKGROUND_PROPERTIES = ["background", "background-color", "background-image"];
const GEOMETRY = "x y width height cx cy r rx ry d".split(" ");
const TRANSFORMS = "transform transform-origin translate rotate scale".split(" ");

export const PROPERTIES: ReadonlyMap<string, Property> = new Map<string, Property>([
  ["color", { isInherited: true, accepts: isColor }],
  ["fill", { isInherited: true, accepts: isPaint }],
  ["fill-opacity", { isInherited: true, accepts: isFactor }],
  ["fill-rule", { isInherited: true, accepts: isFillRule }],
  ["clip-rule", { isInherited: true, accepts: isFillRule }],
  ["stroke", { isInherited: true, accepts: isPaint }],
  ["stroke-opacity", { isInherited: true, accepts: isFactor }],
  ["stroke-width", { isInherited: true, accepts: isWidth }],
  ["stroke-linecap", { isInherited: true, accepts: oneOf("butt round square") }],
  ["stroke-linejoin", { isInherited: true, accepts: oneOf("miter round bevel") }],
  ["stroke-miterlimit", { isInherited: true, accepts: isFactor }],
  ["stroke-dasharray", { isInherited: true }],
  ["paint-order", {
    isInherited: true,
    accepts: (value) => termsOf(value).every(({ text }) => oneOf("normal fill stroke markers")(text)),
  }],
  ["visibility", { isInherited: true, accepts: oneOf("visible hidden collapse") }],
  ["opacity", { accepts: isFactor }],
  ["stop-color", { accepts: isColor }],
  ["vector-effect", { accepts: oneOf("none non-scaling-stroke") }],
  ["transform-box", { accepts: oneOf("view-box fill-box content-box") }],
  ...MARKER_PROPERTIES.map((name): [string, Property] => [name, { isInherited: true }]),
  ...[
    "display",
    "overflow",
    "clip-path",
    "font",
    "font-size",
    ...GEOMETRY,
    ...TRANSFORMS,
    ...BACKGROUND_PROPERTIES,
    ...LOST_PROPERTIES.keys(),
  ]
    .map((name): [string, Property] => [name, {}]),
]);

/** Browsers take these from CSS only, and ignore an attribute of the same name. */
export const CSS_ONLY: ReadonlySet<string> = new Set([
  ..."translate rotate scale transform-box mix-blend-mode marker font offset all".split(" "),
  ...BACKGROUND_PROPERTIES,
]);
