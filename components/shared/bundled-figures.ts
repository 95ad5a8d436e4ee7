// The figures in stickmen/, for palettes and menus. They travel as a JavaScript module, which every bundler
// and static host can load; `deno task generate` writes it.

import type { Figure } from "../../src/format/figure.ts";
import { lazy } from "../../src/lazy.ts";
import { FIGURE_LIST } from "./figure-list.generated.js";
import { figureFromData } from "./load-figure.ts";

export interface BundledFigure {
  /** The file's name without ".stk". */
  name: string;
  /** In English. */
  title: string;
}

export const BUNDLED_FIGURES: readonly BundledFigure[] = FIGURE_LIST;

const loadFiles = lazy(() => import("./figure-files.generated.js"));

/** A fresh copy, which the caller may change. */
export async function loadBundledFigure(name: string): Promise<Figure> {
  const file = (await loadFiles()).FIGURE_FILES.get(name);
  if (!file) throw new Error(`There is no bundled figure named "${name}".`);
  return (await figureFromData(file)).figure;
}
