// A script as lines of text.

import type { Fields } from "../../format/field.ts";
import type { Scene } from "../../format/scene.ts";
import type { Localize } from "../director-types.ts";
import type { Features } from "../types.ts";

export interface TranscriptLine {
  /** Its step's place in the script. */
  index: number;
  text: string;
}

/** Objects go by their labels, where they have them. */
export function transcriptOf(
  { actions }: Features,
  { objects, script = [] }: Scene,
  localize: Localize,
): TranscriptLine[] {
  const names = new Map(
    objects.map((object) => [object.id, String(Reflect.get(object, "label") || object.id)]),
  );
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
