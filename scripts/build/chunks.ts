// Decides which file each module goes in, and keeps the first paint within two rounds of requests.

import { basename, posix, resolve } from "node:path";
import type { GetManualChunk, ManualChunkMeta, Plugin } from "rollup";

const RIG = resolve("components/rig/lone-rig.ts");
const STAGE = resolve("components/stage/create-player.ts");
const TOUR = resolve("components/tour/tour-runner.ts");
const COMIC = resolve("components/comic/comic-view.ts");
const FIGURE_READER = resolve("src/rig/read-and-mount.ts");

/** The director, and each feature's part of it. They are imported one by one, and travel as one file. */
const DIRECTOR = /[\\/]director\.ts$/;

/** Names the chunks of a first paint, and the director's. Rollup places the other modules. */
function planChunks({ getModuleIds, getModuleInfo }: ManualChunkMeta): (id: string) => string | undefined {
  const reachedFrom = (roots: string[], { lazily = false } = {}): Set<string> => {
    const modules = new Set(roots);
    for (const id of modules) {
      const module = getModuleInfo(id);
      if (!module) throw new Error(`scripts/build/chunks.ts names ${id}, which is not in the bundle.`);
      const later = lazily ? module.dynamicallyImportedIds.filter((id) => !DIRECTOR.test(id)) : [];
      for (const imported of [...module.importedIds, ...later]) modules.add(imported);
    }
    return modules;
  };
  const lazyRoots = [...getModuleIds()].filter((id) => getModuleInfo(id)!.dynamicImporters.length);
  const main = reachedFrom([resolve("components/stk.ts")]);
  const [rig, stage, figureReader] = [RIG, STAGE, FIGURE_READER].map((root) => reachedFrom([root]));
  const [tour, comic] = [TOUR, COMIC].map((root) => reachedFrom([root]));
  const rigLater = reachedFrom([RIG], { lazily: true });
  const director = reachedFrom(lazyRoots.filter((id) => DIRECTOR.test(id)));
  const notDirector = reachedFrom(lazyRoots.filter((id) => !DIRECTOR.test(id)));

  return (id) => {
    if (getModuleInfo(id)!.isEntry) return basename(id, ".ts");
    if (main.has(id) || rig.has(id) && (stage.has(id) || figureReader.has(id))) return "stk";
    if (rig.has(id)) return "rig";
    // A tour needs Lit's templates, and nothing else of a stage.
    if (stage.has(id) && tour.has(id)) return "templates";
    // A comic reads a scene as a stage does, and needs no player.
    if (stage.has(id) && comic.has(id) && !rigLater.has(id) && !figureReader.has(id)) return "source";
    // A lone rig takes the first part for a figure file, and the second for actions.
    if (stage.has(id)) return figureReader.has(id) ? "format" : rigLater.has(id) ? "engine" : "stage";
    if (director.has(id) && !notDirector.has(id)) return "director";
  };
}

export function assignChunks(): GetManualChunk {
  let chunkOf: ReturnType<typeof planChunks>;
  return (id, meta) => (chunkOf ??= planChunks(meta))(id);
}

/**
 * A browser learns what a chunk imports only once it has the chunk, so each lazy import starts its target's
 * imports beside it. The target reports their failures. All stay literal, for other bundlers to follow.
 */
export function importInParallel(): Plugin {
  return {
    name: "import-in-parallel",
    renderChunk(code, { fileName }, _, { chunks }) {
      const withImports = (root: string): Set<string> => {
        const files = new Set([root]);
        for (const file of files) for (const imported of chunks[file].imports) files.add(imported);
        return files;
      };
      const folder = posix.dirname(fileName);
      const loaded = withImports(fileName).add("stk.js");
      return code.replace(/\bimport\(['"](\.[^'"]+)['"]\)/g, (call, path) => {
        const target = posix.join(folder, path);
        // Every reader would download the list for each part of the director.
        if (!chunks[target] || chunks[target].name === "director") return call;
        const others = [...withImports(target)].filter((file) => file !== target && !loaded.has(file))
          .map((file) => `import("./${posix.relative(folder, file)}")`);
        return others.length ? `(Promise.allSettled([${others}]), ${call})` : call;
      });
    },
  };
}

/** An element's own entry imports its code only to have it fetched early, and that import must stay. */
export function keepEarlyImports(): Plugin {
  return {
    name: "keep-early-imports",
    transform: (_, id) => id === RIG || id === STAGE ? { moduleSideEffects: "no-treeshake" } : null,
  };
}
