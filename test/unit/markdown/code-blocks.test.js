import assert from "node:assert/strict";
import { parsePage } from "../../../src/cli/page-tree.ts";
import { readCodeBlock } from "../../../src/format/code-block.ts";
import { readFenceInfo } from "../../../src/format/fence.ts";

const [A, B] = ["A -&gt; B: hi", "  there"];
const TEXT = `${A}\n${B}\n`;

/** Code blocks, modelled on what these tools write. `#outer` is what must be hidden. */
const SHAPES = {
  CommonMark: `<pre id=outer><code class="language-stk">${TEXT}</code></pre>`,
  "highlight.js":
    `<pre id=outer><code class="hljs lang-stk"><span class="hljs-name">${A}</span>\n${B}</code></pre>`,
  "Prism with a toolbar":
    `<div id=outer class="code-toolbar"><pre class="language-stk line-numbers"><code>${A}<br>${B}</code></pre><div class="toolbar"><button>Copy</button></div></div>`,
  GitHub: `<pre id=outer lang="stk"><code>${TEXT}</code></pre>`,
  Pandoc: `<pre id=outer class="stk"><code>${TEXT}</code></pre>`,
  Sphinx:
    `<div id=outer class="highlight-stk notranslate"><div class="highlight"><pre><span></span>${TEXT}</pre></div></div>`,
  "Chroma with line numbers":
    `<div id=outer class="highlight"><pre class="chroma"><code data-lang="stk"><span class="line"><span class="ln">1</span><span class="cl">${A}\n</span></span><span class="line"><span class="ln">2</span><span class="cl">${B}</span></span></code></pre></div>`,
  "Rouge with line numbers":
    `<div id=outer class="language-stk highlighter-rouge"><div class="highlight"><pre class="highlight"><code><table><tr><td class="rouge-gutter gl"><pre class="lineno">1\n2\n</pre></td><td class="rouge-code"><pre>${TEXT}</pre></td></tr></table></code></pre></div></div>`,
  VitePress:
    `<div id=outer class="language-stk"><button class="copy"></button><span class="lang">stk</span><pre class="shiki"><code><span class="line">${A}</span>\n<span class="line">${B}</span></code></pre></div>`,
  Docusaurus:
    `<div id=outer class="language-stk theme-code-block"><div><pre class="prism-code language-stk"><code><span class="token-line">${A}<br></span><span class="token-line">${B}<br></span></code></pre><button>Copy</button></div></div>`,
  "Expressive Code":
    `<div id=outer class="expressive-code"><figure class="frame"><pre data-language="stk"><code><div class="ec-line"><div class="code">${A}</div></div><div class="ec-line"><div class="code">${B}</div></div></code></pre></figure></div>`,
};

const read = (html) => readCodeBlock(parsePage(html).find(({ localName }) => localName === "pre")[0]);

Deno.test("each highlighter's block gives the story as it was typed, and only a stk block does", () => {
  for (const [name, html] of Object.entries(SHAPES)) {
    const { story, outer } = read(`<div class="highlight"><p>A callout</p>${html}</div>`);
    assert.deepEqual([story.trimEnd(), outer.attributes[0].value], ["A -> B: hi\n  there", "outer"], name);
    assert.equal(read(html.replaceAll("stk", "stks")), undefined, name);
  }
});

Deno.test("a block keeps the words of its fence in its language, its classes or its meta", () => {
  for (
    const attributes of [
      'class="language-stk,comic"',
      'class="language-stk-comic"',
      'class="stk comic"',
      "data-lang=stk data-meta=comic",
    ]
  ) {
    assert.equal(read(`<pre><code ${attributes}>A: hi</code></pre>`).tag, "stk-comic", attributes);
  }
});

Deno.test("the words of a fence are attributes, but never ones that run code", () => {
  assert.deepEqual(readFenceInfo('STK stepwise controls=false alt="A, b {c}" speed=2 onclick=x() style=a'), {
    tag: "stk-stage",
    attributes: { autoplay: "", stepwise: "", alt: "A, b {c}", speed: "2" },
    unknown: ["onclick", "style"],
  });
  assert.deepEqual(readFenceInfo("stk {comic=true, columns=2}").attributes, { columns: "2" });
  for (const other of ["", "js stk", "stk-kit", "stk2"]) assert.equal(readFenceInfo(other), undefined);
});
