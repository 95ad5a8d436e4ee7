// Bundles the elements. esbuild compiles each module; Rollup links them, since it can be told what shares a file.

import commonjsPlugin from "@rollup/plugin-commonjs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { type OutputChunk, type Plugin, rollup, type RollupCache, type RollupOutput } from "rollup";
import { assignChunks, importInParallel, keepEarlyImports } from "./chunks.ts";
import { compileTypeScript, guardAgainstNoDom, useStandIns } from "./compile.ts";
import { inlineConstants } from "./inline-constants.ts";
import { minifyTemplates } from "./minify-templates.ts";
import { minifyChunks } from "./minify.ts";
import { shortenNames } from "./shorten-names.ts";
import { trimLit } from "./trim-lit.ts";

// Its declarations describe a CommonJS module, but this is its ES module.
const commonjs = commonjsPlugin as unknown as () => Plugin;

/** stk.js is linked apart from the single-element entries, so that it can be one file. */
const ENTRY_GROUPS = [["stk"], ["stk-rig", "stk-stage", "stk-editor"]];

const entryPath = (name: string): string => `components/${name}.ts`;

function chunksOf({ output }: RollupOutput): OutputChunk[] {
  return output.filter((file) => file.type === "chunk");
}

export async function bundleElements(out: string, { quick = false } = {}): Promise<OutputChunk[]> {
  const chunks: OutputChunk[] = [];
  const shortNames = !quick && shortenNames(ENTRY_GROUPS.flat().map(entryPath));
  let cache: RollupCache | undefined;
  for (const group of ENTRY_GROUPS) {
    const entries = group.map(entryPath);
    const bundle = await rollup({
      input: entries,
      cache,
      preserveEntrySignatures: "allow-extension",
      plugins: [
        nodeResolve({ browser: true, exportConditions: ["browser", "production"] }),
        useStandIns(),
        trimLit(),
        compileTypeScript(),
        shortNames,
        inlineConstants(),
        commonjs(),
        minifyTemplates(),
        guardAgainstNoDom(),
        keepEarlyImports(),
      ],
      onLog(level, log, report) {
        if (log.code === "UNRESOLVED_IMPORT" || log.code === "CIRCULAR_CHUNK") report("error", log);
        else if (log.code !== "CIRCULAR_DEPENDENCY" && !log.id?.includes("node_modules")) report(level, log);
      },
    });
    cache = bundle.cache;
    const draft = chunksOf(await bundle.generate({}));
    // In the draft, what an entry exports only for other chunks has a name of one or two letters.
    const publicNames = draft.filter(({ isEntry }) => isEntry).flatMap(({ exports }) => exports).filter((
      name,
    ) => name.length > 2);
    const written = await bundle.write({
      dir: out,
      chunkFileNames: "chunks/[name]-[hash:6].js",
      generatedCode: { preset: "es2015", symbols: false },
      freeze: false,
      minifyInternalExports: quick,
      // Lazy imports fetch their own dependencies; only an entry that imports chunks needs this.
      hoistTransitiveImports: entries.length > 1,
      manualChunks: assignChunks(entries, draft),
      onlyExplicitManualChunks: true,
      plugins: [importInParallel(), minifyChunks(publicNames, quick)],
    });
    chunks.push(...chunksOf(written));
    await bundle.close();
  }
  return chunks;
}
