// Stories for a stage or a comic. It brings the story reader, so it loads with the first story.

import { readStory } from "../../src/core/read-story.ts";
import { readScene } from "../../src/core/scenes.ts";
import { decodeText } from "../../src/format/decode-text.ts";
import type { MoveLibrary } from "../../src/format/move.ts";
import type { ReadResult, StkError } from "../../src/format/problem.ts";
import type { Scene } from "../../src/format/scene.ts";
import { looksLikeStory } from "../../src/format/story-files.ts";
import { linesOf } from "../../src/story/source.ts";

const LONGEST_QUOTE = 120;

/** An error ends with the line itself, since a page shows no line numbers. */
function quoteLine(error: StkError, text: string): never {
  const line = error.line && linesOf(text).find(({ line }) => line === error.line)?.text;
  if (line) error.message += `\n${line.slice(0, LONGEST_QUOTE)}${line.length > LONGEST_QUOTE ? "…" : ""}`;
  throw error;
}

export function readStoryText(text: string, library?: MoveLibrary): Promise<ReadResult<Scene>> {
  return readStory(text, library).catch((error) => quoteLine(error, text));
}

export function readStoryFile(file: ArrayBuffer, library?: MoveLibrary): Promise<ReadResult<Scene>> {
  const bytes = new Uint8Array(file);
  const { text } = decodeText(bytes);
  if (!looksLikeStory(text)) return readScene(bytes, library);
  return readStory(bytes, library).catch((error) => quoteLine(error, text));
}
