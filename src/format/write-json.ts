// JSON laid out for people and for diffs: what is short stays on one line.

import { StkError } from "./problem.ts";
import { tooLarge } from "./reading.ts";

const LINE_WIDTH = 100;

function layOut(value: unknown, indent: string): string {
  if (!value || typeof value !== "object") return JSON.stringify(value) ?? "null";
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const items = isList ? value.map((item) => layOut(item, inner)) : Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `${JSON.stringify(key)}: ${layOut(item, inner)}`);
  const [open, close] = isList ? "[]" : "{}";
  if (!items.length) return open + close;
  const width = items.reduce((sum, item) => sum + item.length + 2, indent.length);
  if (width > LINE_WIDTH) return `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`;
  return isList ? `[${items.join(", ")}]` : `{ ${items.join(", ")} }`;
}

/** Whether a text is within a size as UTF-8, where no UTF-16 unit takes more than three bytes. */
function fits(text: string, maxBytes: number): boolean {
  return 3 * text.length <= maxBytes || new TextEncoder().encode(text).length <= maxBytes;
}

/**
 * The first form that its reader would accept: laid out, compact, or compact as `shorten` makes it.
 * It throws an StkError rather than write a file that would not open.
 */
export function writeJson(value: object, maxBytes: number, shorten?: () => object): string {
  const compact = JSON.stringify(value);
  if (fits(compact, maxBytes)) {
    const text = 3 * compact.length > maxBytes ? compact : layOut(value, "") + "\n";
    return fits(text, maxBytes) ? text : compact;
  }
  if (shorten) return writeJson(shorten(), maxBytes);
  throw new StkError(`once saved, it would be ${tooLarge(maxBytes)}`);
}
