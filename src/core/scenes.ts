// The scene readers and the run, with the kit's features plugged in.

import type { Cast } from "../engine/figures.ts";
import { Run, type RunOptions } from "../engine/run.ts";
import { FEATURES } from "../features/index.ts";
import { readMarkupWith } from "../format/markup-scene.ts";
import type { MoveLibrary } from "../format/move.ts";
import type { ReadResult } from "../format/problem.ts";
import { readActionsWith } from "../format/read-action.ts";
import type { ReaderInput } from "../format/read-json.ts";
import { readSceneWith } from "../format/read-scene.ts";
import type { Scene } from "../format/scene.ts";

/** Reads a scene. It rejects with an StkError that names the cause and the place. */
export function readScene(input: ReaderInput, library?: MoveLibrary): Promise<ReadResult<Scene>> {
  return readSceneWith(FEATURES, input, library);
}

export const readActions = readActionsWith.bind(null, FEATURES);
export const readMarkup = readMarkupWith.bind(null, FEATURES);

export function startRun(scene: Scene, cast: Cast, options?: RunOptions): Run {
  return new Run(FEATURES, scene, cast, options);
}
