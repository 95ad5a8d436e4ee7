import { build } from "esbuild";
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

const AUTHORING = /authoring\/|\/(director|editor)\/|draw-gizmo/;
/** The tag itself must be in every page, to be there when it is used. */
const EDITOR_SHELL = /^components\/editor\/(register|stk-editor[.\w]*)\.ts$/;

/** Every module that a page can come to load, short of lazily importing an authoring tool. */
async function readersModules(entry) {
  const { metafile: { inputs } } = await build({
    absWorkingDir: fileURLToPath(new URL("../../..", import.meta.url)),
    entryPoints: [entry],
    bundle: true,
    packages: "external",
    format: "esm",
    write: false,
    metafile: true,
  });
  const reached = new Set([entry]);
  for (const module of reached) {
    for (const { path, kind, external } of inputs[module].imports) {
      if (!external && !(kind === "dynamic-import" && AUTHORING.test(path))) reached.add(path);
    }
  }
  return [...reached];
}

Deno.test("nothing that a reader loads, at once or later, is authoring code", async () => {
  const modules = await readersModules("components/stk.ts");
  assert.ok(modules.includes("src/world/physics/physics.ts"));
  assert.deepEqual(modules.filter((path) => AUTHORING.test(path) && !EDITOR_SHELL.test(path)), []);
});

Deno.test("the core holds no authoring code and no element", async () => {
  const modules = await readersModules("src/core.ts");
  assert.ok(modules.includes("src/engine/run.ts"));
  assert.deepEqual(modules.filter((path) => AUTHORING.test(path) || !path.startsWith("src/")), []);
});
