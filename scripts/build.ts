// `deno task build [--out DIR] [--quick] [--generated]`: makes dist/. It uses no Deno API, since npm runs it too.

import { copyFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import process from "node:process";
import { parseArgs } from "node:util";
import { bundleCore } from "./build/bundle-core.ts";
import { bundleElements } from "./build/bundle-elements.ts";
import { bundleFences } from "./build/bundle-fences.ts";
import { bundleStandalone } from "./build/bundle-standalone.ts";
import { writeDeclarations } from "./build/declarations.ts";
import { writeFrameworkTypes } from "./build/framework-types.ts";
import { createManifest } from "./build/manifest.ts";
import { thirdPartyNotices } from "./build/notices.ts";
import { emptyFolder } from "./build/output-folder.ts";
import { generate } from "./generate.ts";

/** A quick build has no types. `generated` says that generate.ts has just run. */
async function build(out: string, quick: boolean, generated: boolean): Promise<void> {
  await emptyFolder(out, "THIRD-PARTY-NOTICES.md");
  // First, so that a build which fails half-way is still known for one.
  const notices = join(out, "THIRD-PARTY-NOTICES.md");
  await writeFile(notices, "");
  if (!generated) await generate();
  const [coreModules, chunks] = await Promise.all([
    bundleCore(out),
    bundleElements(out),
    bundleFences(out),
    bundleStandalone(out),
  ]);

  const modules = [...coreModules, ...chunks.flatMap((chunk) => chunk.moduleIds)];
  const prebundled = ["node_modules/planck/", "node_modules/mediabunny/"];
  await writeFile(notices, await thirdPartyNotices([...modules, ...prebundled]));
  await copyFile("LICENSE", join(out, "LICENSE"));

  const sources = chunks.find((chunk) => chunk.fileName === "stk.js")!.moduleIds;
  const manifest = await createManifest(sources.filter((id) => id.startsWith(resolve("components"))));
  await writeFile(join(out, "custom-elements.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  if (!quick) {
    await writeDeclarations(out);
    await writeFrameworkTypes(out, manifest);
  }
}

export async function main(): Promise<void> {
  try {
    const flag = { type: "boolean", default: false } as const;
    const { values } = parseArgs({
      options: { out: { type: "string", default: "dist" }, quick: flag, generated: flag },
    });
    await build(values.out, values.quick, values.generated);
    // Not on standard output, which `npm pack --json` needs for itself.
    console.error(`Built ${values.out}/ in ${(performance.now() / 1000).toFixed(1)} s`);
  } catch (error) {
    console.error(`The build failed: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

if (import.meta.main) await main();
