// Bundles the entries that need no DOM: core.js, the command line and the Markdown plugins.

import { build } from "esbuild";
import { chmod, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** Resolves to the paths of the bundled modules. */
export async function bundleCore(out: string): Promise<string[]> {
  const { peerDependencies } = JSON.parse(await readFile("package.json", "utf8"));
  const { metafile } = await build({
    entryPoints: {
      core: "src/core.ts",
      cli: "src/cli/main.ts",
      "markdown-it": "src/markdown/markdown-it.ts",
      remark: "src/markdown/remark.ts",
    },
    outdir: out,
    chunkNames: "core-chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "neutral",
    // Leaves out the decoding tables that @exodus/bytes brings for engines without TextDecoder.
    conditions: ["browser"],
    mainFields: ["module", "main"],
    external: ["node:*", ...Object.keys(peerDependencies)],
    target: "es2022",
    // Names stay, so that a stack trace from a user's script can be read.
    minifySyntax: true,
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
  });
  const cli = join(out, "cli.js");
  await writeFile(cli, `#!/usr/bin/env node\n${await readFile(cli, "utf8")}`);
  await chmod(cli, 0o755);
  return Object.keys(metafile.inputs);
}
