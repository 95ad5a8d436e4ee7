// Makes an address absolute. `URL.canParse` came only with Safari 17.

/** One that is malformed comes back as it is, for the fetch to report. */
export function resolveUrl(url: string, base: string): string {
  try {
    return new URL(url, base).href;
  } catch {
    return url;
  }
}
