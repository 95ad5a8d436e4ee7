// Reads a story, or a Mermaid sequence diagram, and stages it as an ordinary scene. It never waits, which a Markdown
// plugin needs; ../core/read-story.ts does the same for a page, and loads Mermaid's part only for a diagram.

import { readDiagram } from "./mermaid/read-diagram.ts";
import { finishStory, openStory, type ReadStory } from "./open-story.ts";
import { readLines } from "./read-lines.ts";

/** `moveNames` are verbs too. It throws an StkError that has the line and the column. */
export function parseStory(source: string, moveNames: Iterable<string> = []): ReadStory {
  const story = openStory(source);
  return finishStory(story, story.diagram ? readDiagram(story.diagram) : readLines(story.lines, moveNames));
}
