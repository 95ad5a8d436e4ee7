// Decides which file each module goes in, and keeps the first paint within two rounds of requests.

import { basename, resolve } from "node:path";
import type { GetManualChunk, OutputChunk, Plugin } from "rollup";

/** What the stage loads before it can paint. */
const STAGE_PLAYER = "components/stage/engine.ts";

/**
 * The lazy imports that readers meet. Their modules are split only where these differ from each other;
 * the authoring tools take the files as they come, so sharing code with them costs a reader no request.
 */
const READER_ROOTS = {
  player: STAGE_PLAYER,
  figure: "src/format/read-figure.ts",
  queue: "components/rig/rig-queue.ts",
  world: "src/sim/world/load-world.ts",
  scenery: "src/render/draw-scenery.ts",
};

const AFTER_PLAYER = ["world", "scenery"];

const BASE = "base";

/** The modules that must be there for `root` to run, once unused code is gone. */
function modulesNeededBy(root: string, draft: OutputChunk[]): Set<string> {
  const id = resolve(root);
  const chunks = new Set(
    draft.filter((chunk) => chunk.facadeModuleId === id || chunk.moduleIds.includes(id)),
  );
  if (!chunks.size) throw new Error(`scripts/build/chunks.ts names ${root}, which is not in the bundle.`);
  for (const { imports } of chunks) {
    for (const chunk of draft) if (imports.includes(chunk.fileName)) chunks.add(chunk);
  }
  return new Set([...chunks].flatMap((chunk) => chunk.moduleIds));
}

/**
 * A lone entry holds all its static imports. Several entries share the first one's, and add a chunk each.
 * `draft` is the bundle as Rollup would split it unasked.
 */
export function assignChunks(entries: string[], draft: OutputChunk[]): GetManualChunk {
  const needs = new Map(
    [...entries, ...Object.values(READER_ROOTS)].map((root) => [root, modulesNeededBy(root, draft)]),
  );
  return (id) => {
    const isNeededBy = (root: string): boolean => needs.get(root)!.has(id);
    if (entries.length > 1 && entries.some((entry) => resolve(entry) === id)) return undefined;
    const readers = Object.entries(READER_ROOTS).filter(([, root]) => isNeededBy(root)).map(([name]) => name);
    // Whoever needs the world or its scenery has the stage's code already.
    const owners = readers.includes("player")
      ? readers.filter((name) => !AFTER_PLAYER.includes(name))
      : readers;
    if (owners.length && !isNeededBy(entries[0])) return owners.join("-");
    const entry = entries.find(isNeededBy);
    return entry ? `${BASE}-${basename(entry, ".ts").replace("stk-", "")}` : undefined;
  };
}

/**
 * A browser learns what a chunk imports only once it has the chunk, so each lazy import starts its target's
 * imports beside it. The target reports their failures. All stay literal, for other bundlers to follow.
 */
export function importInParallel(): Plugin {
  return {
    name: "import-in-parallel",
    renderDynamicImport({ chunk, getTargetChunkImports }) {
      const missing = (getTargetChunkImports() ?? []).flatMap((needed) => {
        if (needed.type !== "internal") return [];
        const { isEntry, name } = needed.chunk;
        const loaded = isEntry || name.startsWith(BASE) || name === chunk.name;
        return loaded ? [] : [`import(${needed.resolvedImportPath})`];
      });
      return missing.length ? { left: `(Promise.allSettled([${missing}]),import(`, right: "))" } : null;
    },
  };
}

/** The stage's own entry imports its player only to have it fetched early, and that import must stay. */
export function keepPlayerImport(): Plugin {
  return {
    name: "keep-player-import",
    transform: (_, id) => id === resolve(STAGE_PLAYER) ? { moduleSideEffects: "no-treeshake" } : null,
  };
}
