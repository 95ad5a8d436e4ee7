// The site's pages, with real input.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { demoSite, listenFor } from "../../support/demo-site.js";

const PAGES = [
  ...readdirSync("demo").filter((name) => name.endsWith(".html")),
  "manual/getting-started.html",
];
const LOOKS = [
  { colorScheme: "light", viewport: { width: 1280, height: 800 } },
  { colorScheme: "dark", viewport: { width: 360, height: 740 } },
];

describe("the site", () => {
  const site = demoSite();
  const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };

  it("links only to files and anchors that it has", () => {
    const pages = readdirSync(site.folder, { recursive: true })
      .filter((path) => path.endsWith(".html") && !path.includes("examples"));
    assert.ok(pages.length > PAGES.length);
    const broken = pages.flatMap((path) => {
      const file = join(site.folder, path);
      const links = readFileSync(file, "utf8").matchAll(
        /<(?:a|img|link|script|iframe)\b[^>]*?\s(?:href|src)="(?!\w+:)(.*?)"/g,
      );
      return [...links].filter(([, address]) => {
        const url = new URL(address, pathToFileURL(file));
        const target = fileURLToPath(url).replace(/\/$/, "/index.html");
        return !existsSync(target) ||
          url.hash && !readFileSync(target, "utf8").includes(`id="${url.hash.slice(1)}"`);
      }).map(([, address]) => `${path}: ${address}`);
    });
    assert.equal(broken.join("\n"), "");
  });

  for (const path of PAGES) {
    it(`shows ${path} quietly, within the window, and with nothing for axe to find`, async () => {
      for (const look of LOOKS) {
        const page = await site.open(path, {
          ...look,
          reducedMotion: "reduce",
          prepare: listenFor("warning", "error"),
        });
        await page.locator("stk-rig, stk-stage, stk-editor, stk-callout canvas, iframe, #notice p").first()
          .waitFor();
        await site.loaded();
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), look.viewport.width);
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() =>
          globalThis.axe.run({ iframes: false, preload: false })
        );
        assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`), []);
        assert.deepEqual(await page.evaluate(() => heard.map(({ detail }) => detail.message)), []);
      }
    });
  }

  it("circles a word and topples the tower in the first five seconds, then obeys its buttons", async () => {
    const page = await site.open("index.html");
    await site.loaded();
    await page.locator("#troupe").evaluate((stage) => stage.seek(5));
    await page.locator("[data-stk-mark] path").first().waitFor();
    assert.ok(await page.evaluate(() => troupe.snapshot().objects.crate3.y > -500));
    // With the focus, this button lies over the cat; a click goes through it to the picture.
    const cat = page.getByRole("button", { name: "cat", exact: true });
    await cat.focus();
    await cat.click({ force: true });
    await page.getByText("Purr.").waitFor();
    await page.getByRole("button", { name: "Earthquake!" }).click();
    await site.until(() => troupe.snapshot().objects.wizard.state === "ragdoll");
  });

  it("writes the tag that the landing page's form describes, and copies it", async () => {
    const page = await site.open("index.html", clipboard);
    await page.getByLabel("Who").selectOption("Cat");
    await page.getByLabel("Says").fill('<b> & "b"');
    await page.locator("#builder stk-rig").getByText('<b> & "b"').waitFor();
    await page.locator("#builder .copy").click();
    await page.getByText("Copied").waitFor();
    assert.equal(
      await page.evaluate(() => navigator.clipboard.readText()),
      '<stk-rig src="stickmen/cat.stk" gesture="wave" say="<b> &amp; &quot;b&quot;"></stk-rig>',
    );
  });

  it("runs each of the playground's examples with no problem", async () => {
    const page = await site.open("playground.html");
    const names = await page.locator("optgroup option").evaluateAll((list) => list.map(({ value }) => value));
    assert.ok(names.includes("hello") && names.includes("tumble"));
    for (const name of names) {
      await page.getByLabel("Example").selectOption(name);
      await site.until(() => !document.querySelector(".loading") || problems.textContent);
      assert.equal(await page.locator("#problems").textContent(), "", name);
    }
  });

  it("ties a mistake in the playground to its line, and keeps the last result and the draft", async () => {
    const page = await site.open("playground.html");
    const field = page.getByLabel("Markup");
    const markup = (x) => `<stk-stage>\n<stk-rig name="ada" say="Mine" x="${x}"></stk-rig>\n</stk-stage>`;
    const bubble = page.locator("#result > :not(.loading)").getByText("Mine");
    await field.fill(markup(0));
    await bubble.waitFor();
    await field.fill(markup("far"));
    await page.getByRole("button", { name: "Line 2" }).click();
    assert.equal(await field.evaluate((at) => at.value.slice(at.selectionStart, at.selectionEnd)), 'x="far"');
    assert.match(await page.locator("#problems").textContent(), /expected a finite number/);
    assert.ok(await bubble.isVisible());
    await page.reload();
    await page.getByRole("button", { name: "Line 2" }).waitFor();
    assert.equal(await field.inputValue(), markup("far"));
  });

  it("opens the playground on a story, follows typing, ties a mistake to its word, and exports the comic", async () => {
    const page = await site.open("playground.html");
    const [field, comic] = [page.getByLabel("Story"), page.locator("#result > :not(.loading) stk-comic")];
    await comic.getByText("You ate my lunch?!").waitFor();
    await page.locator("#cheat-sheet").getByText("shakes hands with Bob").waitFor();
    await field.fill("title: A test\nAda: Mine\nAda jumsp");
    await page.getByRole("button", { name: "Line 3" }).click();
    assert.equal(await field.evaluate((at) => at.value.slice(at.selectionStart, at.selectionEnd)), "jumsp");
    assert.match(await page.locator("#problems li").textContent(), /did you mean "jumps"/);
    await page.keyboard.type("jumps");
    await comic.getByText("Mine").waitFor();
    await page.getByRole("button", { name: "Export" }).click();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "SVG" }).click(),
    ]);
    assert.equal(file.suggestedFilename(), "a-test-comic.svg");
    assert.match(await Deno.readTextFile(await file.path()), /^<svg[^]*Mine/m);
  });

  it("runs no script that is typed in the playground", async () => {
    const page = await site.open("playground.html");
    await page.getByLabel("Markup").fill('<script>ran = 1</script><button onclick="ran = 1">Press</button>');
    await page.getByRole("button", { name: "Press" }).click();
    assert.match(await page.locator("#problems").textContent(), /leaves out <script>.*leaves out onclick/);
    assert.equal(await page.evaluate(() => globalThis.ran), undefined);
  });

  it("walks a fresh drawing on stage, and still has it in the editor", async () => {
    const page = await site.open("editor.html");
    await site.loaded();
    const figure = () => page.locator("stk-editor").evaluate((editor) => editor.figure);
    const before = await figure();
    const { x, y, width, height } = await page.locator("stk-editor [part~=canvas]").first().boundingBox();
    await page.mouse.move(x + width / 2 - 20, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 20, y + height / 2 + 30, { steps: 5 });
    await page.mouse.up();
    const drawn = await figure();
    assert.notDeepEqual(drawn, before);

    await page.getByRole("button", { name: "Use on stage" }).click();
    await page.waitForURL(/director/);
    await site.until(() => document.querySelector("stk-stage")?.snapshot()?.objects.star.x === 0);
    assert.deepEqual(await page.locator("stk-stage").evaluate((stage) => stage.scene.figures.mine), drawn);
    await page.getByRole("link", { name: "Editor" }).click();
    await page.waitForURL(/editor/);
    await site.loaded();
    assert.deepEqual(await figure(), drawn);
  });

  it("shows a dragged pose on the test bench as a tag, and says why a file is no figure", async () => {
    const page = await site.open("bench.html");
    await site.loaded();
    await page.locator("[part~=right_hand]").hover();
    await page.mouse.down();
    await page.mouse.move(600, 250, { steps: 4 });
    await page.mouse.up();
    await page.locator("#pose", { hasText: /right-hand="\d+ -\d+"/ }).waitFor();
    await page.locator("#file").setInputFiles({
      name: "mine.stk",
      mimeType: "text/plain",
      buffer: Buffer.from("{"),
    });
    await page.locator("#notice", { hasText: /^mine\.stk: line 1/ }).waitFor();
    const [menu, notice] = [page.locator("[name=src]"), page.locator("#notice")];
    await menu.selectOption("stickmen/cat.stk");
    assert.deepEqual([await notice.textContent(), await page.locator("#file").inputValue()], ["", ""]);
    await page.locator("#file").setInputFiles("stickmen/robot.stk");
    await menu.locator(":checked", { hasText: "robot.stk" }).waitFor({ state: "attached" });
    await menu.selectOption("stickmen/cat.stk");
    assert.doesNotMatch(await menu.textContent(), /robot\.stk/);
  });
});
