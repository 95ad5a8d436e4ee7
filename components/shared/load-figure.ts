// Figures from addresses and from data. An address is fetched and mounted once for the whole page.
// The reader is loaded only when a figure needs reading.

import type { Figure } from "../../src/format/figure.ts";
import type { Problem } from "../../src/format/problem.ts";
import { loadFigureReader } from "../../src/rig/load-reader.ts";
import type { MountedFigure } from "../../src/rig/mounted-figure.ts";
import { fetchBytes } from "./fetch-bytes.ts";
import { resolveUrl } from "./resolve-url.ts";

export interface LoadedFigure {
  figure: Figure;
  mounted: MountedFigure;
  warnings: Problem[];
}

const byAddress = new Map<string, Promise<LoadedFigure>>();

/** From a .stk file's bytes, text or parsed JSON. */
export async function figureFromData(data: ArrayBuffer | string | object): Promise<LoadedFigure> {
  const { readFigure, mountFigure } = await loadFigureReader();
  const { value, warnings } = await readFigure(data);
  return { figure: value, mounted: mountFigure(value), warnings };
}

/** The result is shared: don't change it. A failure is not remembered. */
export function loadFigure(url: string, base: string = document.baseURI): Promise<LoadedFigure> {
  const address = resolveUrl(url, base);
  let loading = byAddress.get(address);
  if (!loading) {
    loading = Promise.all([fetchBytes(address), loadFigureReader()]).then(([bytes]) =>
      figureFromData(bytes).catch((error: Error) => {
        error.message = `${url}: ${error.message}`;
        throw error;
      })
    );
    byAddress.set(address, loading);
    loading.catch(() => byAddress.delete(address));
  }
  return loading;
}
