// Where a rig's figure comes from: its `figure` property, else `src`, else a JSON child, else the built-in one.

import { DEFAULT_FIGURE, defaultMountedFigure } from "../../src/rig/default-figure.ts";
import { lazy } from "../shared/lazy.ts";
import type { LoadedFigure } from "../shared/load-figure.ts";
import { sortChildren } from "./rig-children.ts";
import type { StkRig } from "./stk-rig.ts";

const loadLoader = lazy(() => import("../shared/load-figure.ts"));
const loadReader = lazy(() => import("../../src/format/read-figure.ts"));

export async function loadFigureOf(rig: StkRig): Promise<LoadedFigure> {
  const { assignedFigure, src } = rig;
  const data = assignedFigure ?? (src ? undefined : sortChildren(rig).json);
  if (data === undefined && !src) {
    return { figure: DEFAULT_FIGURE, mounted: defaultMountedFigure(), warnings: [] };
  }
  // The loader would ask for the reader only a round trip later.
  const [{ figureFromData, loadFigure }] = await Promise.all([loadLoader(), loadReader()]);
  return data === undefined ? loadFigure(src!) : figureFromData(data);
}
