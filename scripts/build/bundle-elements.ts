// Bundles the elements. esbuild compiles each module; Rollup links them, since it can be told what shares a file.

import commonjsPlugin from "@rollup/plugin-commonjs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { transform } from "esbuild";
import { type OutputChunk, type Plugin, rollup, type RollupCache, type RollupOutput } from "rollup";
import { minify } from "terser";
import { assignChunks, importInParallel, keepEarlyImports } from "./chunks.ts";
import { compileTypeScript, guardAgainstNoDom, replaceLitStyles } from "./compile.ts";
import { inlineConstants } from "./inline-constants.ts";
import { minifyTemplates } from "./minify-templates.ts";

// Its declarations describe a CommonJS module, but this is its ES module.
const commonjs = commonjsPlugin as unknown as () => Plugin;

/** stk.js is linked apart from the single-element entries, so that it can be one file. */
const ENTRY_GROUPS = [["stk"], ["stk-rig", "stk-stage", "stk-editor"]];

/** Files that every reader downloads also go through terser, which is slow but gains 3 %. */
const READERS_CHUNK = /^(stk|base|player|lone|revisions|figure|queue|world|physics|scenery)\b/;

function minifyChunks(quick: boolean): Plugin {
  return {
    name: "minify",
    async renderChunk(code, { name }) {
      const isLast = quick || !READERS_CHUNK.test(name);
      const { code: minified } = await transform(code, {
        format: "esm",
        target: "es2022",
        legalComments: "none",
        minifySyntax: true,
        minifyIdentifiers: true,
        // With the white space it would drop the comments that tell other bundlers to leave an import alone.
        minifyWhitespace: isLast,
      });
      if (isLast) return minified;
      const format = { comments: /vite-ignore|webpackIgnore/ };
      return (await minify(minified, { module: true, ecma: 2020, compress: { passes: 2 }, format })).code!;
    },
  };
}

function chunksOf({ output }: RollupOutput): OutputChunk[] {
  return output.filter((file) => file.type === "chunk");
}

export async function bundleElements(out: string, { quick = false } = {}): Promise<OutputChunk[]> {
  const chunks: OutputChunk[] = [];
  let cache: RollupCache | undefined;
  for (const group of ENTRY_GROUPS) {
    const entries = group.map((name) => `components/${name}.ts`);
    const bundle = await rollup({
      input: entries,
      cache,
      preserveEntrySignatures: "allow-extension",
      plugins: [
        nodeResolve({ browser: true, exportConditions: ["production"] }),
        replaceLitStyles(),
        compileTypeScript(),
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
    const written = await bundle.write({
      dir: out,
      chunkFileNames: "chunks/[name]-[hash:6].js",
      generatedCode: { preset: "es2015", symbols: false },
      freeze: false,
      // Lazy imports fetch their own dependencies; only an entry that imports chunks needs this.
      hoistTransitiveImports: entries.length > 1,
      manualChunks: assignChunks(entries, draft),
      onlyExplicitManualChunks: true,
      plugins: [importInParallel(), minifyChunks(quick)],
    });
    chunks.push(...chunksOf(written));
    await bundle.close();
  }
  return chunks;
}
