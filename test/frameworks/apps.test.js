// Each app and site in demo/frameworks installs the packed kit, and is type-checked, built and driven in a browser.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readPage } from "../../scripts/site/markdown.ts";
import { attempt, hasInk, run, scratchFolder } from "../support/installed-kit.js";
import { assertHasTranscript, assertMistakeStopsBuild, driveStories } from "./stories.js";
import { driveTour } from "./vitepress-tour.js";
import { inBrowser, installApps } from "./workspace.js";

const WRONG_DETAIL = { right: "detail.name", wrong: "detail.nickname", message: /'nickname' does not exist/ };
const WRONG_FACING = { right: 'facing="left"', wrong: 'facing="up"', message: /'"up"' is not assignable/ };

const APPS = [
  { name: "react", main: "src/main.tsx", view: "src/App.tsx", mistakes: [WRONG_DETAIL, WRONG_FACING] },
  { name: "vue", main: "src/main.ts", view: "src/App.vue", mistakes: [WRONG_DETAIL, WRONG_FACING] },
  { name: "svelte", main: "src/main.ts", view: "src/App.svelte", mistakes: [WRONG_DETAIL, WRONG_FACING] },
  // Angular checks the events of a custom element, but never its properties.
  { name: "angular", main: "src/main.ts", view: "src/app.ts", mistakes: [WRONG_DETAIL] },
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

/** Adds the manual's component to an app, at `?recipe`, so that one check and one build cover both. */
function addRecipe(app, { view, main }, recipe) {
  const write = (file, text) => writeFileSync(join(app, file), text);
  const start = readFileSync(join(app, main), "utf8");
  write(recipe.file, COMPONENTS.find(({ language }) => language === recipe.language).code);
  write(view.replace(/\bapp\b/i, "recipe"), recipe.view);
  write(main.replace("main", "start-demo"), start);
  write(main.replace("main", "start-recipe"), start.replace(/"\.\/app\b/i, '"./recipe'));
  write(main, 'if (location.search) import("./start-recipe"); else import("./start-demo"); export {};');
}

const playsRecipe = (page) =>
  page.waitForFunction(() => {
    const { time, objects } = document.querySelector("stk-stage")?.snapshot() ?? {};
    return time > 0 && objects.ann?.x === 0 && objects.bo?.x === 700;
  });

const flipSwitch = (page) => page.getByRole("switch").filter({ visible: true }).first().click();
const preferDark = (page) => page.emulateMedia({ colorScheme: "dark" });

let folder;
Deno.test.beforeAll(() => installApps((folder = scratchFolder()).path));
Deno.test.afterAll(() => folder[Symbol.dispose]());

async function testApp(test, details) {
  const app = join(folder.path, details.name);
  await test.step("type-checks", () => void run(app, "npm", "run", "check"));
  await test.step("fails to type-check with a mistake", () => assertMistakesAreCaught(app, details));
  await test.step("builds, plays a scene object and a list of actors, hears events and unmounts", async () => {
    run(app, "npm", "run", "build");
    await inBrowser(app, drive);
  });
}

for (const details of APPS) {
  Deno.test(details.name, async (test) => {
    const app = join(folder.path, details.name);
    addRecipe(app, details, RECIPES[details.name]);
    await testApp(test, details);
    await test.step("plays the manual's component", () => inBrowser(app, playsRecipe, "?recipe"));
  });
}

Deno.test("vitepress", async (test) => {
  const app = join(folder.path, "vitepress");
  await testApp(test, { name: "vitepress", view: "index.md", mistakes: [WRONG_DETAIL, WRONG_FACING] });
  await test.step("renders tags and transcripts on the server", () => {
    assert.match(readFileSync(join(app, "dist/index.html"), "utf8"), /<stk-rig name="guest-2" x="700"/);
    assertHasTranscript(join(app, "dist/story.html"));
  });
  await test.step("plays fences through its router and its dark switch", () =>
    inBrowser(app, async (page) => {
      await page.setViewportSize({ width: 1300, height: 1400 });
      await driveStories(page, { hasRouter: true, turnDark: flipSwitch });
    }, "story.html"));
  await test.step("gives a tour of two routes, by mouse, keyboard and touch", () =>
    inBrowser(app, driveTour));
  await test.step("stops at a story's mistake", () => assertMistakeStopsBuild(app, "story.md"));
});

Deno.test("astro", async (test) => {
  const app = join(folder.path, "astro");
  await test.step("type-checks the plugin", () => void run(app, "npm", "run", "check"));
  await test.step("builds, and plays fences through its router and a dark switch", async () => {
    run(app, "npm", "run", "build");
    assertHasTranscript(join(app, "dist/index.html"));
    await inBrowser(app, (page) => driveStories(page, { hasRouter: true, turnDark: flipSwitch }));
  });
  await test.step("stops at a story's mistake", () => assertMistakeStopsBuild(app, "src/pages/index.md"));
});

Deno.test("eleventy", async (test) => {
  const app = join(folder.path, "eleventy");
  await test.step("builds, and plays fences", async () => {
    run(app, "npm", "run", "build");
    assertHasTranscript(join(app, "dist/index.html"));
    await inBrowser(app, (page) => driveStories(page, { turnDark: preferDark }));
  });
  await test.step("stops at a story's mistake", () => assertMistakeStopsBuild(app, "index.md"));
});

Deno.test("hugo", async (test) => {
  const app = join(folder.path, "hugo");
  await test.step("builds, and the fence script plays its code blocks", async () => {
    run(app, "hugo");
    await inBrowser(app, (page) => driveStories(page, { turnDark: preferDark }));
  });
  await test.step("stk checks its posts, before and after the build", () => {
    const files = ["content/story.md", "content/diagram.md", "dist/index.html", "dist/diagram/index.html"];
    assert.deepEqual(
      run(app, "node", "static/stk/cli.js", "check", ...files).match(/ok, .*/g),
      ["ok, 1 stage", "ok, 2 stages", "ok, 1 stage", "ok, 2 stages"],
    );
  });
});
