// Fetches a file that the page asked for. Failures name the address.

import { StkError } from "../../src/format/problem.ts";

export async function fetchBytes(url: string, signal?: AbortSignal): Promise<ArrayBuffer> {
  const response = await fetch(url, { signal }).catch(() => null);
  if (response?.ok) return response.arrayBuffer();
  const cause = response ? `the server answered ${response.status}` : "a network, CORS or CSP failure";
  throw new StkError(`Could not load ${url} (${cause}).`);
}
