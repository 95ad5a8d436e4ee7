// Replaces one colour throughout a figure. Undefined is the page's ink.

// @ts-types="@types/culori/fn"
import { formatHex, formatHex8, type Hsl, modeHsl, modeRgb, useMode } from "culori/fn";
import { DEFAULT_LINE_WIDTH, type Figure, PART_NAMES, type Shape } from "../../format/figure.ts";
import { signedArea } from "../../math/polygon.ts";
import type { Vec } from "../../math/vec.ts";
import { shapeAt, touches } from "./hit-test.ts";
import { pathLength } from "./outlines.ts";
import { withPart } from "./part-edits.ts";
import { assemble, type Assembly, isFilled, partOf } from "./placement.ts";

export type Color = string | undefined;

/** A shade differs from its colour by no more than this: degrees of hue, and fractions of lightness and chroma. */
const SHADE = { hue: 10, lightness: 0.22, chroma: 0.25 };
/** With less chroma than this, a colour is a grey and its hue means nothing. */
const GREY = 0.02;

useMode(modeRgb);
const toHsl = useMode(modeHsl);

/** One spelling for each colour. */
export function plainColor(color: Color): Color {
  const hsl = toHsl(color ?? "");
  return hsl ? (hsl.alpha ?? 1) < 1 ? formatHex8(hsl) : formatHex(hsl) : color?.toLowerCase();
}

const chromaOf = ({ s, l }: Hsl): number => s * (1 - Math.abs(2 * l - 1));

export function isDark(color: string): boolean {
  return (toHsl(color)?.l ?? 1) < 0.35;
}

/** The colour that covers most comes first, and the page's ink last unless nothing else is used. */
export function colorsOf(figure: Figure): Color[] {
  const areas = new Map<Color, number>();
  const count = (color: Color, area: number): void => {
    const plain = plainColor(color);
    if (area) areas.set(plain, (areas.get(plain) ?? 0) + area);
  };
  for (const { shapes } of Object.values(assemble(figure).parts)) {
    for (const shape of shapes.filter(({ points }) => points.length > 1)) {
      count(shape.color, pathLength(shape.points) * (shape.width ?? DEFAULT_LINE_WIDTH));
      if (isFilled(shape)) count(shape.fill ?? shape.color, Math.abs(signedArea(shape.points)));
    }
  }
  const { face } = figure;
  if (face) { for (const color of [face.color, face.mouth_color ?? face.color]) count(color, 1); }
  return [...areas].sort(([a, first], [b, second]) => +!a - +!b || second - first).map(([color]) => color);
}

/** The colour that shows at a point of the guide, if anything is drawn there. */
export function colorAt(assembly: Assembly, point: Vec, slop: number): { color: Color } | undefined {
  const hit = shapeAt(assembly, point, slop);
  if (!hit) return undefined;
  const shape = assembly.parts[hit.name].shapes[hit.index];
  const isInside = isFilled(shape) && (shape.width === 0 || !touches({ ...shape, fill: "none" }, point, 0)) &&
    touches(shape, point, shape.width === 0 ? slop : 0);
  return { color: plainColor(isInside ? shape.fill ?? shape.color : shape.color) };
}

function isShade(color: Hsl, of: Hsl): boolean {
  const [chroma, own] = [chromaOf(color), chromaOf(of)];
  const hueGap = Math.abs(((color.h ?? 0) - (of.h ?? 0) + 540) % 360 - 180);
  return Math.abs(color.l - of.l) <= SHADE.lightness && Math.abs(chroma - own) <= SHADE.chroma &&
    (own < GREY ? chroma < GREY : chroma >= GREY && hueGap <= SHADE.hue);
}

/** As much darker or lighter than `to` as `shade` is than `from`. */
function shadeOf(to: Hsl, shade: Hsl, from: Hsl): Color {
  const l = shade.l < from.l ? to.l * shade.l / from.l : 1 - (1 - to.l) * (1 - shade.l) / (1 - from.l || 1);
  const s = to.s * Math.min(1, shade.s / from.s || 1);
  return plainColor(formatHex8({ ...to, s, l, alpha: shade.alpha }));
}

function recolorShape(shape: Shape, swap: (color: Color) => Color): Shape[] {
  const { color: oldColor, fill: oldFill, ...rest } = shape;
  const color = swap(oldColor);
  const fill = oldFill === undefined || oldFill === "none" ? oldFill : swap(oldFill);
  if (color === oldColor && fill === oldFill) return [shape];
  const line = { ...rest, ...color && { color } };
  // A fill can be the page's ink only by following its line, so such a shape becomes two.
  const needsTwo = oldFill && !fill && color && shape.closed;
  return needsTwo ? [{ ...rest, width: 0 }, { ...line, fill: "none" }] : [{ ...line, ...fill && { fill } }];
}

function recolorFace(figure: Figure, swap: (color: Color) => Color): Figure {
  if (!figure.face) return figure;
  const { color: oldColor, mouth_color: oldMouth, ...rest } = figure.face;
  const [color, mouth_color] = [swap(oldColor), oldMouth && swap(oldMouth)];
  if (color === oldColor && mouth_color === oldMouth) return figure;
  return { ...figure, face: { ...rest, ...color && { color }, ...mouth_color && { mouth_color } } };
}

/** With `shades`, colours that are only a little darker or lighter follow, as stripes and far limbs do. */
export function replaceColor(figure: Figure, from: Color, to: Color, shades: boolean): Figure {
  const [source, target] = [toHsl(from ?? ""), toHsl(to ?? "")];
  const plainFrom = plainColor(from);
  if (plainFrom === plainColor(to)) return figure;
  const swap = (color: Color): Color => {
    if (plainColor(color) === plainFrom) return to;
    const hsl = shades && toHsl(color ?? "");
    if (!hsl || !source || !isShade(hsl, source)) return color;
    return target && shadeOf(target, hsl, source);
  };
  return PART_NAMES.reduce((recolored, name) => {
    const part = partOf(figure, name);
    const shapes = part.shapes.flatMap((shape) => recolorShape(shape, swap));
    const isSame = shapes.every((shape, index) => shape === part.shapes[index]);
    return isSame ? recolored : withPart(recolored, name, { ...part, shapes });
  }, recolorFace(figure, swap));
}
