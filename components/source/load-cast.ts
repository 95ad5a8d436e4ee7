// Fetches the figures and the pictures that a scene names.

import { type Cast, loadCast } from "../../src/engine/figures.ts";
import type { Problem } from "../../src/format/problem.ts";
import type { Scene } from "../../src/format/scene.ts";
import { lazy } from "../../src/lazy.ts";
import { loadFigure } from "../shared/load-figure.ts";

const loadPictures = lazy(() => import("./load-picture.ts"));

/** URLs are relative to `base`, or else to the page. The figures' warnings are added to `warnings`. */
export function loadSourceCast(scene: Scene, base: string | undefined, warnings: Problem[]): Promise<Cast> {
  return loadCast(scene, async (url) => {
    const figure = await loadFigure(url, base);
    for (const warning of figure.warnings) {
      warnings.push({ ...warning, message: `${url}: ${warning.message}` });
    }
    return figure.mounted;
  }, async (url) => (await loadPictures()).loadPicture(url, base));
}
