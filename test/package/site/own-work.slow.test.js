// A visitor's own work: drafts in the playground, and embeds pasted beside the downloaded kit.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { unzipSync } from "fflate";
import { responseFor, serve } from "../../../scripts/serve.ts";
import { demoSite } from "../../support/demo-site.js";
import { fragmentOf, sceneOf } from "../../support/share-links.js";

describe("a visitor's own work", () => {
  const site = demoSite();
  const CALM = { reducedMotion: "reduce" };
  const MINE = '<stk-rig say="Mine"></stk-rig>';

  it("is kept in the playground through keystrokes in an example, a scene and a link, and by two tabs", async () => {
    const page = await site.open("playground.html", CALM);
    const [field, menu] = [page.getByLabel("Markup"), page.getByLabel("Example")];
    const text = () => site.until(() => document.querySelector("textarea").value);
    await text();
    await field.fill(MINE);
    const changed = [];
    for (
      const address of ["?example=hello", "?example=bowling", `?link${fragmentOf(JSON.stringify(sceneOf()))}`]
    ) {
      await page.goto(`${site.url}playground.html${address}`);
      await text();
      await field.press("Control+End");
      await page.keyboard.type("  ");
      changed.unshift(await text());
    }
    await page.reload();
    assert.equal(await text(), changed[0]);
    const recent = () =>
      page.locator("#recent option").evaluateAll((list) => list.map((one) => one.dataset.markup));
    assert.deepEqual(await recent(), changed);
    assert.match(await page.locator("#recent option").nth(1).textContent(), /^Bowling, changed/);
    await menu.selectOption("Your draft");
    assert.equal(await text(), MINE);

    const tab = await page.context().newPage();
    await tab.goto(`${site.url}playground.html`);
    await tab.locator("#result").getByText("Mine").waitFor();
    await tab.getByLabel("Markup").fill("From the other tab");
    await site.until(() => localStorage.getItem("stk-kit-site:playground") === "From the other tab");
    await field.fill("From this tab");
    assert.deepEqual(await recent(), ["From the other tab", ...changed]);
  });

  it("plays on another origin, from each tool's embed and the download that its message offers", async () => {
    const page = await site.open("editor.html", {
      ...CALM,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const embeds = [];
    async function copied(folders) {
      const message = page.getByText(`Put the kit's ${folders} next to that page`);
      await message.waitFor();
      embeds.push(await page.evaluate(() => navigator.clipboard.readText()));
      return message;
    }
    await site.loaded();
    await page.locator("stk-editor").evaluate((editor) => (editor.src = "stickmen/cat.stk", editor.ready));
    await page.locator("[data-command=main-menu]").click();
    await page.getByText("Copy embed").click();
    await copied("dist folder");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download the kit" }).click(),
    ]);
    const files = unzipSync(readFileSync(await download.path()));

    await page.goto(`${site.url}director.html`);
    await page.locator("[data-command=main-menu]:visible").click();
    await page.getByText("Copy embed").click();
    await copied("dist folder");
    await page.goto(`${site.url}playground.html?example=bowling`);
    await site.until(() => document.querySelector("textarea").value);
    await page.getByText("Copy embed").click();
    await copied("dist and stickmen folders");

    assert.match(embeds[0], /<stk-rig character="cat"[^>]*><\/stk-rig>/);
    embeds.forEach((embed, index) => files[`${index}.html`] = `<!doctype html><body>${embed}`);
    await using blog = serve(({ url }) => {
      const name = new URL(url).pathname.replace("/blog/", "");
      return name in files ? responseFor(name, files[name]) : new Response(null, { status: 204 });
    });
    const origins = new Set();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    for (const name of ["hello", 0, 1, 2]) {
      await page.goto(`${blog.url}/blog/${name}.html`);
      await site.loaded();
      await site.until(() => {
        const canvas = document.querySelector("stk-stage, stk-rig").shadowRoot.querySelector("canvas");
        const copy = new OffscreenCanvas(100, 100).getContext("2d");
        if (canvas?.width) copy.drawImage(canvas, 0, 0, 100, 100);
        return copy.getImageData(0, 0, 100, 100).data.some(Boolean);
      });
    }
    assert.deepEqual([...origins], [blog.url]);
  });
});
