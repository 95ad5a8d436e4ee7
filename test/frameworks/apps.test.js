// Each app in demo/frameworks installs the packed kit, and is type-checked, built and driven in a browser.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { readPage } from "../../scripts/site/markdown.ts";
import { complaintsOf, serveBuilt } from "../support/built-site.js";
import { launchChromium } from "../support/chromium.js";
import { attempt, hasInk, npmInstall, packKit, run, scratchFolder } from "../support/installed-kit.js";
import { ROOT } from "../support/root.js";

const WRONG_DETAIL = { right: "detail.name", wrong: "detail.nickname", message: /'nickname' does not exist/ };
const WRONG_FACING = { right: 'facing="left"', wrong: 'facing="up"', message: /'"up"' is not assignable/ };

const APPS = [
  { name: "react", view: "src/App.tsx", mistakes: [WRONG_DETAIL, WRONG_FACING] },
  { name: "vue", view: "src/App.vue", mistakes: [WRONG_DETAIL, WRONG_FACING] },
  { name: "svelte", view: "src/App.svelte", mistakes: [WRONG_DETAIL, WRONG_FACING] },
  // Angular checks the events of a custom element, but never its properties.
  { name: "angular", view: "src/app.ts", mistakes: [WRONG_DETAIL] },
  { name: "vitepress", view: "index.md", mistakes: [WRONG_DETAIL, WRONG_FACING], serverRendered: true },
];

/** For each component in the manual: its block's language, its file, and a view that uses it. */
const RECIPES = {
  react: {
    language: "tsx",
    file: "src/Party.tsx",
    view: `import { Party } from "./Party"; export const App = () => <Party guests={["ann", "bo"]} />;`,
  },
  vue: {
    language: "vue",
    file: "src/Party.vue",
    view: `<script setup lang="ts">import Party from "./Party.vue";</script>
      <template><Party :guests="['ann', 'bo']" /></template>`,
  },
  svelte: {
    language: "svelte",
    file: "src/Party.svelte",
    view: `<script lang="ts">import Party from "./Party.svelte";</script><Party guests={["ann", "bo"]} />`,
  },
  angular: {
    language: "ts",
    file: "src/party.ts",
    view: `import { Component } from "@angular/core"; import { Party } from "./party";
      @Component({ selector: "app-root", imports: [Party], template: \`<app-party [guests]="['ann', 'bo']" />\` })
      export class App {}`,
  },
};
const COMPONENTS = readPage("docs/frameworks.md").blocks.filter(({ language }) => language !== "sh");

Deno.test("each component in the manual has an app to run in", () => {
  const languages = (list) => list.map(({ language }) => language);
  assert.deepEqual(languages(COMPONENTS), languages(Object.values(RECIPES)));
});

function assertMistakesAreCaught(app, { view, mistakes }) {
  const file = join(app, view);
  const source = readFileSync(file, "utf8");
  writeFileSync(file, mistakes.reduce((text, { right, wrong }) => text.replace(right, wrong), source));
  const { ok, output } = attempt(app, "npm", "run", "check");
  writeFileSync(file, source);
  assert.ok(!ok);
  for (const { message } of mistakes) assert.match(output, message);
}

async function drive(page) {
  const guestsStandAt = (places) =>
    page.waitForFunction((expected) => {
      const actors = document.querySelector("#party")?.scene?.objects ?? [];
      return actors.map(({ id, x, facing }) => `${id} ${x} ${facing}`).join() === expected;
    }, places.map((x, index) => `guest-${index + 1} ${x} left`).join());
  const press = (name) => page.getByRole("button", { name }).click();

  await page.locator("output", { hasText: "greeted" }).waitFor();
  assert.equal(await page.locator("#greeting").evaluate((stage) => stage.scene.title), "Ada says hello");
  await guestsStandAt([0, 700]);
  await press("Add a guest");
  await guestsStandAt([0, 700, 1400]);
  assert.ok(await hasInk(page.locator("#greeting canvas")) && await hasInk(page.locator("#party canvas")));

  const party = await page.locator("#party").elementHandle();
  await page.waitForFunction((stage) => stage.time > 0, party);
  await press("Show or hide");
  await page.locator("#party").waitFor({ state: "detached" });
  const timePassed = await party.evaluate(async (stage) => {
    const { time } = stage;
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return stage.time - time;
  });
  assert.equal(timePassed, 0, "an unmounted stage played on");

  await press("Show or hide");
  await guestsStandAt([0, 700, 1400]);
}

async function inBrowser(app, use) {
  await using server = serveBuilt({ "/": join(app, "dist") });
  await using browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 800, height: 1400 } });
  const complaints = complaintsOf(page);
  await page.goto(server.url);
  await use(page);
  assert.deepEqual(complaints, []);
}

for (const details of APPS) {
  Deno.test(details.name, async (test) => {
    using folder = scratchFolder();
    const app = join(folder.path, "app");
    const filter = (path) => !["node_modules", "dist"].includes(basename(path));
    cpSync(join(ROOT, "demo/frameworks", details.name), app, { recursive: true, filter });
    npmInstall(app, packKit(folder.path));

    await test.step("type-checks", () => void run(app, "npm", "run", "check"));
    await test.step("fails to type-check with a mistake", () => assertMistakesAreCaught(app, details));
    await test.step("builds, plays a scene object and a list of actors, hears events and unmounts", async () => {
      run(app, "npm", "run", "build");
      if (details.serverRendered) {
        assert.match(readFileSync(join(app, "dist/index.html"), "utf8"), /<stk-rig name="guest-2" x="700"/);
      }
      await inBrowser(app, drive);
    });

    const recipe = RECIPES[details.name];
    if (!recipe) return;
    await test.step("type-checks and plays the manual's component", async () => {
      writeFileSync(
        join(app, recipe.file),
        COMPONENTS.find(({ language }) => language === recipe.language).code,
      );
      writeFileSync(join(app, details.view), recipe.view);
      run(app, "npm", "run", "check");
      run(app, "npm", "run", "build");
      await inBrowser(app, (page) =>
        page.waitForFunction(() => {
          const { time, objects } = document.querySelector("stk-stage")?.snapshot() ?? {};
          return time > 0 && objects.ann?.x === 0 && objects.bo?.x === 700;
        }));
    });
  });
}
