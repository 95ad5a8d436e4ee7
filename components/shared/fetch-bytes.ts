// Fetches a file that the page asked for. Failures name the address.

import { StkError } from "../../src/format/problem.ts";

export async function fetchBytes(url: string, signal?: AbortSignal): Promise<ArrayBuffer> {
  const response = await fetch(url, { signal }).catch(() => null);
  if (response?.ok) return response.arrayBuffer();
  const isOnDisk = (/^[a-z]+:/i.test(url) ? url : document.baseURI).startsWith("file:");
  const failure = isOnDisk
    ? "a page cannot read files from disk; use a web server"
    : "a network, CORS or CSP failure";
  const cause = response ? `the server answered ${response.status}` : failure;
  throw new StkError(`Could not load ${url} (${cause}).`);
}
