// Loads a bundled figure by name. Each is a module of its own, which every bundler and static host can serve.

import type { CharacterName } from "../format/characters.ts";
import type { Figure } from "../format/figure.ts";
import { type Lazy, lazy } from "../lazy.ts";
import { loadFigureReader } from "./load-reader.ts";
import type { MountedFigure } from "./mounted-figure.ts";

export interface Character {
  figure: Figure;
  mounted: MountedFigure;
}

/** `deno task generate` makes them from stickmen/. */
const FILES: Record<CharacterName, Lazy<{ default: string }>> = {
  robot: lazy(() => import("./characters/robot.generated.js")),
  cat: lazy(() => import("./characters/cat.generated.js")),
  wizard: lazy(() => import("./characters/wizard.generated.js")),
  astronaut: lazy(() => import("./characters/astronaut.generated.js")),
  ninja: lazy(() => import("./characters/ninja.generated.js")),
  chef: lazy(() => import("./characters/chef.generated.js")),
  coder: lazy(() => import("./characters/coder.generated.js")),
  kid: lazy(() => import("./characters/kid.generated.js")),
  break: lazy(() => import("./characters/break.generated.js")),
  test: lazy(() => import("./characters/test.generated.js")),
  basic: lazy(() => import("./characters/basic.generated.js")),
};

const characters = new Map<string, Character>();

/** The result is shared: don't change it. */
export async function loadCharacter(name: CharacterName): Promise<Character> {
  if (!characters.has(name)) {
    const [file, { readFigure, mountFigure }] = await Promise.all([FILES[name](), loadFigureReader()]);
    const { value: figure } = await readFigure(file.default);
    if (!characters.has(name)) characters.set(name, { figure, mounted: mountFigure(figure) });
  }
  return characters.get(name)!;
}
