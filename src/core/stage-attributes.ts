// The attributes of a stage or a comic that go on top of its scene, whatever the source.

import { type ReadResult, StkError } from "../format/problem.ts";
import type { Scene } from "../format/scene.ts";
import { readScene } from "./scenes.ts";

export async function readStageAttributes(
  tag: string,
  { alt, ground, view, duration }: Partial<Record<"alt" | "ground" | "view" | "duration", unknown>>,
): Promise<ReadResult<Partial<Scene>>> {
  const { value, warnings } = await readScene({ title: alt, ground, view, duration }).catch(
    (error: StkError) => {
      const { path = "" } = error;
      throw new StkError(error.message.slice(path.length + 2), { path: `<${tag}>, attribute ${path}` });
    },
  );
  const { objects: _, ...attributes } = value;
  return { value: attributes, warnings };
}
