// The element that a Markdown plugin writes for a `stk` fence. It reads the story, so that a mistake stops the build.

import { readFileSync } from "node:fs";
import { FEATURES } from "../features/index.ts";
import { transcriptOf } from "../features/script/transcript.ts";
import { fenceWarnings, linesOf, placeInPost } from "../format/embedded-story.ts";
import type { Fence } from "../format/fence.ts";
import { type Problem, problemAt, StkError, toProblem } from "../format/problem.ts";
import type { Scene } from "../format/scene.ts";
import { fillIn } from "../format/template.ts";
import { parseStory } from "../story/read-story.ts";

/** In the shape of hast, which remark's users already have. */
export interface HtmlElement {
  type: "element";
  tagName: string;
  properties: Record<string, string>;
  children: (HtmlElement | { type: "text"; value: string })[];
}

export interface Post {
  path?: string;
  /** What the Markdown parser was given. */
  source: string;
  moves?: readonly string[];
  /** The message names the post. */
  warn(warning: Problem): void;
}

function element(
  tagName: string,
  properties: HtmlElement["properties"],
  children: HtmlElement["children"] = [],
): HtmlElement {
  return { type: "element", tagName, properties, children };
}

/** How many lines further down the fence is in the file. Generators cut off front matter and expand templates. */
function linesCutOff({ path, source }: Post, fenceLine: number, story: string): number {
  let fileLines: string[];
  try {
    fileLines = linesOf(readFileSync(path!, "utf8"));
  } catch {
    // A post from a database has no file.
    return 0;
  }
  const wanted = linesOf(source).slice(fenceLine - 1, fenceLine + linesOf(story.trimEnd()).length);
  const shifts = fileLines.flatMap((_, at) =>
    wanted.every((line, index) => line === fileLines[at + index]) ? at + 1 - fenceLine : []
  );
  return shifts.find((shift) => shift >= 0) ?? shifts.at(-1) ?? 0;
}

/** A story may use them as verbs. */
function moveNames({ source, moves = [] }: Post): string[] {
  const tags = source.matchAll(/<stk-move\s(?:[^<>]*?\s)?name=(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g);
  return [...moves, ...Array.from(tags, ([, ...name]) => name.join("").trim())];
}

function transcript(scene: Scene): string[] {
  return transcriptOf(FEATURES, scene, fillIn).map(({ text }) => text);
}

/** `fenceLine` is that of the opening fence in `post.source`, from 1. It throws an StkError that names the post. */
export function storyElement(fence: Fence, story: string, fenceLine: number, post: Post): HtmlElement {
  const place = (problem: Problem): Problem => {
    const cutOff = linesCutOff(post, fenceLine, story);
    const postLines = [
      ...Array(Math.max(0, cutOff)).fill(""),
      ...linesOf(post.source).slice(Math.max(0, -cutOff)),
    ];
    const line = fenceLine + cutOff;
    const placed = problem.line
      ? placeInPost(problem, { story, postLines, firstLine: line + 1 })
      : problemAt(problem.message, { line, column: 1 });
    return { ...placed, message: post.path ? `${post.path}: ${placed.message}` : placed.message };
  };
  const read = (): Scene => {
    try {
      const { value, warnings } = parseStory(story, moveNames(post));
      for (const warning of warnings) post.warn(place(warning));
      return value;
    } catch (error) {
      if (!(error instanceof StkError)) throw error;
      const { message, line, column } = place(toProblem(error));
      throw Object.assign(new StkError(message), { line, column });
    }
  };

  for (const message of fenceWarnings(fence)) post.warn(place({ message }));
  const { poster, ...attributes } = fence.attributes;
  const scene = attributes.src && !story.trim() ? undefined : read();
  const lines = scene ? transcript(scene) : [];
  const fallback = poster
    ? element("img", { slot: "poster", src: poster, alt: attributes.alt ?? lines.join("\n") })
    : lines.length
    ? element(
      "ol",
      { slot: "fallback" },
      lines.map((value) => element("li", { dir: "auto" }, [{ type: "text", value }])),
    )
    : undefined;
  // An attribute, since Vue and MDX drop or refuse a <script>.
  return element(
    fence.tag,
    { ...attributes, ...scene && { story: story.trimEnd() } },
    fallback ? [fallback] : [],
  );
}
