// Fills in the pages of demo/. A comment such as `<!-- insert header -->` stands for a piece made here.

import { readdir, readFile } from "node:fs/promises";
import { characters, type Example, examples, type Item, scenes, sentenceCase, stories } from "./bundled.ts";
import { cheatSheetHtml } from "./cheat-sheet.ts";
import { characterCards, moveCards, MOVES, ownMoveCards, sceneCards } from "./gallery.ts";
import { codeBlock, escapeHtml, part } from "./html.ts";

function options(items: Item[], value = (name: string) => name): string {
  return items.map(({ name, title }) => `<option value="${value(name)}">${escapeHtml(title)}</option>`).join(
    "",
  );
}

function exampleOptions(label: string, items: Example[]): string {
  const list = items.map(({ name, markup }) =>
    `<option value="${name}" data-markup="${escapeHtml(markup)}">${sentenceCase(name)}</option>`
  );
  return `<optgroup label="${label}">${list.join("")}</optgroup>`;
}

async function pieces(): Promise<Map<string, string>> {
  const [cast, sceneFiles, samples, storyFiles] = await Promise.all([
    characters(),
    scenes(),
    examples(),
    stories(),
  ]);
  return new Map([
    ["character cards", characterCards(cast)],
    ["move cards", moveCards()],
    ["own move cards", ownMoveCards()],
    ["scene cards", sceneCards(sceneFiles)],
    ["character options", options(cast, (name) => `stickmen/${name}.stk`)],
    ["character names", options(cast)],
    ["move options", options(MOVES)],
    [
      "example options",
      exampleOptions("Stories", storyFiles) + exampleOptions("Tags", samples) +
      exampleOptions("Scenes", sceneFiles),
    ],
    ["cheat sheet", cheatSheetHtml()],
    ...storyFiles.map(({ name, markup }): [string, string] => [`story ${name}`, codeBlock(markup, "stk")]),
    ...samples.flatMap(({ name, markup }): [string, string][] => [
      [`live ${name}`, markup],
      [`code ${name}`, codeBlock(markup)],
    ]),
  ]);
}

export async function demoPages(): Promise<[string, string][]> {
  const known = await pieces();
  const paths = (await readdir("demo")).filter((name) => name.endsWith(".html"));
  return Promise.all(paths.map(async (path): Promise<[string, string]> => {
    const page = await readFile(`demo/${path}`, "utf8");
    return [path, page.replace(/<!-- insert (.+?) -->/g, (_, name) => known.get(name) ?? part(name, path))];
  }));
}
