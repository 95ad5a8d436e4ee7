// Says what a file is when it is not JSON at all. Only the lenient reader loads it.

import { StkError } from "./problem.ts";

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

function hasControlCodes(text: string): boolean {
  return [...text.slice(0, SNIFFED)].some((character) => character < "\t" || character === "\x7f");
}

export function refuseOtherKinds(file: Uint8Array | string, text: string): void {
  const isText = typeof file === "string";
  refuseKnownBinary(isText ? file.slice(0, 4) : String.fromCharCode(...file.subarray(0, 4)), file.length);
  if (hasControlCodes(text)) throw new StkError("this is a binary file, not JSON");
  const start = text.trimStart().slice(0, SNIFFED);
  if (!start) throw new StkError("the file is empty");
  if (start.startsWith("version https://git-lfs")) {
    throw new StkError("this is a Git LFS pointer, not the file that it stands for");
  }
  if (start[0] !== "<") return;
  if (!/<html/i.test(start) && /<svg|<\?xml/i.test(start)) throw new StkError("this is SVG or XML, not JSON");
  throw new StkError("this is an HTML page, not JSON; a host often sends one for a wrong address (a 404)");
}
