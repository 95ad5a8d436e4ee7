// Bundles stk.standalone.js: the whole kit as one classic script, for `file:` and for hosts that allow no modules.

import { build, type Plugin } from "esbuild";
import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";

const LAZY = resolve("src/lazy.ts");
const LAZY_AFTER_PARSING = resolve("components/shared/lazy-after-parsing.ts");

const waitForTheParser: Plugin = {
  name: "wait-for-the-parser",
  setup: ({ onResolve }) =>
    onResolve(
      { filter: /\/lazy\.ts$/ },
      ({ path, resolveDir, importer }) =>
        resolve(resolveDir, path) === LAZY && importer !== LAZY_AFTER_PARSING
          ? { path: LAZY_AFTER_PARSING }
          : null,
    ),
};

/** What the other builds load late is in the file, and runs at its first use. */
export async function bundleStandalone(out: string): Promise<void> {
  const { outputFiles: [{ text }] } = await build({
    entryPoints: ["components/standalone.ts"],
    tsconfig: "scripts/build/transpile.json",
    bundle: true,
    write: false,
    format: "iife",
    globalName: "StkKit",
    target: "es2022",
    minify: true,
    legalComments: "none",
    banner: { js: "/* stk-kit, MIT licence. It holds other packages; see THIRD-PARTY-NOTICES.md. */" },
    plugins: [waitForTheParser],
  });
  // Without a byte-order mark, a classic script is read in its page's encoding.
  await writeFile(join(out, "stk.standalone.js"), `\uFEFF${text}`);
}
