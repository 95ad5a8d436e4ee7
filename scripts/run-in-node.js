// npm's `prepare`: runs the build with Node alone, which may be too old to read TypeScript.

import { build } from "esbuild";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const outfile = resolve("node_modules/.cache/stk-kit/build.mjs");
await build({
  entryPoints: ["scripts/build.ts"],
  outfile,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  // In one file, every script would take itself for the one that was run.
  define: { "import.meta.main": "false" },
});
await (await import(pathToFileURL(outfile).href)).main();
