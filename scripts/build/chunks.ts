// Decides which file each module goes in, and keeps the first paint within two rounds of requests.

import { basename, resolve } from "node:path";
import type { GetManualChunk, OutputChunk, Plugin } from "rollup";

/**
 * The lazy imports that readers meet. Their modules are split only where these differ from each other;
 * the authoring tools take the files as they come, so sharing code with them costs a reader no request.
 */
const READER_ROOTS = {
  player: "components/stage/engine.ts",
  lone: "components/rig/lone-rig.ts",
  figure: "src/format/read-figure.ts",
  queue: "components/rig/rig-queue.ts",
  revisions: "components/stage/revisions.ts",
  world: "src/sim/world/load-world.ts",
  scenery: "src/render/draw-scenery.ts",
};

/** Whoever loads one of these has the stage's code already. The world may follow a lone rig's queue instead. */
const AFTER_PLAYER = ["revisions", "world", "scenery"];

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
 * The base holds the elements' shells and all that both a stage and a lone rig need. A lone entry is that base;
 * of several, the first two are the rig's and the stage's. `draft` is the bundle as Rollup would split it unasked.
 */
export function assignChunks(entries: string[], draft: OutputChunk[]): GetManualChunk {
  const needs = new Map(
    [...entries, ...Object.values(READER_ROOTS)].map((root) => [root, modulesNeededBy(root, draft)]),
  );
  return (id) => {
    const isNeededBy = (root: string): boolean => needs.get(root)!.has(id);
    if (entries.length > 1 && entries.some((entry) => resolve(entry) === id)) return undefined;
    if (entries.slice(0, 2).every(isNeededBy)) return BASE;
    const readers = Object.entries(READER_ROOTS).filter(([, root]) => isNeededBy(root)).map(([name]) => name);
    if (readers.includes("lone")) return readers.every((name) => /lone|queue/.test(name)) ? "lone" : BASE;
    if (readers.includes("player")) {
      const others = readers.filter((name) => !AFTER_PLAYER.includes(name));
      return [...new Set([...others, ...readers.includes("world") ? ["queue"] : []])].join("-");
    }
    if (readers.length) return readers.join("-");
    // The stage's own entry fetches the player with it, so its shells may as well be in there.
    if (entries.length > 1 && isNeededBy(entries[1]) && basename(id) !== "register.ts") return "player";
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
        const loaded = isEntry || name === BASE || name === chunk.name;
        return loaded ? [] : [`import(${needed.resolvedImportPath})`];
      });
      return missing.length ? { left: `(Promise.allSettled([${missing}]),import(`, right: "))" } : null;
    },
  };
}

/** An element's own entry imports its code only to have it fetched early, and that import must stay. */
export function keepEarlyImports(): Plugin {
  const kept = [READER_ROOTS.player, READER_ROOTS.lone].map((path) => resolve(path));
  return {
    name: "keep-early-imports",
    transform: (_, id) => kept.includes(id) ? { moduleSideEffects: "no-treeshake" } : null,
  };
}
