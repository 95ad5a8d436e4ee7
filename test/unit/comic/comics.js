// Lays out comics for tests, with the text widths that an SVG gets.

import { layOutComic } from "../../../src/comic/comic.ts";
import { FONT_SIZE } from "../../../src/comic/measures.ts";
import { createRun, readStory } from "../../../src/core.ts";
import { runBehind } from "../../../src/core/create-run.ts";
import { inSlices } from "../../../src/engine/slices.ts";
import { estimateWidth } from "../../../src/render/text-width.ts";

export const measure = (text, isBold) => estimateWidth(text, FONT_SIZE, isBold);

/** Of a story's text, or of a scene. */
export async function comicOf(source) {
  const scene = typeof source === "string" ? (await readStory(source)).value : source;
  return inSlices(layOutComic(runBehind(await createRun(scene)), measure));
}

/** For each panel, its caption and the words of its balloons. */
export function wordsOf({ panels }) {
  return panels.map(({ caption, balloons }) =>
    [...caption ? [caption] : [], ...balloons].map(({ lines }) => lines.join(" "))
  );
}
