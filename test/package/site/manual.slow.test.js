// Runs every example in the README and docs/. A block's language says how; a `text` block is not an example.

import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { elementReference, REFERENCE_FILE } from "../../../scripts/reference.ts";
import { examplePage, isMarkup } from "../../../scripts/site/live-examples.ts";
import { manualPaths, readPage } from "../../../scripts/site/markdown.ts";
import { demoSite, listenFor } from "../../support/demo-site.js";
import { attempt, hasInk, scratchFolder } from "../../support/installed-kit.js";
import { ROOT } from "../../support/root.js";

const { tasks } = JSON.parse(readFileSync("deno.json", "utf8"));
const STK = `"${Deno.execPath()}" run -A "${join(ROOT, "dist/cli.js")}"`;

/** A folder as a reader would have it: the kit's files beside them, and the package installed. */
function readersFolder() {
  const folder = scratchFolder();
  const path = join(folder.path, "kit");
  for (const name of ["dist", "stickmen", "docs/images"]) cpSync(name, join(path, name), { recursive: true });
  mkdirSync(join(path, "node_modules"));
  symlinkSync(ROOT, join(path, "node_modules/stk-kit"), "junction");
  writeFileSync(join(path, "package.json"), '{ "type": "module" }');
  return { ...folder, path };
}

function assertQuiet(folder, program, ...args) {
  const { ok, stdout, output } = attempt(folder, program, ...args);
  assert.ok(ok, output);
  assert.doesNotMatch(output.slice(stdout.length), /warning|error/i);
}

/** Tasks, tests and installs are run by the suites themselves; here only what they name must exist. */
function runCommands({ code }) {
  using folder = readersFolder();
  for (const line of code.replaceAll("\\\n", " ").split("\n").filter((line) => /^[^#]/.test(line))) {
    const command = line.replace(/^(\w+=\S+ )+|^npx (?=stk )/, "");
    if (/^(stk|mkdir|cp) /.test(command)) {
      assertQuiet(folder.path, "sh", "-c", `stk() { ${STK} "$@"; }; ${command}`);
    } else {
      assert.match(command, /^(deno|npm|cd) /, "There is no way to check this command.");
      const task = /^deno task (\S+)/.exec(command)?.[1];
      assert.ok(!task || task in tasks, command);
      for (const path of command.match(/(?<= )(test|scripts|src|demo)\/\S+/g) ?? []) {
        assert.ok(existsSync(path), path);
      }
    }
  }
}

function runWithoutPage({ code }) {
  using folder = readersFolder();
  writeFileSync(join(folder.path, "example.js"), code);
  assertQuiet(folder.path, Deno.execPath(), "run", "-A", "example.js");
}

async function readData({ code }) {
  const { readFigure, readScene } = await import("../../../dist/core.js");
  const read = "body_parts" in JSON.parse(code) ? readFigure : readScene;
  assert.deepEqual((await read(code)).warnings, []);
}

/** In the page. Gives the selectors that match nothing. */
function unmatchedSelectors() {
  const selectors = ["selector", "platforms", "look-at", "on"].flatMap((name) =>
    [...document.querySelectorAll(`[${name}]:not([until=signal])`)].map((tag) => tag.getAttribute(name))
  );
  return selectors.filter((selector) =>
    !["pointer", "caret"].includes(selector) && !document.querySelector(selector)
  );
}

/** In the page. Gives the declarations that the browser would drop. */
function unknownDeclarations(css) {
  return [...css.matchAll(/([\w-]+): ([^;{}]+);/g)]
    .filter(([, name, value]) => !CSS.supports(name, value)).map(([declaration]) => declaration);
}

describe("the manual", () => {
  const site = demoSite("/");

  /** `script` is a module that goes on from the markup. */
  async function runInPage(block, script) {
    const address = `manual/examples/${block.name}.html`;
    writeFileSync(join(site.folder, address), examplePage(block));
    const page = await site.open(address, { prepare: listenFor("warning", "error") });
    await site.loaded();
    assert.equal(
      await page.locator("pre").filter({ hasText: "<stk-" }).count(),
      0,
      "Markdown made tags into code",
    );
    if (script) {
      writeFileSync(join(site.folder, "example.js"), script);
      await page.evaluate(async () => void await import("/example.js"));
    }
    assert.deepEqual(await page.evaluate(unmatchedSelectors), []);
    for (const element of await page.locator("stk-stage, stk-rig:not(stk-stage *, stk-editor *)").all()) {
      await element.evaluate((element) => element.scrollIntoView());
      const canvas = element.locator("canvas").first();
      for (let frame = 0; !await hasInk(canvas); frame++) {
        assert.ok(frame < 600, "It drew nothing.");
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
    }
    await page.evaluate(async () => {
      for (const button of document.querySelectorAll("button:not(form *)")) button.click();
      for (const stage of document.querySelectorAll("stk-stage:not([scroll-driven])")) await stage.seek(20);
    });
    await site.loaded();
    assert.deepEqual(await page.evaluate(() => heard.map(({ detail }) => detail.message)), []);
  }

  function runnerOf(block, earlier) {
    const markup = earlier.findLast(isMarkup) ?? { name: block.name, language: "html", code: "" };
    if (isMarkup(block)) return () => runInPage(block);
    switch (block.language) {
      case "sh":
        return () => runCommands(block);
      case "json":
        return () => readData(block);
      case "js":
        return block.code.includes('"stk-kit/core"')
          ? () => runWithoutPage(block)
          : () => runInPage(markup, block.code);
      case "css":
        return async () => {
          await runInPage({ ...markup, code: `<style>${block.code}</style>\n\n${markup.code}` });
          assert.deepEqual(await site.page.evaluate(unknownDeclarations, block.code), []);
        };
      default:
        return () => assert.fail(`There is no way to run a block of "${block.language}".`);
    }
  }

  for (const { path, blocks } of manualPaths().map((path) => readPage(path))) {
    // test/frameworks builds these components, each in its framework.
    const isComponent = ({ language }) => path === "docs/frameworks.md" && language !== "sh";
    for (const [index, block] of blocks.entries()) {
      if (block.language === "text" || isComponent(block)) continue;
      it(`runs example ${block.name} (${block.language})`, runnerOf(block, blocks.slice(0, index)));
    }
  }

  it("has the element reference of this build", async () => {
    const isCurrent = readFileSync(REFERENCE_FILE, "utf8").replaceAll("\r", "") === await elementReference();
    assert.ok(isCurrent, `${REFERENCE_FILE} is out of date. Run \`deno task surface\`.`);
  });

  it("shows an example running under its code, and runs it again", async () => {
    const page = await site.open("manual/getting-started.html");
    const result = page.locator(".result").first();
    await result.scrollIntoViewIfNeeded();
    const bubble = result.frameLocator("iframe").getByText("Hello!");
    await bubble.waitFor();
    await Promise.all([
      page.waitForEvent("framenavigated", (frame) => frame.url().endsWith("started-2.html")),
      result.getByRole("button").click(),
    ]);
    await bubble.waitFor();
  });
});
