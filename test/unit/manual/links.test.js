// The README and docs/ as they read in the repository.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { posix } from "node:path";
import { manualPaths, readPage } from "../../../scripts/site/markdown.ts";
import { jsonOf } from "../../support/format-samples.js";

const pages = new Map(manualPaths().map((path) => [path, readPage(path)]));

function linksOf({ path, tokens }) {
  return tokens.filter(({ type, href }) => (type === "link" || type === "image") && !/^\w+:/.test(href))
    .map(({ href }) => {
      const [file, anchor] = href.split("#");
      return { from: path, href, anchor, file: file ? posix.join(posix.dirname(path), file) : path };
    });
}

Deno.test("every link and picture leads to a file, and to a heading if it names one", () => {
  const links = [...pages.values()].flatMap(linksOf);
  assert.ok(links.some(({ anchor }) => anchor));
  const broken = links.filter(({ file, anchor }) =>
    !existsSync(file) || anchor && !pages.get(file)?.anchors.includes(anchor)
  );
  assert.deepEqual(broken.map(({ from, href }) => `${from}: ${href}`), []);
});

Deno.test("the README's table lists every page", () => {
  const { path, tokens } = pages.get("README.md");
  const table = tokens.slice(tokens.findLastIndex(({ type }) => type === "table"));
  assert.deepEqual(linksOf({ path, tokens: table }).map(({ file }) => file).sort(), manualPaths().slice(1));
});

Deno.test("every task and source file that the text names exists", () => {
  const { tasks } = jsonOf("deno.json");
  const unknown = [...pages.values()].flatMap(({ path, tokens }) =>
    tokens.filter(({ type }) => type === "codespan").flatMap(({ text }) => [
      ...[...text.matchAll(/\btask ([a-z:]+)/g)].map(([, task]) => task).filter((task) => !(task in tasks)),
      ...(text.match(/(?<=^| )(src|components|scripts|test|demo|stickmen)\/[\w./-]+(?= |$)/g) ?? [])
        .filter((file) => !existsSync(file)),
    ]).map((name) => `${path}: ${name}`)
  );
  assert.deepEqual(unknown, []);
});
