// JSON as people save it: comments, trailing commas. For broken JSON it gives
// the line and column. Loaded only after JSON.parse has failed.

import { printParseErrorCode, visit } from "jsonc-parser";
import { refuseOtherKinds } from "./file-kind.ts";
import { MAX_DEPTH } from "./limits.ts";
import { StkError } from "./problem.ts";
import { show } from "./reading.ts";

const EXPECTED: Record<string, string> = {
  PropertyNameExpected: "a key in double quotes",
  ValueExpected: "a value",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "}",
  CloseBracketExpected: "]",
  EndOfFileExpected: "the end of the file",
};

const FAULTS: Record<string, string> = {
  UnexpectedEndOfComment: "this comment is never closed",
  UnexpectedEndOfString: "this text has no closing quote on its line",
  UnexpectedEndOfNumber: "this number is cut short",
  InvalidNumberFormat: "this number is malformed",
  InvalidUnicode: "this text has a \\u without four hex digits",
  InvalidEscapeCharacter: "this text has a lone backslash; write \\\\ for one",
  InvalidCharacter: "this text holds a tab or another control character; write \\t for a tab",
};

function describeFault(code: string, token: string): string {
  if (code in FAULTS) return FAULTS[code];
  if (!token) return "the file ends too soon";
  if (code in EXPECTED) return `expected ${EXPECTED[code]}, found ${show(token)}`;
  if (/^(nan|inf|infinity)$/i.test(token)) return `${token} is not a finite number`;
  if (/^['‘’“”„]/.test(token)) return 'text needs straight double quotes (")';
  if (/^[a-z_]/i.test(token)) return `unexpected ${show(token)}; keys and text need double quotes`;
  return `unexpected ${show(token)}`;
}

/** Web pages and word processors indent with spaces that JSON does not know. */
function withPlainIndents(text: string): string {
  return text.replace(/^[ \t\u00a0]+/gm, (indent) => indent.replaceAll("\u00a0", " ")).trimEnd();
}

/** Text copied from Markdown may bring its fence along. Line numbers stay as they were. */
function withoutFence(text: string): string {
  return text.trimStart().startsWith("```") ? text.replace(/```\w*/, "").replace(/```$/, "") : text;
}

/** `decoded` is the text of `file`. `advice` ends the message of any fault in it. */
export function parseLeniently(file: Uint8Array | string, decoded: string, advice: string): unknown {
  refuseOtherKinds(file, decoded);
  const text = withoutFence(withPlainIndents(decoded.replace(/^\ufeff+/, "")));
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  let key = "";
  const put = (value: unknown): void => {
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  };
  const begin = (value: (typeof open)[number], line: number, column: number): void => {
    if (open.length > MAX_DEPTH) {
      throw new StkError(`nested more than ${MAX_DEPTH} deep`, { line: line + 1, column: column + 1 });
    }
    put(value);
    open.push(value);
  };
  visit(text, {
    // Without a prototype, `__proto__` is a key like any other.
    onObjectBegin: (_offset, _length, line, column) => begin(Object.create(null), line, column),
    onArrayBegin: (_offset, _length, line, column) => begin([], line, column),
    onObjectProperty: (name) => void (key = name),
    onLiteralValue: put,
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onError(code, offset, length, line, column): never {
      const fault = describeFault(printParseErrorCode(code), text.slice(offset, offset + length));
      throw new StkError(`broken JSON: ${fault}${advice}`, { line: line + 1, column: column + 1 });
    },
  }, { allowTrailingComma: true });
  return top[0];
}
