// The bundled figures, for the authoring tools' palettes, menus and embeds.

import type { CharacterName } from "../../src/format/characters.ts";
import { sameData } from "../../src/format/compare-scenes.ts";
import type { Figure } from "../../src/format/figure.ts";
import type { Scene } from "../../src/format/scene.ts";
import { CHARACTER_LIST } from "../../src/rig/characters/index.generated.js";
import { loadCharacter } from "../../src/rig/load-character.ts";
import { writeFigure } from "../../src/rig/write-figure.ts";

/** Titles are in English. */
export const BUNDLED_FIGURES = CHARACTER_LIST as readonly { name: CharacterName; title: string }[];

/** A fresh copy, which the caller may change. */
export async function loadBundledFigure(name: string): Promise<Figure> {
  return structuredClone((await loadCharacter(name as CharacterName)).figure);
}

/** The character that a figure is an unchanged copy of. One that does not load is no match. */
export async function characterOf(figure: Figure): Promise<CharacterName | undefined> {
  const characters = await Promise.all(
    BUNDLED_FIGURES.map(({ name }) => loadCharacter(name).catch(() => null)),
  );
  // As files of today's version, which is how the editor holds a figure.
  const asSaved = (each: Figure): unknown => JSON.parse(writeFigure(each));
  const saved = asSaved(figure);
  const index = characters.findIndex((character) => character && sameData(asSaved(character.figure), saved));
  return BUNDLED_FIGURES[index]?.name;
}

/** The scene with `character` in place of each copy of a bundled figure. */
export async function withCharacters({ figures = {}, ...scene }: Scene): Promise<Scene> {
  const entries = Object.entries(figures);
  const characters = new Map(
    await Promise.all(entries.map(async ([name, figure]) => [name, await characterOf(figure)] as const)),
  );
  const own = entries.filter(([name]) => !characters.get(name));
  const objects = scene.objects.map((object) => {
    const character = object.type === "actor" && characters.get(object.figure ?? "");
    return character ? { ...object, figure: undefined, character } : object;
  });
  return { ...scene, objects, ...own.length && { figures: Object.fromEntries(own) } };
}
