// The kit's scripts for an end-to-end test, as pairs of an address under `folder` and its text.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, stop } from "esbuild";
import { ROOT } from "./root.js";

export function builtKit(dist, folder) {
  return readdirSync(dist, { recursive: true }).filter((name) => name.endsWith(".js"))
    .map((name) => [`${folder}/${name}`, readFileSync(join(dist, name), "utf8")]);
}

/** One quick bundle of the source. Each lazy chunk is named after its module, so a test can refuse it. */
export async function bundledKit(entry, folder) {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, `components/${entry}.ts`)],
    tsconfig: join(ROOT, "scripts/build/transpile.json"),
    outdir: folder,
    write: false,
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
  });
  await stop();
  return outputFiles.map(({ path, text }) => [path, text]);
}
