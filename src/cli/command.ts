// What every command of `stk` has in common: its shape, its options, and its two kinds of failure.

import { parseArgs } from "node:util";
import { nearestName } from "../format/suggest.ts";

export interface Option {
  /** What its value is called in the help. Without one the option is a switch. */
  value?: string;
  short?: string;
  help: string;
}

export type Options = Readonly<Record<string, string | boolean | undefined>>;

export interface Command {
  /** "FILE…" takes several; any other takes exactly one. */
  operand: string;
  summary: string;
  options: Readonly<Record<string, Option>>;
  /** Resolves to false for a failure that it has already reported. */
  run(files: string[], options: Options): Promise<boolean | void>;
}

/** The command line is wrong, rather than a file. */
export class UsageError extends Error {}

export function unknownWord(what: string, word: string, known: string[]): UsageError {
  const likely = nearestName(word, known, 2);
  return new UsageError(`unknown ${what} "${word}"${likely ? `; did you mean "${likely}"?` : ""}`);
}

export function readArguments(command: Command, args: string[]): { files: string[]; options: Options } {
  const known: Command["options"] = { ...command.options, help: { short: "h", help: "" } };
  const config = Object.entries(known).map(([name, { value, short }]) => [
    name,
    { type: value ? "string" : "boolean", ...(short && { short }) },
  ]);
  // Not strict, so that the messages are ours and the same under Deno and Node.
  const { positionals, tokens } = parseArgs({
    args,
    options: Object.fromEntries(config),
    strict: false,
    tokens: true,
  });
  const options: Record<string, string | boolean> = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(known, name)) {
      throw unknownWord("option", rawName, Object.keys(known).map((each) => `--${each}`));
    }
    const wanted = known[name].value;
    if (wanted && (!value || value.startsWith("--"))) throw new UsageError(`${rawName} needs ${wanted}`);
    if (!wanted && value !== undefined) throw new UsageError(`${rawName} takes no value`);
    options[name] = value ?? true;
  }
  return { files: positionals, options };
}

export function numberOption(
  options: Options,
  name: string,
  { min, max, whole }: { min: number; max: number; whole?: boolean },
): number | undefined {
  const written = options[name];
  if (written === undefined) return undefined;
  const number = String(written).trim() ? Number(written) : NaN;
  if (number >= min && number <= max && (!whole || Number.isInteger(number))) return number;
  throw new UsageError(
    `--${name} takes a ${whole ? "whole " : ""}number from ${min} to ${max}, not "${written}"`,
  );
}
