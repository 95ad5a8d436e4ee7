// Finds the text in a file that is not plain UTF-8 JSON, or says what else the file is.
// Only the lenient reader loads it.

import { decodeText } from "./platform.ts";
import { StkError } from "./problem.ts";
import type { Reading } from "./reading.ts";

/** How far into a file the signs of a binary one are looked for. */
const SNIFFED = 512;

const SIGNATURES: [start: string, name: string][] = [
  ["\x89PNG", "a PNG image"],
  ["GIF8", "a GIF image"],
  ["\xff\xd8\xff", "a JPEG image"],
  ["PK\x03\x04", "a ZIP archive"],
  ["\x1f\x8b", "compressed with gzip"],
  ["%PDF", "a PDF document"],
];

function refuseKnownBinary(head: string, size: number): void {
  const isPivot = /^[yz]x/.test(head) || (head[0] === "\x01" && size === 2 + 24 * head.charCodeAt(1));
  if (isPivot) {
    throw new StkError(
      "this looks like a Pivot Animator figure, an unrelated binary format that is also called .stk; " +
        "stk-kit reads only its own JSON files",
    );
  }
  const known = SIGNATURES.find(([start]) => head.startsWith(start));
  if (known) throw new StkError(`this is a binary file (${known[1]}), not JSON`);
}

/** JSON starts with ASCII, so without a byte-order mark the zero bytes give UTF-16 away. */
export function utf16Encoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
}

function hasControlCodes(text: string): boolean {
  return [...text.slice(0, SNIFFED)].some((character) => character < "\t" || character === "\x7f");
}

function decode(bytes: Uint8Array, reading: Reading): string {
  const utf16 = utf16Encoding(bytes);
  try {
    return decodeText(bytes, utf16);
  } catch {
    if (utf16) throw new StkError("this is a binary file, or UTF-16 text that is cut short");
    reading.warn("the file is not UTF-8, so it was read as Windows-1252; check its accented letters", "");
    return decodeText(bytes, "windows-1252");
  }
}

export function fileText(file: Uint8Array | string, reading: Reading): string {
  const isText = typeof file === "string";
  refuseKnownBinary(isText ? file.slice(0, 4) : String.fromCharCode(...file.subarray(0, 4)), file.length);
  const text = (isText ? file : decode(file, reading)).replace(/^\ufeff+/, "");
  if (hasControlCodes(text)) throw new StkError("this is a binary file, not JSON");
  const start = text.trimStart().slice(0, SNIFFED);
  if (!start) throw new StkError("the file is empty");
  if (start.startsWith("version https://git-lfs")) {
    throw new StkError("this is a Git LFS pointer, not the file that it stands for");
  }
  if (start[0] !== "<") return text;
  if (!/<html/i.test(start) && /<svg|<\?xml/i.test(start)) throw new StkError("this is SVG or XML, not JSON");
  throw new StkError("this is an HTML page, not JSON; a host often sends one for a wrong address (a 404)");
}
