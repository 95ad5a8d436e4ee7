// dist/stk.standalone.js, in a page that is opened from disk.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CHARACTERS } from "../../src/format/characters.ts";
import { complaintsOf } from "../support/built-site.js";
import { launchChromium } from "../support/chromium.js";
import { scratchFolder } from "../support/installed-kit.js";

const SCRIPT = `<script src="stk.standalone.js"></script>`;
/** It lets promises run while the parser is in the middle of an element. */
const PAUSE = `<script>0</script>`;
const LISTEN = `<script>
  globalThis.heard = [];
  for (const name of ["stk-error", "stk-warning"]) addEventListener(name, ({ detail }) => heard.push(detail.message));
</script>`;

const FIRST_HALF = `
  <stk-stage id="stage" speed="10"><stk-rig name="ada" x="-500"></stk-rig>${PAUSE}
    <stk-prop name="ball" kind="ball" x="900" y="-600"></stk-prop>
    <stk-script><stk-action actor="ada" type="gesture" name="late"></stk-action>${PAUSE}
      <stk-action actor="ada" type="ragdoll"></stk-action></stk-script></stk-stage>
  <p><stk-rig id="inline" gesture="late"></stk-rig>${PAUSE}</p>`;
const SECOND_HALF = `
  <stk-move name="late">${PAUSE}<stk-key at="0.2" left-hand="head"></stk-key></stk-move>
  <p id="cast">${CHARACTERS.map((name) => `<stk-rig character="${name}"></stk-rig>`).join("")}</p>
  <stk-timestamp-badge for="stage"></stk-timestamp-badge>`;
const PLAY =
  `<script>stage.play(); globalThis.ended = new Promise((end) => stage.addEventListener("stk-ended", end))</script>`;

Deno.test("stk.standalone.js from file:", async (test) => {
  await using browser = await launchChromium();
  using folder = scratchFolder();
  copyFileSync("dist/stk.standalone.js", join(folder.path, "stk.standalone.js"));

  async function open(markup) {
    const path = join(folder.path, "page.html");
    writeFileSync(path, `<!doctype html><meta charset="windows-1252">${LISTEN}${markup}`);
    const page = await browser.newPage();
    const complaints = complaintsOf(page);
    await page.goto(pathToFileURL(path).href);
    return Object.assign(page, { complaints });
  }

  const PLACES = {
    "in the head": SCRIPT + FIRST_HALF + PLAY + SECOND_HALF,
    "in the middle": FIRST_HALF + SCRIPT + PLAY + SECOND_HALF,
    "at the end, twice": FIRST_HALF + SECOND_HALF + SCRIPT + SCRIPT + PLAY,
  };
  for (const [place, markup] of Object.entries(PLACES)) {
    await test.step(`plays a scene with physics, a move and every character, ${place}`, async () => {
      await using page = await open(markup);
      const seen = await page.evaluate(async () => {
        const rigs = [...cast.children];
        await Promise.all([ended, inline.ready, ...rigs.map(({ ready }) => ready)]);
        return {
          heard,
          hasFallen: stage.snapshot().objects.ball.y > -600,
          steps: stage.scene.script.length,
          figures: new Set(rigs.map(({ figure }) => JSON.stringify(figure))).size,
          clock: document.querySelector("stk-timestamp-badge").shadowRoot.textContent.trim()[0],
        };
      });
      assert.deepEqual(seen, {
        heard: [],
        hasFallen: true,
        steps: 2,
        figures: CHARACTERS.length,
        clock: "⏱",
      });
      assert.deepEqual(page.complaints, []);
    });
  }

  await test.step("reads a story, draws a comic and leads a tour to an element that comes later", async () => {
    const story = `<script type="text/stk">Ada: Hello\nBob: Hi</script>`;
    await using page = await open(
      `${SCRIPT}<stk-stage id="stage">${story}</stk-stage><stk-comic>${story}</stk-comic>
      <stk-tour autoplay character="cat">${PAUSE}<stk-tour-step selector="#save">Save here</stk-tour-step></stk-tour>
      ${PAUSE}<button id="save">Save</button>`,
    );
    await page.locator("stk-comic [part~=bubble]", { hasText: "Hello" }).waitFor();
    await page.getByText("Save here").filter({ visible: true }).waitFor();
    assert.deepEqual(await page.evaluate(() => stage.ready.then(() => [stage.scene.script.length, heard])), [
      2,
      [],
    ]);
  });

  await test.step("has every tag and export, the editor, the director and export()", async () => {
    const { declarations } = JSON.parse(readFileSync("dist/custom-elements.json", "utf8")).modules[0];
    const tags = declarations.map(({ tagName }) => tagName);
    await using page = await open(
      `${SCRIPT}<stk-editor id="editor"></stk-editor><stk-stage id="stage" editable>`,
    );
    const seen = await page.evaluate(async (tags) => {
      await editor.ready;
      const { type } = await stage.export("png");
      return [tags.filter((tag) => !customElements.get(tag)), typeof StkKit.setStrings, type, heard];
    }, tags);
    assert.deepEqual(seen, [[], "function", "image/png", []]);
    await page.getByRole("button", { name: "Add a stickman" }).waitFor();
    assert.deepEqual(page.complaints, []);
  });

  await test.step("lays out alike in a browser with no custom states, URL.canParse or Intl.Segmenter", async () => {
    const OLD = `<script>
      const { supports } = CSS;
      CSS.supports = (...query) => !query[0].includes(":state") && supports(...query);
      delete ElementInternals.prototype.states;
      delete URL.canParse;
      delete Intl.Segmenter;
    </script>`;
    const story =
      "Ada: 你好，今天的天气真的非常好，我们一起去公园散步吧。\nBob: A line that is long enough to be wrapped.";
    const sizes = [];
    for (const prelude of ["", OLD]) {
      await using page = await open(
        `${prelude}${SCRIPT}<stk-rig></stk-rig><p>In a <stk-rig></stk-rig> line</p>
        <stk-stage><stk-rig></stk-rig></stk-stage><stk-comic id="comic"></stk-comic>`,
      );
      sizes.push(
        await page.evaluate(async (story) => {
          comic.story = story;
          const elements = [...document.querySelectorAll("stk-rig, stk-stage, stk-comic")];
          await Promise.all(elements.map(({ ready }) => ready));
          return [heard, ...elements.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight])];
        }, story),
      );
      assert.deepEqual(page.complaints, []);
    }
    assert.deepEqual(sizes[0].slice(0, 3), [[], [192, 192], [18, 24]]);
    assert.deepEqual(sizes[1], sizes[0]);
  });

  await test.step("names a misspelt tag that comes after it, and says why a file cannot be read", async () => {
    await using page = await open(`${SCRIPT}<stk-rgi></stk-rgi><stk-rig src="cat.stk"></stk-rig>`);
    await page.waitForFunction(() => heard.length === 2);
    const messages = (await page.evaluate(() => heard)).join("\n");
    assert.match(messages, /stk-rgi.*stk-rig/);
    assert.match(messages, /cat\.stk.*from disk/);
  });
});
