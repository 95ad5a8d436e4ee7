// The story reader, for files and with a page's moves.

import { decodeText, NOT_UTF8 } from "../format/decode-text.ts";
import type { MoveLibrary } from "../format/move.ts";
import { problemAt, StkError } from "../format/problem.ts";
import { toFile } from "../format/read-json.ts";
import { show } from "../format/reading.ts";
import { lazy } from "../lazy.ts";
import { checkStorySize, finishStory, openStory, type ReadStory } from "../story/open-story.ts";
import { readLines } from "../story/read-lines.ts";
import { readScene } from "./scenes.ts";

const loadMermaid = lazy(() => import("../story/mermaid/read-diagram.ts"));

/** Reads a story or a Mermaid sequence diagram as a scene. It rejects with an StkError that has the line and the column. */
export async function readStory(
  input: string | Uint8Array | ArrayBuffer,
  library?: MoveLibrary,
): Promise<ReadStory> {
  const file = toFile(input);
  if (file === undefined) throw new StkError(`expected a story's text or bytes, found ${show(input)}`);
  checkStorySize(file);
  const { text, isGarbled } = decodeText(file);
  const opened = openStory(text);
  const { diagram, lines } = opened;
  const draft = diagram
    ? (await loadMermaid()).readDiagram(diagram)
    : readLines(lines, library?.keys() ?? []);
  const story = finishStory(opened, draft);
  if (isGarbled) story.warnings.unshift(problemAt(NOT_UTF8));
  // The scene reader copies in the moves that the story uses.
  return library?.size ? { ...story, value: (await readScene(story.value, library)).value } : story;
}
