// Opens a file that holds one scene: JSON, a story or a Mermaid diagram.

import { readStory } from "../core/read-story.ts";
import { readScene } from "../core/scenes.ts";
import { decodeText } from "../format/decode-text.ts";
import type { MoveLibrary } from "../format/move.ts";
import { type Problem, problemAt } from "../format/problem.ts";
import type { Scene } from "../format/scene.ts";
import { isStoryUrl, looksLikeStory } from "../format/story-files.ts";
import { type Origin, readBytes, STANDARD_STREAM } from "./files.ts";
import { reportWarnings } from "./output.ts";

export interface SceneDocument {
  kind: "scene";
  scene: Scene;
  origin: Origin;
  /** Set if its page shows it as a comic. */
  comic?: { columns?: number };
  /** Of a story: gives a warning about a step the line that the step was written on. */
  placeStep?(warning: Problem): Problem | undefined;
}

/** `lines` has the story's line for each step. */
export function stepPlacer(
  lines: number[],
  place = (problem: Problem) => problem,
): SceneDocument["placeStep"] {
  return ({ message, path = "" }) => {
    const line = lines[Number(/^script\[(\d+)\]/.exec(path)?.[1])];
    return line ? place(problemAt(message, { line, column: 1 })) : undefined;
  };
}

export function holdsStory(file: string, bytes: Uint8Array): boolean {
  // The name is a path, in which ? and # are letters like any other.
  return (file === STANDARD_STREAM || isStoryUrl(file.replace(/[?#]/g, ""))) &&
    looksLikeStory(decodeText(bytes).text);
}

export async function readSceneFile(
  origin: Origin,
  bytes: Uint8Array,
  library?: MoveLibrary,
): Promise<SceneDocument> {
  const { file } = origin;
  if (!holdsStory(file, bytes)) {
    return { kind: "scene", origin, scene: reportWarnings(file, await readScene(bytes, library)) };
  }
  const read = await readStory(bytes, library);
  return { kind: "scene", origin, scene: reportWarnings(file, read), placeStep: stepPlacer(read.lines) };
}

export async function openSceneFile(origin: Origin, library?: MoveLibrary): Promise<SceneDocument> {
  return readSceneFile(origin, await readBytes(origin.file), library);
}
