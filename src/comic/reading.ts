// A comic as a screen reader hears it: what is done in each panel, and who says each line.

import type { Localize } from "../features/director-types.ts";
import { transcriptOf } from "../features/script/transcript.ts";
import { fillIn } from "../format/template.ts";
import type { Beat } from "./beats.ts";
import type { Comic } from "./comic.ts";

/** The text that goes before and after a beat's own words, if it has any. */
export interface Sentence {
  before: string;
  beat: Beat;
  after: string;
}

/** Holds the place of the words. No name has it. */
const WORDS = "\uFFFF";

/** A list for each panel. */
export function readingOf({ features, scene, panels }: Comic, localize: Localize = fillIn): Sentence[][] {
  const beats = panels.flatMap((panel) => panel.beats);
  const script = beats.map(({ step, words }) => words ? { ...step, text: words.text.trim() && WORDS } : step);
  const lines = transcriptOf(features, { ...scene, script }, localize);
  const texts = new Map(lines.map(({ index, text }) => [beats[index], text]));
  return panels.map((panel) =>
    panel.beats.flatMap((beat) => {
      const [before, after = ""] = texts.get(beat)?.split(WORDS) ?? [];
      return before === undefined ? [] : { before, beat, after };
    })
  );
}
