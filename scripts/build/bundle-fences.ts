// Bundles the fence script apart from the elements, so that it needs nothing of stk.js until it imports it.

import { build } from "esbuild";
import { join } from "node:path";

export async function bundleFences(out: string): Promise<void> {
  await build({
    entryPoints: ["components/stk-fences.ts"],
    outfile: join(out, "stk-fences.js"),
    bundle: true,
    format: "esm",
    target: "es2022",
    // Whitespace stays, and with it the comments that tell users' bundlers about lazy.ts's retry.
    minifyIdentifiers: true,
    minifySyntax: true,
    plugins: [{
      name: "kit-beside-it",
      setup: ({ onResolve }) =>
        onResolve({ filter: /^\.\/stk\.ts$/ }, () => ({ path: "./stk.js", external: true })),
    }],
    logLevel: "warning",
  });
}
