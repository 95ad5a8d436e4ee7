// The remark plugin runs under real remark in test/frameworks, in the Astro site.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import MarkdownIt from "markdown-it";
import { parsePage } from "../../../src/cli/page-tree.ts";
import { attributesOf } from "../../../src/format/markup.ts";
import stk from "../../../src/markdown/markdown-it.ts";
import remarkStk from "../../../src/markdown/remark.ts";
import { inFolder } from "../cli/run-stk.js";

const fence = (info, story) => `\`\`\`${info}\n${story}\n\`\`\`\n`;
const render = (text, env, options) => new MarkdownIt().use(stk, options).render(text, env);
const elementOf = (html) => parsePage(html).find(({ localName }) => localName?.startsWith("stk-"))[0];

Deno.test("a fence becomes a stage with its transcript, and other fences stay", () => {
  const html = render(fence("stk stepwise", "# Noon\nAda: Hello\nAda -> Bob: ping") + fence("js", "1"));
  const stage = elementOf(html);
  assert.deepEqual(attributesOf(stage), {
    autoplay: "",
    controls: "",
    stepwise: "",
    story: "# Noon\nAda: Hello\nAda -> Bob: ping",
  });
  const lines = stage.find(({ localName }) => localName === "li").map(({ textContent }) => textContent);
  assert.match(lines.join("|"), /^Noon\|Ada: Hello\|Ada.*Bob.*ping$/);
  assert.match(html, /<pre><code class="language-js">1/);
});

Deno.test("a comic with a poster holds the picture, described by the transcript", () => {
  const comic = elementOf(render(fence("stk comic poster=/a.svg", "Ada: Hello")));
  assert.deepEqual([comic.localName, attributesOf(comic)], ["stk-comic", { story: "Ada: Hello" }]);
  assert.deepEqual(comic.childNodes.map(attributesOf), [{
    slot: "poster",
    src: "/a.svg",
    alt: "Ada: Hello",
  }]);
});

Deno.test("any words stay text, for HTML and for a template", () => {
  const piece = fc.constantFrom("<b>", "</stk-stage>", '"', "'", "&amp;", "{{ x }}", "é", "😀", "$&");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      const story = `Ada: a${pieces.join("")}z`;
      const html = render(fence("stk", story));
      assert.deepEqual([attributesOf(elementOf(html)).story, elementOf(html).textContent], [story, story]);
      assert.doesNotMatch(html, /\{/);
    }),
    { seed: 1, numRuns: 50 },
  );
});

Deno.test("a mistake names the post and its line, past front matter and inside a list", async () => {
  const body = "Text\n\n- ```stk stepwize\n  Ada: Hello\n  Ada wavs\n  ```\n";
  await inFolder({ "post.md": `---\r\ntitle: A\r\n---\r\n${body.replaceAll("\n", "\r\n")}` }, (folder) => {
    const path = `${folder}/post.md`;
    const warnings = [];
    const onWarning = ({ message }) => warnings.push(message);
    for (const env of [{ path }, { path: "/permalink/", page: { inputPath: path } }]) {
      assert.throws(() => render(body, env, { onWarning }), {
        message: new RegExp(`^${path}: line 8, column 7: .*waves`),
        line: 8,
      });
    }
    assert.match(warnings[0], /post\.md: line 6, column 1: "stepwize".*did you mean "stepwise"/);
    assert.throws(() => render(body, {}, { onWarning }), { message: /^line 5, column 7: / });
  });
});

Deno.test("a story may use the moves of its post, and those that the options name", () => {
  const post = `<stk-move src="a.move.json" name="hop"></stk-move>\n\n${
    fence("stk", "Ada hops\nAda twirls")
  }`;
  assert.throws(() => render(post), { line: 5 });
  assert.match(render(post, {}, { moves: ["twirl"] }), /<stk-stage/);
});

Deno.test("remark gets booleans as hast writes them, and its file gets the warnings", () => {
  const code = {
    type: "code",
    lang: "stk",
    meta: "lop",
    value: "Ada: Hello",
    position: { start: { line: 3 } },
  };
  const messages = [];
  const file = { path: "a.md", toString: () => "", message: (text, { line }) => messages.push([text, line]) };
  remarkStk({ onWarning() {} })({ type: "root", children: [code] }, file);
  assert.deepEqual(code.data.hProperties, { autoplay: true, controls: true, story: "Ada: Hello" });
  assert.deepEqual(messages, [[
    'a.md: line 3, column 1: "lop" means nothing after a stk fence; did you mean "loop"?',
    3,
  ]]);
});
