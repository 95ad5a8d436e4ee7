import assert from "node:assert/strict";
import { reachedModules } from "../../support/reached-modules.js";

const AUTHORING = /authoring\/|\/(director|editor)\/|draw-gizmo/;
/** The tag itself must be in every page, to be there when it is used. */
const EDITOR_SHELL = /^components\/editor\/(register|stk-editor[.\w]*)\.ts$/;

/** Every module that a page can come to load, short of lazily importing an authoring tool. */
const readersModules = (entry) => reachedModules(entry, AUTHORING);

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
