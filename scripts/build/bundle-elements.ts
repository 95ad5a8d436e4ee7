// Bundles the elements. esbuild compiles and minifies; Rollup links, since it can be told what shares a file.

import commonjsPlugin from "@rollup/plugin-commonjs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { type OutputChunk, type Plugin, rollup } from "rollup";
import { assignChunks, importInParallel, keepEarlyImports } from "./chunks.ts";
import { compileTypeScript, guardAgainstNoDom, minifyChunks, prebundleVideo } from "./compile.ts";
import { minifyTemplates } from "./minify-templates.ts";

// Its declarations describe a CommonJS module, but this is its ES module.
const commonjs = commonjsPlugin as unknown as () => Plugin;

const ENTRIES = ["stk", "stk-rig", "stk-stage", "stk-editor"];

export async function bundleElements(out: string): Promise<OutputChunk[]> {
  const bundle = await rollup({
    input: ENTRIES.map((name) => `components/${name}.ts`),
    // The chunks import from stk.js, which saves every page a round of requests.
    preserveEntrySignatures: "allow-extension",
    plugins: [
      nodeResolve({ browser: true, exportConditions: ["browser", "production"] }),
      prebundleVideo(),
      compileTypeScript(),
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
  const { output } = await bundle.write({
    dir: out,
    chunkFileNames: "chunks/[name]-[hash].js",
    generatedCode: { preset: "es2015", symbols: false },
    manualChunks: assignChunks(),
    onlyExplicitManualChunks: true,
    plugins: [importInParallel(), minifyChunks()],
  });
  await bundle.close();
  return output.filter((file) => file.type === "chunk");
}
