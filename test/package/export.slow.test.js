// Exports, posters and `stk render` from the built dist/.

import assert from "node:assert/strict";
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { complaintsOf, serveBuilt } from "../support/built-site.js";
import { launchChromium } from "../support/chromium.js";
import { exported, openOffline } from "../support/exporting.js";
import { textOf } from "../support/format-samples.js";
import { attempt, hasInk, hasNpm, run, scratchFolder } from "../support/installed-kit.js";
import { assertShowsRunner, cornerOf, decode, probe, RED_RUNNER } from "../support/media.js";
import { ROOT } from "../support/root.js";

const CLI = join(ROOT, "dist/cli.js");
const FILM = { width: 400, fps: 5 };

function folderWithScene() {
  const folder = scratchFolder();
  writeFileSync(join(folder.path, "run.scene.json"), JSON.stringify(RED_RUNNER));
  return folder;
}

Deno.test("export() from dist/", async (test) => {
  using folder = folderWithScene();
  await using browser = await launchChromium();
  const entries = ["stk", "stk-stage"];
  const pages = entries.map((entry) => [
    `/${entry}.html`,
    `<script type="module" src="/dist/${entry}.js"></script><stk-stage src="run.scene.json"></stk-stage>`,
  ]);
  await using site = serveBuilt({ "/dist/": "dist", "/": folder.path }, Object.fromEntries(pages));

  for (const entry of entries) {
    await test.step(`${entry}.js writes every format, and loads each encoder when it is first needed`, async () => {
      await using page = await browser.newPage();
      const complaints = complaintsOf(page);
      const encoders = [];
      page.on(
        "request",
        (request) =>
          encoders.push(.../(?<=chunks\/)(gif|video|html)(?=-)/.exec(request.url())?.slice(1) ?? []),
      );
      await page.goto(`${site.url}/${entry}.html`);

      await assertShowsRunner(decode((await exported(page, "png", { from: 1 })).bytes), { from: 1 });
      assert.match(String((await exported(page, "svg")).bytes), /^<svg[^]*A red runner[^]*<path/);
      assert.deepEqual(encoders.splice(0), []);
      for (const [format, loaded] of [["gif", ["gif"]], ["webm", ["video"]], ["mp4", []]]) {
        const { bytes } = await exported(page, format, FILM);
        assert.equal(probe(bytes).frames, 10);
        await assertShowsRunner(decode(bytes), FILM);
        assert.deepEqual(encoders.splice(0), loaded);
      }
      const clear = decode((await exported(page, "webm", { ...FILM, background: "transparent" })).bytes);
      assert.ok(clear.every((frame) => cornerOf(frame)[3] < 4));
      await assertShowsRunner(clear, FILM);

      await openOffline(browser, (await exported(page, "html")).bytes, {}, async (offline) => {
        await offline.getByRole("slider").waitFor();
        await offline.evaluate(() =>
          document.querySelector("stk-stage").seek(1).then(() => new Promise(requestAnimationFrame))
        );
        assert.ok(await hasInk(offline.locator("stk-stage canvas")));
      });
      assert.deepEqual([encoders, complaints], [["html"], []]);
    });
  }
});

Deno.test("a poster from stk render, with the manual's styles", async (test) => {
  using folder = folderWithScene();
  run(
    folder.path,
    Deno.execPath(),
    "run",
    "-A",
    CLI,
    "render",
    "run.scene.json",
    "--at",
    "1",
    "-o",
    "poster.svg",
  );
  const styles = /stk-stage:not\(:defined\) \{[^`]*/.exec(textOf("docs/stage.md"))[0];
  await using browser = await launchChromium();
  await using site = serveBuilt({ "/dist/": "dist", "/": folder.path }, {
    "/page.html": `<style>${styles}</style><script type="module" src="/dist/stk.js"></script>
      <stk-stage><img slot="poster" src="poster.svg" alt="A runner">
        <stk-rig><stk-action type="speak">Hidden words</stk-action></stk-rig>
      </stk-stage><p>After`,
  });

  async function assertPosterShows(page) {
    await page.waitForFunction(() => document.images[0]?.complete, null, { polling: 50 });
    assert.ok(await page.getByAltText("A runner").isVisible());
    assert.ok(!await page.getByText("Hidden words").isVisible());
  }

  await test.step("shows where scripts never run", async () => {
    await using page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(`${site.url}/page.html`);
    assert.ok(!await page.getByText("Hidden words").isVisible());
    await assertShowsRunner(decode(await page.locator("stk-stage").screenshot()), { from: 1 });
  });

  await test.step("shows before the script loads, and gives way with no shift", async () => {
    await using page = await browser.newPage();
    const script = Promise.withResolvers();
    await page.route("**/stk.js", (route) => script.promise.then(() => route.continue()));
    await page.goto(`${site.url}/page.html`, { waitUntil: "commit" });
    await assertPosterShows(page);
    const before = await page.getByText("After").boundingBox();
    script.resolve();
    await page.getByAltText("A runner").waitFor({ state: "hidden" });
    assert.deepEqual(await page.getByText("After").boundingBox(), before);
  });
});

for (const [name, ...runtime] of [["Node", "node"], ["Deno", Deno.execPath(), "run", "-A"]]) {
  const ignore = name === "Node" && !hasNpm;

  Deno.test(`stk render writes a GIF under ${name}`, { ignore }, async () => {
    using folder = folderWithScene();
    const output = join(folder.path, "run.gif");
    run(ROOT, ...runtime, CLI, "render", join(folder.path, "run.scene.json"), "--fps", "5", "-o", output);
    await assertShowsRunner(decode(Deno.readFileSync(output)), FILM);
  });

  Deno.test(
    `without the canvas package, ${name} says what to install and still writes SVG`,
    { ignore },
    () => {
      using folder = folderWithScene();
      const kit = join(folder.path, "node_modules/stk-kit");
      for (const name of ["dist", "package.json"]) {
        cpSync(join(ROOT, name), join(kit, name), { recursive: true });
      }
      writeFileSync(join(folder.path, "package.json"), "{}");
      const render = (file) =>
        attempt(folder.path, ...runtime, join(kit, "dist/cli.js"), "render", "run.scene.json", "-o", file);
      const { ok, output } = render("run.png");
      assert.match(output, /^run.scene.json: error: .*npm install -D @napi-rs\/canvas.*\n$/);
      assert.deepEqual([ok, existsSync(join(folder.path, "run.png")), render("run.svg").ok], [
        false,
        false,
        true,
      ]);
    },
  );
}
