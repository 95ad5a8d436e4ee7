// Installs the kit in a folder outside the checkout, as a user would, and checks that it plays there.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { build } from "esbuild";
import { complaintsOf, serveBuilt } from "./built-site.js";
import { launchChromium } from "./chromium.js";
import { ROOT } from "./root.js";

/** Runs a program to its end. `output` holds both of its streams. */
export function attempt(folder, program, ...args) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
    env: { ...process.env, NO_COLOR: "1", ASTRO_TELEMETRY_DISABLED: "1" },
  });
  return { ok: status === 0, stdout, output: error?.message ?? stdout + stderr };
}

/** Its standard output; it must succeed. */
export function run(folder, program, ...args) {
  const { ok, stdout, output } = attempt(folder, program, ...args);
  assert.ok(ok, `${program} ${args.join(" ")} failed:\n${output}`);
  return stdout;
}

/** For `using`: it is removed at the end of the block. */
export function scratchFolder() {
  const path = Deno.makeTempDirSync({ prefix: "stk-" });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

export const hasNpm = attempt(ROOT, "npm", "--version").ok;

export function npmInstall(folder, ...packages) {
  run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...packages);
}

/** Packs the dist/ that the test task has built. */
export function packKit(folder) {
  const printed = run(ROOT, "npm", "pack", "--ignore-scripts", "--pack-destination", folder);
  return join(folder, printed.trim().split("\n").at(-1));
}

/** A new project in `folder`/project that depends on the kit from `source`: a tarball or a git URL. */
export function projectWithKit(folder, source) {
  const project = join(folder, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  npmInstall(project, source);
  return project;
}

const SCENE = {
  format: "stk-scene",
  version: 1,
  objects: [
    { id: "ball", type: "prop", kind: "ball", x: 900, y: -600 },
    { id: "tom", type: "actor", x: -1500, y: 0, character: "cat" },
    {
      id: "ada",
      type: "actor",
      x: 0,
      y: 0,
      figure: "node_modules/stk-kit/stickmen/robot.stk",
      actions: [{ type: "walk_to", x: 300 }, { type: "speak", text: "Hi", seconds: 1 }, { type: "ragdoll" }],
    },
  ],
};
const ACTIONS = ["walk_to", "speak", "ragdoll"];

/** Plays the scene in a page that loads `script`, and checks what it fired and drew. */
async function assertPlays(project, script) {
  const server = serveBuilt({ "/": project }, {
    "/":
      `<stk-stage src="scene.json" autoplay speed="8"></stk-stage><script type="module" src="${script}"></script>`,
  });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const complaints = complaintsOf(page);
    await page.addInitScript(() => {
      const finished = [];
      addEventListener("stk-action-finished", ({ detail }) => finished.push(detail.action.type));
      addEventListener("stk-ended", () => globalThis.outcome = finished);
      addEventListener("stk-error", ({ detail }) => globalThis.outcome = detail.message);
    });
    await page.goto(server.url);
    const outcome = await page.waitForFunction("globalThis.outcome", null, { timeout: 120_000 });
    assert.deepEqual(await outcome.jsonValue(), ACTIONS);
    assert.ok(await hasInk(page.locator("stk-stage canvas")));
    assert.deepEqual(complaints, []);
  } finally {
    await browser.close();
    await server.close();
  }
}

export function hasInk(canvasLocator) {
  return canvasLocator.evaluate((canvas) => {
    const blank = Object.assign(document.createElement("canvas"), {
      width: canvas.width,
      height: canvas.height,
    });
    return canvas.toDataURL() !== blank.toDataURL();
  });
}

const NO_DOM_SCRIPT = `
  for (const entry of ["", "/rig", "/stage", "/editor", "/fences", "/markdown-it", "/remark"]) await import("stk-kit" + entry);
  const { readScene, renderSvg } = await import("stk-kit/core");
  const { value } = await readScene({ format: "stk-scene", version: 1, objects: [{ type: "actor", say: "Hi there" }] });
  console.log(JSON.stringify({ svg: await renderSvg(value), dom: [typeof document, typeof HTMLElement, typeof customElements] }));
`;

/** The steps of a test that every way of using the installed kit works. */
export async function testInstalledKit(test, project) {
  writeFileSync(join(project, "scene.json"), JSON.stringify(SCENE));
  writeFileSync(join(project, "no-dom.js"), NO_DOM_SCRIPT);

  await test.step("plays from a plain script tag", () =>
    assertPlays(project, "node_modules/stk-kit/dist/stk.js"));

  for (const [entry, splitting] of [["stk-kit", true], ["stk-kit/stage", false]]) {
    await test.step(`plays when ${entry} is bundled into ${splitting ? "chunks" : "one file"}`, async () => {
      writeFileSync(join(project, "main.js"), `import "${entry}";`);
      const options = { absWorkingDir: project, entryPoints: ["main.js"], outdir: "bundled", format: "esm" };
      assert.deepEqual((await build({ ...options, bundle: true, splitting })).warnings, []);
      await assertPlays(project, "bundled/main.js");
    });
  }

  await test.step("plays on the command line, alike under Node and Deno", () => {
    const args = ["run", "scene.json", "--seconds", "10"];
    const printed = run(project, "npx", "--no-install", "stk", ...args);
    const finished = printed.trim().split("\n").map((line) => JSON.parse(line))
      .filter(({ type }) => type === "action_finished");
    assert.deepEqual(finished.map(({ action }) => action.type), ACTIONS);
    assert.equal(
      run(project, Deno.execPath(), "run", "-A", "node_modules/stk-kit/dist/cli.js", ...args),
      printed,
    );
  });

  for (const [runtime, ...command] of [["Node", "node"], ["Deno", Deno.execPath(), "run", "-A"]]) {
    await test.step(`imports under ${runtime}, with no DOM`, () => {
      const { svg, dom } = JSON.parse(run(project, ...command, "no-dom.js"));
      assert.match(svg, /^<svg.*Hi there/s);
      assert.deepEqual(dom, ["undefined", "undefined", "undefined"]);
    });
  }
}
