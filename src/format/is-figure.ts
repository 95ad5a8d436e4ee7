// Tells a figure from a scene, for those who are handed either.

import { MAX_SCENE_BYTES } from "./limits.ts";
import { isData, peek } from "./read-field.ts";
import { type ReaderInput, readJson } from "./read-json.ts";
import { Reading } from "./reading.ts";

/** What cannot be read at all counts as a scene, whose reader then says what is wrong. */
export async function isFigure(input: ReaderInput): Promise<boolean> {
  const data = await readJson(input, MAX_SCENE_BYTES, new Reading()).catch(() => undefined);
  return isData(data) && !peek(data, "objects") && !!(peek(data, "body_parts") ?? peek(data, "proportions"));
}
