// Checks an author's SVG or PNG, and gives it as a data: URL. It is only ever shown as an image, in which an SVG
// runs no script and fetches nothing.

import { decodeText } from "./decode-text.ts";
import { MAX_PICTURE_BYTES } from "./limits.ts";
import { StkError } from "./problem.ts";
import { tooLarge } from "./reading.ts";

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47];
const COMMENT = /<!-{2}.*?(-{2}>|$)/gs;
/** The first tag, after any declaration or doctype. */
const ROOT_TAG = /<([a-z][\w:-]*)([^>]*)/i;

function mediaTypeOf(bytes: Uint8Array): string {
  if (PNG_SIGNATURE.every((byte, at) => bytes[at] === byte)) return "image/png";
  const [, tag, attributes] = ROOT_TAG.exec(decodeText(bytes).text.replace(COMMENT, "")) ?? [];
  if (!/^(\w+:)?svg$/.test(tag ?? "")) throw new StkError("It is neither an SVG nor a PNG.");
  if (!attributes!.includes("http://www.w3.org/2000/svg")) {
    throw new StkError('Its <svg> tag needs xmlns="http://www.w3.org/2000/svg".');
  }
  return "image/svg+xml";
}

export function readPicture(input: ArrayBuffer | Uint8Array | string): string {
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : new Uint8Array(input);
  if (bytes.length > MAX_PICTURE_BYTES) {
    throw new StkError(`It is ${tooLarge(MAX_PICTURE_BYTES)}.`);
  }
  const type = mediaTypeOf(bytes);
  return `data:${type};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}
