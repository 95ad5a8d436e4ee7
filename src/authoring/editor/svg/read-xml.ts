// Turns an SVG file into a tree of elements without the DOM, so that nothing in it can run or be fetched.

import { parseXml, type XmlElement, XmlError } from "@rgrove/parse-xml";
import { decodeText } from "../../../format/decode-text.ts";
import { MAX_FIGURE_BYTES, MEGABYTE } from "../../../format/limits.ts";
import { type Place, StkError } from "../../../format/problem.ts";

export interface SvgFile {
  root: XmlElement;
  /** The file was not UTF-8, so names that differ only beyond ASCII may now be the same. */
  isGarbled: boolean;
  linksStyleSheet: boolean;
  /** A line and a column, for messages. */
  placeOf(element: XmlElement): Place;
}

const MAX_TAGS = 100_000;

function placeAt(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: lines.at(-1)!.length + 1 };
}

/** Illustrator keeps addresses and styles in entities. Only plain text ones are expanded, and only so far. */
function entityResolver(text: string): (reference: string) => string | undefined {
  const entities = new Map<string, string | undefined>();
  for (
    const [, name, , double, single] of text.matchAll(/<!ENTITY\s+([\w.:-]+)\s+("([^"<]*)"|'([^'<]*)')?/g)
  ) {
    entities.set(`&${name};`, double ?? single);
  }
  let expanded = 0;
  return (reference) => {
    if (!entities.has(reference)) return undefined;
    const value = entities.get(reference);
    const refuse = (cause: string): never => {
      throw new StkError(cause, placeAt(text, text.indexOf(reference)));
    };
    if (value === undefined || /&[^#]/.test(value)) {
      return refuse(`the entity ${reference} holds markup, other entities or another file, which is refused`);
    }
    expanded += value.length;
    if (expanded > MAX_FIGURE_BYTES) {
      refuse(`its entities expand beyond the limit of ${MAX_FIGURE_BYTES / MEGABYTE} MB`);
    }
    return value;
  };
}

function parse(text: string): XmlElement {
  try {
    return parseXml(text, { includeOffsets: true, resolveUndefinedEntity: entityResolver(text) }).root!;
  } catch (error) {
    if (error instanceof StkError) throw error;
    // The parser recurses, so anything else is the engine's stack running out.
    if (!(error instanceof XmlError)) throw new StkError("its elements are nested too deeply");
    const cause = error.message.slice(0, error.message.indexOf(" (line ")).slice(0, 120);
    throw new StkError(`this is not well-formed SVG: ${cause}`, { line: error.line, column: error.column });
  }
}

/** An element's name, without the prefix that some tools give to SVG itself. */
export function tagOf(element: XmlElement): string {
  return element.name.replace(/^(svg|ns0):/, "");
}

export function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child.type === "element") as XmlElement[];
}

export function readXml(file: Uint8Array | string): SvgFile {
  if (file.length > MAX_FIGURE_BYTES) {
    throw new StkError(`the file is over the limit of ${MAX_FIGURE_BYTES / MEGABYTE} MB`);
  }
  if (file[0] === 0x1f && file[1] === 0x8b) {
    throw new StkError("this is compressed SVG; save it as plain SVG");
  }
  const { text: decoded, isGarbled } = decodeText(file);
  const whole = decoded.replace(/^\ufeff+/, "");
  if (!whole.trim()) throw new StkError("the file is empty");
  if (!/<(\w+:)?svg[\s>/]/.test(whole) || /^\s*<(!doctype )?html/i.test(whole)) {
    throw new StkError("this is not an SVG file");
  }
  if (whole.split("<", MAX_TAGS + 1).length > MAX_TAGS) {
    throw new StkError(`the file has more than ${MAX_TAGS} tags`);
  }
  // XML allows nothing before its declaration, but copied text often has a blank line there.
  const text = whole.replace(/^(\s+)(<\?xml[^>]*>)/, "$2$1");
  const root = parse(text);
  if (tagOf(root) !== "svg") {
    throw new StkError(`this is not an SVG file: it starts with <${root.name.slice(0, 40)}>`);
  }
  return {
    root,
    isGarbled,
    linksStyleSheet: text.slice(0, root.start).includes("<?xml-stylesheet"),
    placeOf: ({ start }) => placeAt(text, start),
  };
}
