// `deno task generate`: writes the *.generated.js modules that the source imports. Runs under Deno and Node.

import { buildFigures } from "./build-figures.ts";
import { buildPlanck } from "./build-planck.ts";
import { buildPlayer } from "./build-player.ts";

export async function generate(): Promise<void> {
  await Promise.all([buildFigures(), buildPlanck()]);
  await buildPlayer();
}

if (import.meta.main) await generate();
