// What stories and Mermaid diagrams share: the checks before either is read, and the staging after.

import { MAX_STORY_BYTES, MEGABYTE } from "../format/limits.ts";
import { type ReadResult, StkError } from "../format/problem.ts";
import type { Scene } from "../format/scene.ts";
import type { Draft } from "./draft.ts";
import { type Diagram, findDiagram } from "./mermaid/detect.ts";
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
function refuseOtherKinds(source: string, lines: Line[]): void {
  const [first] = lines;
  // deno-lint-ignore no-control-regex
  if (/[\0-\x08\x0e-\x19]/.test(source)) throw new StkError("this is a binary file, not a story");
  const coded = lines.find(({ text }) => text.includes("\x1b["));
  if (coded) throw fault("this line has a terminal's colour codes in it; copy it as plain text", coded);
  if (/^<(!doctype|html|\?xml|svg)/i.test(first.text)) {
    throw fault(
      "this is an HTML page or XML, not a story; a host often sends one for a wrong address (a 404)",
      first,
    );
  }
  if (/^\{\s*("|$)/.test(first.text)) throw fault("this is JSON, not a story; give it as a scene", first);
}

export interface OpenStory {
  lines: Line[];
  /** Set if it is Mermaid's. */
  diagram?: Diagram;
}

export function openStory(source: string): OpenStory {
  checkStorySize(source);
  const lines = linesOf(source);
  if (lines.length) refuseOtherKinds(source, lines);
  return { lines, diagram: findDiagram(lines) };
}

export function finishStory({ lines, diagram }: OpenStory, draft: Draft): ReadStory {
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
