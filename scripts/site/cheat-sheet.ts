// The playground's summary of the story language.

import { cheatSheet } from "../../src/story/cheat-sheet.ts";
import { escapeHtml } from "./html.ts";

const code = (text: string): string => `<code>${escapeHtml(text)}</code>`;

export function cheatSheetHtml(): string {
  const { lines, verbs, gestures, moods, characters, props } = cheatSheet();
  const rows = lines.map(({ example, meaning }) =>
    `<tr><td>${code(example)}</td><td>${escapeHtml(meaning)}</td></tr>`
  );
  const lists = Object.entries({
    Verbs: verbs,
    Gestures: gestures,
    Moods: moods,
    Characters: characters,
    Props: props,
  })
    .map(([name, words]) => `<dt>${name}</dt><dd>${words.map(code).join(" ")}</dd>`);
  return `<table>${rows.join("")}</table><dl>${lists.join("")}</dl>`;
}
