// Share links, from the button that makes one to the pages that open it.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { readShareLink } from "../../../demo/scripts/share-link.ts";
import { serve } from "../../../scripts/serve.ts";
import { demoSite, listenFor } from "../../support/demo-site.js";
import { jsonOf, textOf } from "../../support/format-samples.js";
import { fragmentOf, sceneOf } from "../../support/share-links.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const linkTo = (page, scene) => page + fragmentOf(JSON.stringify(scene));
const ada = (more) => ({ id: "ada", type: "actor", x: 0, y: 0, ...more });

describe("a share link", () => {
  const site = demoSite();
  const sceneOnStage = () => site.until(() => document.querySelector("stk-stage")?.scene);
  const notice = () => site.until(() => document.querySelector("#notice").textContent);

  async function share() {
    await site.page.getByRole("button", { name: "Share", exact: true }).click();
    await site.page.getByText("The link is copied.").waitFor();
    return site.page.evaluate(() => navigator.clipboard.readText());
  }

  for (const path of ["director.html", "playground.html?example=tumble"]) {
    it(`carries the scene of ${path} to another browser, and on to the tools`, async () => {
      await site.open(path, CLIPBOARD);
      const scene = await sceneOnStage();
      const page = await site.open(await share());
      assert.deepEqual(await sceneOnStage(), scene);
      await site.until(() => document.querySelector("stk-stage").time > 0);
      for (
        const [name, tool] of [["See its source", /playground/], ["Change it in the director", /director/]]
      ) {
        await page.getByRole("link", { name }).click();
        await page.waitForURL(tool);
        assert.deepEqual(await sceneOnStage(), scene);
        await page.goBack();
      }
    });
  }

  it("plays the stored sample", async () => {
    await site.open(`watch.html${textOf("test/fixtures/stored/share-link-1.txt").trim()}`);
    assert.deepEqual(await sceneOnStage(), jsonOf("test/fixtures/stored/share-link-1.scene.json"));
    await site.page.locator("stk-stage").getByText("Grüße, 世界 👋").waitFor();
  });

  it("carries the playground's text, styles, attributes and second stage, as in the stored sample", async () => {
    const markup = textOf("test/fixtures/stored/share-link-2.markup.txt");
    const page = await site.open("playground.html", CLIPBOARD);
    await page.getByLabel("Markup").fill(markup);
    const link = await share();
    assert.match(await page.locator("#share-note").textContent(), /holds all your markup/);
    assert.deepEqual(await readShareLink(new URL(link).hash), { markup });

    await page.goto(`${site.url}director.html${textOf("test/fixtures/stored/share-link-2.txt").trim()}`);
    await page.getByRole("heading", { name: "Tea time" }).waitFor();
    await page.locator("p > #tea").waitFor();
    await site.loaded();
    const stages = await page.locator("stk-stage").evaluateAll((stages) =>
      stages.map((
        { loop, speed, scene, style },
      ) => [loop, speed, scene.objects[0].id, style.getPropertyValue("--stk-ink")])
    );
    assert.deepEqual(stages, [[true, 2, "ada", "tomato"], [false, 1, "door", ""]]);
    await page.getByText("Grüße, 世界 👋 & tea").waitFor();
    await page.getByRole("link", { name: "See its source" }).click();
    assert.equal(await site.until(() => document.querySelector("textarea")?.value), markup);
  });

  it("carries a story to a page that plays it and shows its comic, and on to the tools", async () => {
    const story = textOf("test/fixtures/stored/share-link-3.story.txt");
    const page = await site.open("playground.html", CLIPBOARD);
    await page.getByLabel("Story").fill(story);
    await page.goto(await share());
    await page.locator("stk-comic").getByText("Grüße, 世界 👋").waitFor();
    const scene = await sceneOnStage();
    await page.getByRole("link", { name: "See its source" }).click();
    assert.equal(await site.until(() => document.querySelector("textarea")?.value), story);
    await page.getByRole("button", { name: "Open in the director" }).click();
    await page.waitForURL(/director/);
    assert.deepEqual(await sceneOnStage(), scene);
  });

  it("finds the figures of a scene's file beside that file", async () => {
    const page = await site.open("playground.html", CLIPBOARD);
    await page.getByLabel("Markup").fill(
      '<stk-stage src="stickmen/bowling.scene.json" controls></stk-stage>',
    );
    await page.goto(await share());
    await page.getByRole("link", { name: "Change it in the director" }).click();
    await page.waitForURL(/director/);
    const figures = ({ objects }) => objects.flatMap(({ figure }) => figure ?? []);
    const expected = figures(jsonOf("stickmen/bowling.scene.json")).map((name) => `stickmen/${name}`);
    assert.ok(expected.length);
    assert.deepEqual(figures(await sceneOnStage()), expected);
  });

  it("names the markup that it leaves out, and a link made by hand gets no further", async () => {
    const arrivals = [];
    await using other = serve(({ url }) => (arrivals.push(url), new Response()));
    const scene = JSON.stringify(sceneOf(ada({ figure: `${other.url}/figure.stk` })));
    const story = `cast: Ada (${other.url}/a.stk)\nAda: Hi`;
    const cases = [
      [`<stk-comic story="${story}"></stk-comic>`, "a story that names", "<stk-comic></stk-comic>"],
      [
        `<stk-stage><script type="text/stk">${story}</script></stk-stage>`,
        "a story that names",
        "<stk-stage></stk-stage>",
      ],
      [`<stk-tour-step href="${other.url}"></stk-tour-step>`, "href on", "<stk-tour-step></stk-tour-step>"],
      ["<script>ran = 1</script>", "<script>", ""],
      ['<p onclick="ran = 1" id="a">a</p>', "onclick on <p>", '<p id="a">a</p>'],
      ['<a href="javascript:ran = 1">a</a>', "href on <a>", "<a>a</a>"],
      [`<img src="${other.url}/a" onerror="ran = 1">`, "src on <img>", "<img>"],
      [`<video poster="${other.url}/a">a</video>`, "<video>", "a"],
      [`<svg><image href="${other.url}/a"/></svg>`, "<svg>", ""],
      [`<style>@import "${other.url}/a"</style>`, "<style>", ""],
      [
        `<b STYLE = "color: red; background: url(${other.url}/a)">a</b>`,
        "the style",
        '<b style="color: red">a</b>',
      ],
      [`<b style="--stk-paper: \\75rl(${other.url}/a)">a</b>`, "the style", "<b>a</b>"],
      ['<b style="position: fixed">a</b>', "the style", "<b>a</b>"],
      [`<stk-rig src="${other.url.slice(5)}/a.stk"></stk-rig>`, "src on <stk-rig>", "<stk-rig></stk-rig>"],
      [`<stk-rig fig_ure="${other.url}/a"></stk-rig>`, "fig_ure on", "<stk-rig></stk-rig>"],
      [`<stk-stage theme="${other.url}/a" persist="a"></stk-stage>`, "persist on", "<stk-stage></stk-stage>"],
      [
        `<stk-stage><script type="application/json">${scene}</script></stk-stage>`,
        "another site",
        "<stk-stage></stk-stage>",
      ],
    ];
    const page = await site.open("playground.html", { ...CLIPBOARD, bypassCSP: true });
    for (const [index, [markup, named, kept]] of cases.entries()) {
      await page.evaluate((hash) => location.hash = hash, fragmentOf(`<i>${index}</i>${markup}`, 2));
      await site.until((start) => document.querySelector("textarea").value.startsWith(start), `<i>${index}<`);
      assert.equal(await page.getByLabel("Markup").inputValue(), `<i>${index}</i>${kept}`);
      assert.ok((await notice()).includes(named), named);
    }
    for (const text of [story, scene]) {
      await page.evaluate((hash) => location.hash = hash, fragmentOf(text, 2));
      await site.until((markup) => document.querySelector("textarea").value === markup, `<p>${text}</p>`);
    }
    await page.getByLabel("Markup").fill('<a href="gallery.html">Hi</a><video></video><stk-rig></stk-rig>');
    await share();
    assert.match(await page.locator("#share-note").textContent(), /leaves out href on <a>, <video>\./);
    await page.goto(`${site.url}watch.html${fragmentOf(cases.map(([markup]) => markup).join(""), 2)}`);
    assert.match(await notice(), /may not use .*<script>/);
    await site.loaded();
    await page.locator("#a").click();
    assert.deepEqual([arrivals, await page.evaluate(() => globalThis.ran)], [[], undefined]);
  });

  it("leaves the reader's own scene in the director as it was", async () => {
    const page = await site.open("director.html", { prepare: listenFor("change") });
    const starter = await sceneOnStage();
    const addStickman = async () => {
      await page.getByRole("button", { name: /^Stickman/ }).click();
      await page.locator("stk-stage").click({ position: { x: 200, y: 300 } });
      return site.until(() => heard.at(-1)?.detail.scene);
    };
    const own = await addStickman();
    assert.equal(own.objects.length, starter.objects.length + 1);
    await page.goto(linkTo(`${site.url}director.html?shared`, sceneOf(ada())));
    await sceneOnStage();
    assert.equal((await addStickman()).objects.length, 2);
    await page.getByRole("link", { name: "Your own scene" }).click();
    await page.waitForURL(/director\.html$/);
    assert.deepEqual(await sceneOnStage(), own);
  });

  it("says what is wrong with it, and then opens a good one", async () => {
    const good = linkTo("watch.html", sceneOf(ada()));
    const faults = [
      ["watch.html", /holds no scene/],
      [good.slice(0, -10), /cut off/],
      [`${good.slice(0, -10)}AAAAAAAAAA`, /damaged/],
      [linkTo("watch.html", sceneOf(ada({ x: "far" }))), /objects\[0\]\.x/],
      [`watch.html${fragmentOf(" ".repeat(17 * 2 ** 20))}`, /16 MB/],
    ];
    for (const [link, message] of faults) {
      await site.open(link);
      assert.match(await notice(), message);
    }
    await site.page.goto(site.url + good);
    assert.deepEqual(await sceneOnStage(), sceneOf(ada()));
    assert.equal(await site.page.locator("#notice").textContent(), "");
  });

  it("fetches nothing from another host, even without the site's policy, and keeps its text as text", async () => {
    const arrivals = [];
    await using other = serve(({ url }) => (arrivals.push(url), new Response()));
    const strays = [];
    const options = {
      bypassCSP: true,
      prepare: (page) =>
        page.on("request", (request) => request.url().startsWith(site.url) || strays.push(request.url())),
    };
    const picture = `<img src="${other.url}/picture">`;
    const paint = `url(${other.url}/paint)`;
    for (const path of ["watch.html", "playground.html", "director.html"]) {
      await site.open(linkTo(path, sceneOf(ada({ figure: `${other.url}/figure.stk` }))), options);
      assert.match(await notice(), /objects\[0\]\.figure: a shared scene may use only/);
      const sign = { id: "sign", type: "prop", kind: "sign", x: 900, y: -300, text: picture, color: paint };
      const scene = { ...sceneOf(ada({ say: picture, color: paint }), sign), title: picture };
      const page = await site.open(linkTo(path, scene), options);
      await page.locator("stk-stage [part~=bubble]", { hasText: picture }).waitFor();
    }
    assert.deepEqual([...strays, ...arrivals], []);

    // Both watchers do see a request that is made.
    await site.page.evaluate((url) => fetch(url, { mode: "no-cors" }), other.url);
    assert.deepEqual([strays, arrivals], [[`${other.url}/`], [`${other.url}/`]]);
  });
});
