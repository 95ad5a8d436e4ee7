// Reads a story, or a Mermaid sequence diagram, and stages it as an ordinary scene.

import { MAX_STORY_BYTES, MEGABYTE } from "../format/limits.ts";
import { type ReadResult, StkError } from "../format/problem.ts";
import type { Scene } from "../format/scene.ts";
import { findDiagram } from "./mermaid/detect.ts";
import { readDiagram } from "./mermaid/read-diagram.ts";
import { readLines } from "./read-lines.ts";
import { fault, type Line, linesOf } from "./source.ts";
import { stageDraft } from "./stage-draft.ts";

export interface ReadStory extends ReadResult<Scene> {
  /** For each step of the script, the line that it came from, counted from 1. */
  lines: number[];
}

export function checkStorySize({ length }: { length: number }): void {
  if (length > MAX_STORY_BYTES) {
    throw new StkError(`larger than the limit of ${MAX_STORY_BYTES / MEGABYTE} MB`);
  }
}

/** These have colons and verbs enough to be misread as a story. */
function refuseOtherKinds(source: string, first: Line): void {
  // deno-lint-ignore no-control-regex
  if (/[\0-\x08\x0e-\x19]/.test(source)) throw new StkError("this is a binary file, not a story");
  if (/^<(!doctype|html|\?xml|svg)/i.test(first.text)) {
    throw fault(
      "this is an HTML page or XML, not a story; a host often sends one for a wrong address (a 404)",
      first,
    );
  }
  if (/^\{\s*("|$)/.test(first.text)) throw fault("this is JSON, not a story; give it as a scene", first);
}

/** `moveNames` are verbs too. It throws an StkError that has the line and the column. */
export function parseStory(source: string, moveNames: Iterable<string> = []): ReadStory {
  checkStorySize(source);
  const lines = linesOf(source);
  if (lines.length) refuseOtherKinds(source, lines[0]);
  const diagram = findDiagram(lines);
  const draft = diagram ? readDiagram(diagram) : readLines(lines, moveNames);
  if (!draft.cues.length && !draft.cast.length) {
    const example = diagram ? "Ada->>Bob: Hello" : "Ada: Hello";
    throw new StkError(`the story is empty; start with a line such as "${example}"`, {
      line: lines.at(-1)?.line ?? 1,
      column: 1,
    });
  }
  const staged = stageDraft(draft);
  return { value: staged.scene, warnings: draft.warnings.list(), lines: staged.lines };
}
