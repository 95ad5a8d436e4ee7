// Fetches a file once for all the stages that ask while it is on its way. Later ones have the HTTP cache.

import { fetchBytes } from "../shared/fetch-bytes.ts";

const underWay = new Map<string, Promise<ArrayBuffer>>();

/** With `keepUntil`, it counts as on its way until that has settled too. */
export function fetchShared(url: string, keepUntil?: Promise<unknown>): Promise<ArrayBuffer> {
  let bytes = underWay.get(url);
  if (!bytes) {
    underWay.set(url, bytes = fetchBytes(url));
    Promise.allSettled([bytes, keepUntil]).then(() => underWay.delete(url));
  }
  return bytes;
}
