// The one place where a file's bytes become text.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** What bytes in another encoding turn into. UTF-16 without its mark leaves a NUL beside each letter. */
const UNREADABLE = /[\0\ufffd]/;

export const NOT_UTF8 = "the file is not UTF-8, so some letters were lost; save it as UTF-8";

/** Reads UTF-8, or UTF-16 that has a byte-order mark. */
export function decodeText(file: Uint8Array | string): { text: string; isGarbled: boolean } {
  if (typeof file === "string") return { text: file, isGarbled: false };
  const text = legacyHookDecode(file);
  return { text: text.replaceAll("\0", ""), isGarbled: UNREADABLE.test(text) };
}
