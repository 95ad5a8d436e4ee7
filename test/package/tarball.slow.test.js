// The kit as `npm pack` makes it, installed outside the checkout.

import assert from "node:assert/strict";
import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  hasNpm,
  packKit,
  projectWithKit,
  run,
  scratchFolder,
  testInstalledKit,
} from "../support/installed-kit.js";
import { ROOT } from "../support/root.js";

Deno.test("the packed kit", { ignore: !hasNpm }, async (test) => {
  using folder = scratchFolder();
  const project = projectWithKit(folder.path, packKit(folder.path));
  const kit = join(project, "node_modules/stk-kit");

  await test.step("brings no other package, and no source or tests", () => {
    assert.deepEqual(readdirSync(join(project, "node_modules")).filter((name) => name[0] !== "."), [
      "stk-kit",
    ]);
    assert.deepEqual(readdirSync(kit).sort(), [
      "LICENSE",
      "README.md",
      "dist",
      "package.json",
      "schemas",
      "stickmen",
    ]);
  });

  await test.step("holds every file that package.json names, and the schemas", () => {
    const { exports, bin, customElements } = JSON.parse(readFileSync(join(kit, "package.json"), "utf8"));
    const named = Object.values(exports).flatMap((target) => target.types ? Object.values(target) : target);
    const files = [
      ...named,
      bin.stk,
      customElements,
      "schemas/figure.schema.json",
      "schemas/scene.schema.json",
    ];
    assert.deepEqual(files.filter((file) => !existsSync(join(kit, file.replace("*", "")))), []);
  });

  await test.step("gives the licence of the code it bundles", () => {
    const notices = readFileSync(join(kit, "dist/THIRD-PARTY-NOTICES.md"), "utf8");
    for (const name of ["@lit/reactive-element", "lit-html", "planck", "rough-notation", "jsonc-parser"]) {
      assert.match(notices, new RegExp(`^## ${name} \\d`, "m"));
    }
  });

  await test.step("has types that work by themselves, in TypeScript and in Deno", () => {
    copyFileSync(join(ROOT, "test/fixtures/uses-types.ts"), join(project, "uses-types.ts"));
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    for (const module of ["nodenext", "preserve"]) {
      run(
        project,
        "node",
        tsc,
        "--noEmit",
        "--strict",
        "--target",
        "es2022",
        "--module",
        module,
        "uses-types.ts",
      );
    }
    run(project, Deno.execPath(), "check", "uses-types.ts");
  });

  await testInstalledKit(test, project);
});
