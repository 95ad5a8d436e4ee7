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
  figure: "src/rig/read-and-mount.ts",
  acting: "src/engine/acting.ts",
  queue: "components/rig/rig-queue.ts",
  revisions: "components/stage/revisions.ts",
  world: "src/world/load-world.ts",
  scenery: "src/render/draw-scenery.ts",
};

type Root = keyof typeof READER_ROOTS;

/** The chunks of a first paint, and all those that readers meet. */
export const FIRST_CHUNK = /^(stk|base|player|sim|fields)\b/;
export const READERS_CHUNK =
  /^(stk|base|player|sim|fields|lone|gestures|acting|revisions|figure|queue|world|physics)\b/;

const BASE = "base";
/** The chunks that a chunk imports, and so need not ask for again. */
const COMES_AFTER: Record<string, string[] | undefined> = { player: ["sim", "fields"], sim: ["fields"] };
/** Lazy imports whose own imports may wait for a second round. */
const IN_NO_HURRY = /components[\\/](director|editor|export|scroll-driven|stage[\\/](clicks|theme))\b/;

/** The chunk for a module that these roots need. A root goes unnamed if it always comes after one that is named. */
function chunkFor(roots: Root[]): string | undefined {
  const has = (...names: Root[]): boolean => names.some((name) => roots.includes(name));
  if (has("lone")) {
    return has("player", "figure", "scenery")
      ? BASE
      : has("acting", "revisions", "world")
      ? "gestures"
      : "lone";
  }
  // Acting and the world follow either a stage's player or a lone rig's queue.
  if (has("player")) return has("figure") ? "fields" : has("queue", "acting", "world") ? "sim" : "player";
  if (has("acting")) return "acting";
  // Whatever has scenery needs the world too.
  return has("world", "scenery") && !has("figure", "queue", "revisions")
    ? "world"
    : roots.join("-") || undefined;
}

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
    const chunk = chunkFor(
      (Object.keys(READER_ROOTS) as Root[]).filter((name) => isNeededBy(READER_ROOTS[name])),
    );
    if (chunk) return chunk;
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
    renderDynamicImport({ chunk, targetModuleId, getTargetChunkImports }) {
      // Each list is in every reader's download, so it is kept for what a reader may be waiting to see.
      if (IN_NO_HURRY.test(targetModuleId ?? "")) return null;
      const missing = (getTargetChunkImports() ?? []).flatMap((needed) => {
        if (needed.type !== "internal") return [];
        const { isEntry, name } = needed.chunk;
        const loaded = isEntry || name === BASE || name === chunk.name ||
          COMES_AFTER[chunk.name]?.includes(name);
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
