// The one global beyond the language that the readers use. Browsers, Deno and Node all have it.

declare const TextDecoder: new (encoding: string, options: { fatal: boolean }) => {
  decode(bytes: Uint8Array): string;
};

/** Drops a byte-order mark, and throws on bytes that are not of the encoding. */
export function decodeText(bytes: Uint8Array, encoding = "utf-8"): string {
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}
