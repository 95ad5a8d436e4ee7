// Pages and programs depend on these names, so none may come or go by accident.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { listSurface, SURFACE_FILE } from "../../scripts/surface.ts";
import { serveBuilt } from "../support/built-site.js";
import { launchChromium } from "../support/chromium.js";
import { sourceFiles } from "../support/source-files.js";

const surface = await listSurface();
const listed = (prefix) =>
  surface.filter((line) => line.startsWith(prefix)).map((line) => line.slice(prefix.length));
const without = (names, others) => names.filter((name) => !others.includes(name));

Deno.test("the public surface is the one on record", () => {
  const recorded = readFileSync(SURFACE_FILE, "utf8").trim().split(/\r?\n/);
  const changes = [
    ...without(recorded, surface).map((name) => `removed: ${name}`),
    ...without(surface, recorded).map((name) => `added: ${name}`),
  ];
  assert.ok(!changes.length, `${changes.join("\n")}\nIf this is meant, run \`deno task surface\`.`);
});

Deno.test("each entry exports the values that its types declare", async () => {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const [path, { default: file }] of Object.entries(exports).filter(([, target]) => target.default)) {
    const names = Object.keys(await import(new URL(`../../${file}`, import.meta.url)));
    // stk.js also hands its own chunks what they share, under names of a letter or two.
    const meant = path === "." ? names.filter((name) => name.length > 2) : names;
    assert.deepEqual(meant, listed(`stk-kit${path.slice(1)} value `), file);
  }
});

Deno.test("every event that the elements send is on record", () => {
  const source = sourceFiles("components").map((file) => file.text).join("\n");
  const sent = [...source.matchAll(/\bemit\([^,]+, "(stk-[\w-]+)"/g)].map(([, name]) => name);
  assert.ok(sent.includes("stk-load"));
  assert.deepEqual(sent.filter((name) => !surface.some((line) => line.endsWith(` event ${name}`))), []);
});

Deno.test("the manifest describes the elements that a browser gets", async () => {
  await using browser = await launchChromium();
  const server = serveBuilt({ "/": "dist" }, { "/": "<p>" });
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    const defined = await page.evaluate(async () => {
      const tags = [];
      const { define } = customElements;
      customElements.define = (tag, element) => tags.push(tag) && define.call(customElements, tag, element);
      await import("/stk.js");
      return tags.map((tag) => ({ tag, observed: customElements.get(tag).observedAttributes ?? [] }));
    });
    const tags = surface.flatMap((line) => /^<(.*)> class /.exec(line)?.[1] ?? []);
    assert.deepEqual(defined.map(({ tag }) => tag).sort(), tags.sort());
    for (const { tag, observed } of defined) {
      assert.deepEqual(without(observed, listed(`<${tag}> attribute `)), [], `attributes of ${tag}`);
      const members = [...listed(`<${tag}> property `), ...listed(`<${tag}> method `)];
      const missing = await page.evaluate(
        ([tag, members]) => members.filter((name) => !(name in document.createElement(tag))),
        [tag, members],
      );
      assert.deepEqual(missing, [], `members of ${tag}`);
    }
  } finally {
    await server.close();
  }
});
