// Where a rig's figure comes from: its `figure` property, else `src`, else a JSON child, else the built-in one.

import { DEFAULT_FIGURE, defaultMountedFigure } from "../../src/rig/default-figure.ts";
import { figureFromData, type LoadedFigure, loadFigure } from "../shared/load-figure.ts";
import { sortChildren } from "./rig-children.ts";
import type { StkRig } from "./stk-rig.ts";

export function loadFigureOf(rig: StkRig): LoadedFigure | Promise<LoadedFigure> {
  const { assignedFigure, src } = rig;
  const data = assignedFigure ?? (src ? undefined : sortChildren(rig).json);
  if (data !== undefined) return figureFromData(data);
  return src ? loadFigure(src) : { figure: DEFAULT_FIGURE, mounted: defaultMountedFigure(), warnings: [] };
}
