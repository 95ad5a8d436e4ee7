// Writes a scene file.

import { MAX_SCENE_BYTES } from "./limits.ts";
import type { Scene } from "./scene.ts";
import { writeJson } from "./write-json.ts";

/** The text of a `*.scene.json` file. Keys that the kit does not know are written too. */
export function writeScene({ format = "stk-scene", version = 1, ...rest }: Scene): string {
  return writeJson({ format, version, ...rest }, MAX_SCENE_BYTES);
}
