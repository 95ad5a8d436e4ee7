// What the editor and the director share to make sure that saved work opens again.

import { StkError } from "../../format/problem.ts";
import { Finding, Reading } from "../../format/reading.ts";

/** Figures, parts and shapes, or scenes, lists and objects: the levels that edits share between versions. */
const SHARED_LEVELS = 4;

const lengths = new WeakMap<object, number>();

/** No less than the characters of a document as compact JSON. Only what is new in it is measured. */
export function jsonLength(value: unknown, depth = 0): number {
  if (!value || typeof value !== "object") return JSON.stringify(value)?.length ?? 0;
  let length = lengths.get(value);
  if (length === undefined) {
    const isList = Array.isArray(value);
    length = depth === SHARED_LEVELS ? JSON.stringify(value).length : Object.entries(value).reduce(
      (sum, [key, item]) => sum + (isList ? 1 : jsonLength(key) + 2) + jsonLength(item, depth + 1),
      2,
    );
    lengths.set(value, length);
  }
  return length;
}

/** Runs part of a reader over an edit, and throws an StkError if the reader would refuse it. */
export function checkByReading(read: (reading: Reading) => unknown): void {
  try {
    read(new Reading());
  } catch (error) {
    throw error instanceof Finding ? new StkError(`That could not be opened again: ${error.cause}.`) : error;
  }
}
