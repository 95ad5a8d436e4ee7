// CSS values as SVG uses them: words and functions, lengths, angles and variables.

// @ts-types="./css-tree.d.ts"
import { tokenize, tokenTypes } from "css-tree/tokenizer";
import { DEGREE, TAU } from "../../../math/scalar.ts";

/** A word, a number or a string, or else a function's name with the text of its arguments. */
export interface Term {
  text: string;
  args?: string;
}

/** In user units. NaN where the size could not be read. */
export interface FontSizes {
  em: number;
  rem: number;
}

const NUMBER = /[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?/gi;
const DIMENSION = new RegExp(`^(${NUMBER.source})([a-z]*|%)$`, "i");
const PIXELS = { "": 1, px: 1, pt: 96 / 72, pc: 16, q: 96 / 101.6, mm: 96 / 25.4, cm: 96 / 2.54, in: 96 };
const RADIANS = { deg: DEGREE, grad: TAU / 400, rad: 1, turn: TAU };
/** Variables that name each other can multiply a short value. */
const MAX_VARIABLE_DEPTH = 8;
const MAX_EXPANDED_LENGTH = 2000;

export function readNumbers(text = ""): number[] {
  return text.match(NUMBER)?.map(Number) ?? [];
}

/** Stops once it is past `limit`, so that a huge text costs little. */
export function countNumbers(text: string, limit: number): number {
  let count = 0;
  for (const _ of text.matchAll(NUMBER)) if (++count > limit) break;
  return count;
}

export function withoutComments(text: string): string {
  if (!text.includes("/*")) return text.trim();
  let kept = "";
  tokenize(
    text,
    (type, start, end) => void (kept += type === tokenTypes.Comment ? "" : text.slice(start, end)),
  );
  return kept.trim();
}

/** The top-level terms of a value, without the spaces and commas between them. */
export function termsOf(value: string): Term[] {
  const terms: Term[] = [];
  let depth = 0;
  tokenize(value, (type, start, end) => {
    const text = value.slice(start, end);
    const opens = type === tokenTypes.Function || type === tokenTypes.LeftParenthesis;
    if (depth) {
      depth += opens ? 1 : type === tokenTypes.RightParenthesis ? -1 : 0;
      if (depth) terms.at(-1)!.args += text;
    } else if (opens) {
      depth = 1;
      terms.push({ text: text.slice(0, -1).toLowerCase(), args: "" });
    } else if (type === tokenTypes.Url) terms.push({ text: "url", args: text.slice(4).replace(/\)$/, "") });
    else if (type !== tokenTypes.WhiteSpace && type !== tokenTypes.Comma) terms.push({ text });
  });
  return terms;
}

/** The id in `url(#id)`, or undefined for anything else, another file's address included. */
export function referencedId({ text, args = "" }: Term): string | undefined {
  return text === "url" ? /^["']?#([^"']+)/.exec(args.trim())?.[1] : undefined;
}

/** Undefined if a variable has no value and no fallback. */
export function withVariables(value: string, variables: ReadonlyMap<string, string>): string | undefined {
  for (let depth = 0; /var\(/i.test(value); depth++) {
    if (depth > MAX_VARIABLE_DEPTH || value.length > MAX_EXPANDED_LENGTH) return undefined;
    let isComplete = true;
    value = value.replace(/var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)/gi, (_, name, fallback) => {
      const found = variables.get(name) ?? fallback;
      isComplete &&= found !== undefined && found.length <= MAX_EXPANDED_LENGTH;
      return isComplete ? found : "";
    });
    if (!isComplete) return undefined;
  }
  return value.trim();
}

/** A number times the size of its unit. NaN if it is none, or the unit is not among `units`. */
export function readDimension(text: string, units: Record<string, number>): number {
  const [, number, unit = ""] = DIMENSION.exec(text.trim()) ?? [];
  return Number(number) * units[unit.toLowerCase()];
}

/** In user units, or NaN. `whole` is what 100% is. */
export function readLength(text: string, whole: number, fontSizes?: FontSizes): number {
  const absolute = readDimension(text, PIXELS);
  return Number.isNaN(absolute) ? readDimension(text, { ...fontSizes, "%": whole / 100 }) : absolute;
}

/** In radians, or NaN. */
export function readAngle(text: string): number {
  return readDimension(text, { ...RADIANS, "": DEGREE });
}

/** A number or a percentage, or NaN. */
export function readFactor(text: string): number {
  return readDimension(text, { "": 1, "%": 0.01 });
}
