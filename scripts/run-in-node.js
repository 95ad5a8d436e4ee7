// npm's `prepare`: runs the build with Node alone, which may be too old to read TypeScript.

import { build } from "esbuild";
import { existsSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

// For a git URL npm runs this twice in its temporary clone: as it installs the tools there, and as it packs.
const builtInClone = resolve("node_modules/.cache/stk-kit/built-in-clone");
if (existsSync(builtInClone)) process.exit();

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
if (process.env._PACOTE_NO_PREPARE_ && !process.exitCode) writeFileSync(builtInClone, "");
