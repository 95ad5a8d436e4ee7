// Reads a stage's scene from the `scene` property, else `src`, else its children. Its own attributes go on top.

import { readMarkup, readScene } from "../../src/core/scenes.ts";
import { type MarkupScene } from "../../src/format/markup-scene.ts";
import { type Problem, type ReadResult, StkError } from "../../src/format/problem.ts";
import type { Scene } from "../../src/format/scene.ts";
import { pageLibrary, pageMoves } from "../shared/page-moves.ts";
import { fetchShared } from "./fetch-shared.ts";
import type { StageHost } from "./plugin.ts";

export interface Source extends Partial<Pick<MarkupScene, "ids" | "locate">> {
  scene: Scene;
  warnings: Problem[];
  /** Of a scene from `src`. */
  url?: string;
  /** As it was read, so that a change of attribute fetches nothing. A page with moves reads it again, as they may have changed. */
  read: ReadResult<Scene>;
}

async function readFile(url: string, src: string): Promise<ReadResult<Scene>> {
  return await readScene(await fetchShared(url), pageLibrary()).catch((error: Error) => {
    error.message = `${src}: ${error.message}`;
    throw error;
  });
}

async function readAttributes(
  { alt, ground, view }: StageHost,
  duration: unknown,
): Promise<ReadResult<Partial<Scene>>> {
  const { value, warnings } = await readScene({ title: alt, ground, view, duration }).catch(
    (error: StkError) => {
      const { path = "" } = error;
      throw new StkError(error.message.slice(path.length + 2), { path: `<stk-stage>, attribute ${path}` });
    },
  );
  const { objects: _, ...attributes } = value;
  return { value: attributes, warnings };
}

export async function readSource(
  host: StageHost,
  given: string | object | null,
  duration: unknown,
  former?: Source,
): Promise<Source> {
  const { src } = host;
  const url = given === null && src
    ? (URL.canParse(src, host.baseURI) ? new URL(src, host.baseURI).href : src)
    : undefined;
  const [read, attributes] = await Promise.all([
    given !== null
      ? readScene(given, pageLibrary())
      : !url
      ? readMarkup(host, pageLibrary())
      : url === former?.url && !pageMoves.tags.size
      ? former.read
      : readFile(url, src!),
    readAttributes(host, duration),
  ]);
  const warnings = [...read.warnings, ...attributes.warnings];
  return { ...read, read, url, warnings, scene: { ...read.value, ...attributes.value } };
}
