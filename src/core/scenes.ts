// The scene readers and the run, with the kit's features plugged in.

import type { Cast } from "../engine/figures.ts";
import { Run, type RunOptions } from "../engine/run.ts";
import type { Scene } from "../format/scene.ts";

export { readMarkup } from "../format/markup-scene.ts";
export { readActions } from "../format/read-action.ts";
export { readScene } from "../format/read-scene.ts";

export function startRun(scene: Scene, cast: Cast, options?: RunOptions): Run {
  return new Run(scene, cast, options);
}
