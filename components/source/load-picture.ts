// A prop's own SVG or PNG, fetched and decoded once for the whole page.

import { isInlinePicture, type Picture } from "../../src/engine/figures.ts";
import { StkError } from "../../src/format/problem.ts";
import { readPicture } from "../../src/format/read-picture.ts";
import { fetchBytes } from "../shared/fetch-bytes.ts";
import { resolveUrl } from "../shared/resolve-url.ts";

const byAddress = new Map<string, Promise<Picture>>();

async function decode(address: string): Promise<Picture> {
  const href = isInlinePicture(address) ? address : readPicture(await fetchBytes(address));
  const image = new Image();
  image.src = href;
  await image.decode().catch(() => {
    throw new StkError("It is damaged, or the page's CSP lacks `img-src data:`.");
  });
  return { href, image };
}

/** A failure is not remembered. */
export function loadPicture(url: string, base: string = document.baseURI): Promise<Picture> {
  const address = resolveUrl(url, base);
  const loading = byAddress.get(address) ?? decode(address);
  byAddress.set(address, loading);
  loading.catch(() => byAddress.delete(address));
  return loading;
}
