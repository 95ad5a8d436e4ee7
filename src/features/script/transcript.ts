// A script as lines of text.

import type { Fields } from "../../format/field.ts";
import type { Scene, SceneObject } from "../../format/scene.ts";
import type { Localize } from "../director-types.ts";
import type { Features } from "../types.ts";

export interface TranscriptLine {
  /** Its step's place in the script. */
  index: number;
  text: string;
}

/** Its label, if it has one. A prop whose id is its label and a noun, such as "public key", goes by that. */
function nameOf({ id, label, type }: SceneObject): string {
  return !label || type !== "actor" && id.startsWith(`${label} `) ? id : label;
}

export function transcriptOf(
  { actions }: Features,
  { objects, script = [] }: Scene,
  localize: Localize,
): TranscriptLine[] {
  const names = new Map(objects.map((object) => [object.id, nameOf(object)]));
  return script.flatMap((step, index) => {
    const { fields, transcript } = actions[step.type];
    const template = transcript?.(step);
    const values = Object.entries(step).map(([key, value]) => {
      const kind = key === "actor" ? "reference" : (fields as Fields)[key]?.kind;
      const word = String(value);
      return [
        key,
        kind === "reference"
          ? names.get(word) ?? word
          : kind === "text"
          ? word
          : localize(word.replaceAll("_", " ")),
      ];
    });
    return template ? { index, text: localize(template, Object.fromEntries(values)) } : [];
  });
}
