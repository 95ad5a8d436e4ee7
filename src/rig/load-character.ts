// Loads a bundled figure by name. Each is a module of its own, which every bundler and static host can serve.

import type { CharacterName } from "../format/characters.ts";
import type { Figure } from "../format/figure.ts";
import { lazy } from "../lazy.ts";
import { CHARACTER_FILES } from "./characters/index.generated.js";
import { loadFigureReader } from "./load-reader.ts";
import type { MountedFigure } from "./mounted-figure.ts";

export interface Character {
  figure: Figure;
  mounted: MountedFigure;
}

const loaders = new Map(Object.entries(CHARACTER_FILES).map(([name, load]) => [name, lazy(load)]));
const characters = new Map<string, Character>();

/** The result is shared: don't change it. */
export async function loadCharacter(name: CharacterName): Promise<Character> {
  if (!characters.has(name)) {
    const [file, { readFigure, mountFigure }] = await Promise.all([loaders.get(name)!(), loadFigureReader()]);
    const { value: figure } = await readFigure(file.default);
    if (!characters.has(name)) characters.set(name, { figure, mounted: mountFigure(figure) });
  }
  return characters.get(name)!;
}
