// Reads the scene of a stage or a comic: from the `scene` property, else `story`, else `src`, else its children.
// Its own attributes go on top.

import { readMarkup, readScene } from "../../src/core/scenes.ts";
import { readStageAttributes } from "../../src/core/stage-attributes.ts";
import type { MarkupScene, StoryReader } from "../../src/format/markup-scene.ts";
import type { Problem, ReadResult } from "../../src/format/problem.ts";
import type { Scene } from "../../src/format/scene.ts";
import { isStoryUrl } from "../../src/format/story-files.ts";
import { pageLibrary, pageMoves } from "../shared/page-moves.ts";
import { fetchShared } from "./fetch-shared.ts";
import { loadStories } from "./prefetch.ts";
import { fileUrlOf, type SourceHost } from "./source-kind.ts";

export interface Source extends Partial<Pick<MarkupScene, "ids" | "locate">> {
  scene: Scene;
  warnings: Problem[];
  /** Of a scene from `src`. */
  url?: string;
  /** As it was read, so that a change of attribute fetches nothing. A page with moves reads it again, as they may have changed. */
  read: ReadResult<Scene>;
}

const readStory: StoryReader = async (text, library) => (await loadStories()).readStoryText(text, library);

async function readFile(url: string, src: string): Promise<ReadResult<Scene>> {
  const [bytes, stories] = await Promise.all([fetchShared(url), isStoryUrl(url) ? loadStories() : null]);
  return await (stories?.readStoryFile ?? readScene)(bytes, pageLibrary()).catch((error: Error) => {
    if (!src.startsWith("data:")) error.message = `${src}: ${error.message}`;
    throw error;
  });
}

/** Waits until the parser is past the end tag, so that half a scene is never played. */
async function readChildren(host: SourceHost): Promise<MarkupScene> {
  const isPassed = (node: Node | null): boolean =>
    !!node && (!!node.nextSibling || isPassed(node.parentNode));
  if (document.readyState === "loading" && !isPassed(host)) {
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  }
  return readMarkup(host, pageLibrary(), readStory);
}

/** `given` is the `scene` property, and `former` the source that is in place. */
export async function readSource(
  host: SourceHost,
  given: string | object | null,
  duration?: unknown,
  former?: Source,
): Promise<Source> {
  const { story, src, alt, ground, view } = host;
  const url = given === null ? fileUrlOf(host) : undefined;
  const readOwn = (): ReadResult<Scene> | Promise<ReadResult<Scene>> => {
    if (given !== null) return readScene(given, pageLibrary());
    if (story) return readStory(String(story), pageLibrary());
    if (!url) return readChildren(host);
    return url === former?.url && !pageMoves.tags.size ? former.read : readFile(url, src!);
  };
  const [read, attributes] = await Promise.all([
    readOwn(),
    readStageAttributes(host.localName, { alt, ground, view, duration }),
  ]);
  const warnings = [...read.warnings, ...attributes.warnings];
  return { ...read, read, url, warnings, scene: { ...read.value, ...attributes.value } };
}
