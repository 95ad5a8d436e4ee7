// Fetches a file once for all the stages that ask while it is on its way. Later ones have the HTTP cache.

import { fetchBytes } from "../shared/fetch-bytes.ts";

const underWay = new Map<string, Promise<ArrayBuffer>>();

export function fetchShared(url: string): Promise<ArrayBuffer> {
  const bytes = underWay.get(url) ?? fetchBytes(url).finally(() => underWay.delete(url));
  underWay.set(url, bytes);
  return bytes;
}
