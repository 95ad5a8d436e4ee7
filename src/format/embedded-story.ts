// Problems of a story that stands in a post, restated by the post's own lines.

import { type Fence, FENCE_WORDS } from "./fence.ts";
import { type Problem, problemAt } from "./problem.ts";
import { nearestName } from "./suggest.ts";

export interface Embedding {
  story: string;
  postLines: readonly string[];
  /** The post's line that holds the story's first, counted from 1. */
  firstLine: number;
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** `problem` has a line of the story. */
export function placeInPost(problem: Problem, { story, postLines, firstLine }: Embedding): Problem {
  const { message, line: storyLine = 1, column = 1 } = problem;
  const line = firstLine + storyLine - 1;
  const text = linesOf(story)[storyLine - 1] ?? "";
  // A fence in a list or a quotation has lost the start of each line.
  const start = postLines[line - 1]?.lastIndexOf(text.trim()) ?? -1;
  const shift = start < 0 || !text.trim() ? 0 : start - text.search(/\S/);
  const cause = message.replace(/^line \d+, column \d+: /, "");
  return problemAt(cause, { line, column: Math.max(1, column + shift) });
}

export function fenceWarnings({ unknown }: Fence): string[] {
  return unknown.map((word) => {
    const likely = nearestName(word, FENCE_WORDS, 2);
    return `"${word}" means nothing after a stk fence${likely ? `; did you mean "${likely}"?` : ""}`;
  });
}
