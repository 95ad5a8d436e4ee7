// The two streams of `stk`: results on standard output, warnings and errors on standard error.

import process from "node:process";
import type { ReadResult } from "../format/problem.ts";

/** Resolves when the text is taken, so that a slow reader holds a long run back instead of filling memory. */
export function print(text: string | Uint8Array): Promise<void> {
  return new Promise((resolve, reject) =>
    process.stdout.write(text, (error) => error ? reject(error) : resolve())
  );
}

/** One line. Control characters from a file are spelt out, since a terminal would obey them. */
export function report(subject: string, level: "warning" | "error", message: string): void {
  const line = `${subject}: ${level}: ${message}`.replace(
    /\p{Cc}/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  process.stderr.write(`${line}\n`);
}

/** Reports a reader's warnings, and gives its value. */
export function reportWarnings<Value>(file: string, { value, warnings }: ReadResult<Value>): Value {
  for (const { message } of warnings) report(file, "warning", message);
  return value;
}
