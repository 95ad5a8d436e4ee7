// What one reading of a file has found so far, and how it ends: in a result or in an StkError.
// "Did you mean" is worked out at the end, by a module that a clean file never loads.

import type { Field, Quota } from "./field.ts";
import { MAX_WARNINGS, MEGABYTE } from "./limits.ts";
import { problemAt, type ReadResult, StkError } from "./problem.ts";

/** What a suggestion can be made from. */
export interface Suggestion {
  word: string;
  among: readonly string[];
  /** What `word` is: a key that is missing from `among`, or a value that had to be one of them. */
  role?: "missing" | "choice";
}

/** A warning or an error whose message has no suggestion yet. */
export class Finding {
  constructor(readonly cause: string, readonly path: string, readonly suggestion?: Suggestion) {}
}

export interface Reference {
  id: string;
  path: string;
  field: Field & { kind: "reference" };
}

export class Reading {
  readonly findings: Finding[] = [];
  /** The ids that were named, to be looked up when all the objects are known. */
  readonly references: Reference[] = [];
  readonly counts = new Map<Quota, number>();
  /** The moves that can be named, and those that were. */
  moveNames: string[] = [];
  readonly usedMoves = new Set<string>();
  unlisted = 0;

  warn(cause: string, path: string, suggestion?: Suggestion): void {
    if (this.findings.length < MAX_WARNINGS) this.findings.push(new Finding(cause, path, suggestion));
    else this.unlisted++;
  }

  unknownKey(word: string, path: string, among: readonly string[]): void {
    this.warn("unknown key", path, { word, among });
  }
}

export function pathTo(parent: string, key: string): string {
  return parent ? `${parent}.${key}` : key;
}

/** A value as a message shows it. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return value && typeof value === "object" ? "an object" : String(value);
}

/** The cause to give for a file that is over a limit. */
export function tooLarge(maxBytes: number): string {
  return `larger than the limit of ${maxBytes / MEGABYTE} MB`;
}

export function mismatch(expected: string, found: unknown, path: string): Finding {
  return new Finding(`expected ${expected}, found ${show(found)}`, path);
}

export async function messageOf({ cause, suggestion }: Finding): Promise<string> {
  // A message is still worth having when the suggestions fail to load.
  const suggestions = suggestion && await import("./suggest.ts").catch(() => undefined);
  return suggestions ? cause + suggestions.advise(suggestion) : cause;
}

/** Runs a reader, and turns what it found into messages. */
export async function runReader<Value>(
  read: (reading: Reading) => Value | Promise<Value>,
  reading: Reading = new Reading(),
): Promise<ReadResult<Value>> {
  try {
    const value = await read(reading);
    const warnings = [];
    for (const finding of reading.findings) {
      warnings.push(problemAt(await messageOf(finding), finding.path ? { path: finding.path } : {}));
    }
    if (reading.unlisted) warnings.push(problemAt(`and ${reading.unlisted} more warnings`));
    return { value, warnings };
  } catch (error) {
    if (!(error instanceof Finding)) throw error;
    throw new StkError(await messageOf(error), error.path ? { path: error.path } : {});
  }
}
