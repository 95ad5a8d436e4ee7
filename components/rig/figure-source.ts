// Where a rig's figure comes from: its `figure` property, else `src`, else a JSON child, else `character`,
// else the built-in one.

import { characterNamed } from "../../src/format/characters.ts";
import { DEFAULT_FIGURE, defaultMountedFigure } from "../../src/rig/default-figure.ts";
import { loadCharacter } from "../../src/rig/load-character.ts";
import { figureFromData, type LoadedFigure, loadFigure } from "../shared/load-figure.ts";
import { sortChildren } from "./rig-children.ts";
import type { StkRig } from "./stk-rig.ts";

export async function loadFigureOf(rig: StkRig): Promise<LoadedFigure> {
  const { assignedFigure, src } = rig;
  const data = assignedFigure ?? (src ? undefined : sortChildren(rig).json);
  if (data === undefined && !src) {
    const character = characterNamed(rig.character);
    if (character) return { ...await loadCharacter(character), warnings: [] };
    return { figure: DEFAULT_FIGURE, mounted: defaultMountedFigure(), warnings: [] };
  }
  return await (data === undefined ? loadFigure(src!) : figureFromData(data));
}
