// From bytes, text or an object to JSON data of a safe size and depth.
// Only a file that JSON.parse refuses pays for the lenient reader.

import { decodeText, NOT_UTF8 } from "./decode-text.ts";
import { MAX_DEPTH } from "./limits.ts";
import { Finding, mismatch, pathTo, type Reading, tooLarge } from "./reading.ts";

/** What the readers take: a file's bytes, its text, or the object that it holds. */
export type ReaderInput = Uint8Array | ArrayBuffer | string | object;

/** How many levels of a path a message about depth names. */
const NAMED_LEVELS = 4;

/**
 * Refuses what JSON could not hold within the limits. Counting the fewest bytes that it would take
 * also stops an object that reaches the same parts by endless routes.
 */
export function checkBounds(root: unknown, maxBytes: number): void {
  let bytes = 0;
  const visit = (value: unknown, path: string, depth: number): void => {
    bytes += typeof value === "string" || Array.isArray(value) ? value.length + 1 : 1;
    if (bytes > maxBytes) throw new Finding(tooLarge(maxBytes), "");
    if (typeof value === "bigint" || typeof value === "symbol") throw mismatch("JSON", typeof value, path);
    if (!value || typeof value !== "object") return;
    if (depth >= MAX_DEPTH) throw new Finding(`nested more than ${MAX_DEPTH} deep, or holds itself`, path);
    const named = depth < NAMED_LEVELS;
    if (Array.isArray(value)) {
      value.forEach((item, index) => visit(item, named ? `${path}[${index}]` : path, depth + 1));
    } else {
      for (const key of Object.keys(value)) {
        bytes += key.length + 3;
        visit(value[key as keyof object], named ? pathTo(path, key) : path, depth + 1);
      }
    }
  };
  visit(root, "", 0);
}

async function parse(file: Uint8Array | string, maxBytes: number, reading: Reading): Promise<unknown> {
  if (file.length > maxBytes) throw new Finding(tooLarge(maxBytes), "");
  const { text, isGarbled } = decodeText(file);
  if (isGarbled) reading.warn(NOT_UTF8, "");
  try {
    return JSON.parse(text);
  } catch {
    const { parseLeniently } = await import("./lenient-json.ts");
    return parseLeniently(file, text, isGarbled ? ` (${NOT_UTF8})` : "");
  }
}

/** The input's bytes or text. Undefined if it is neither. */
export function toFile(input: unknown): Uint8Array | string | undefined {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  return input instanceof ArrayBuffer ? new Uint8Array(input) : typeof input === "string" ? input : undefined;
}

export async function readJson(input: unknown, maxBytes: number, reading: Reading): Promise<unknown> {
  const file = toFile(input);
  const data = file === undefined ? input : await parse(file, maxBytes, reading);
  checkBounds(data, maxBytes);
  return data;
}
