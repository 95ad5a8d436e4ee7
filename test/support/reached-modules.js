// The project's modules that a page can come to load.

import { build } from "esbuild";
import { ROOT } from "./root.js";

/** Paths from the root. Lazy imports of paths that match `unused` are not followed. */
export async function reachedModules(entry, unused = /^$/) {
  const { metafile: { inputs } } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    packages: "external",
    format: "esm",
    write: false,
    metafile: true,
  });
  const reached = new Set([entry]);
  for (const module of reached) {
    for (const { path, kind, external } of inputs[module].imports) {
      if (!external && !(kind === "dynamic-import" && unused.test(path))) reached.add(path);
    }
  }
  return [...reached];
}
