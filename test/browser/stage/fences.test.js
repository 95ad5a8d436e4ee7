import { expect } from "@open-wc/testing";
import "../../../components/stk-fences.ts";
import { container } from "../support/page.js";
import { frames, until } from "../support/waiting.js";

const block = (story, language = "stk") => `<pre><code class="language-${language}">${story}\n</code></pre>`;
const shown = (parent) =>
  [...parent.children].filter((child) => child.getClientRects().length).map(({ localName }) => localName)
    .join();

async function post(markup, expected) {
  const parent = container();
  parent.innerHTML = markup;
  await until(() => shown(parent) === expected);
  return parent;
}

describe("the fence script", () => {
  it("shows a stage for a block that is added later, and leaves other languages alone", async () => {
    const parent = await post(block("A -&gt; B: hi", "stk,loop") + block("A: hi", "stkx"), "stk-stage,pre");
    const stage = parent.querySelector("stk-stage");
    await stage.ready;
    expect(stage).to.include({ autoplay: true, controls: true, loop: true });
    expect(stage.scene.script[0]).to.include({ type: "send", text: "hi" });
  });

  it("follows a block that its framework rewrites, turns into other code, and removes", async () => {
    const parent = await post(block("A: one"), "stk-stage");
    const [code, stage] = parent.querySelectorAll("code, stk-stage");
    code.firstChild.data = "A: two";
    await until(() => stage.scene?.script[0].text === "two");
    code.className = "language-js";
    await until(() => shown(parent) === "pre");
    code.className = "language-stk";
    await until(() => shown(parent) === "stk-stage");
    code.parentElement.remove();
    await until(() => !parent.children.length);
  });

  it("keeps one stage when a highlighter wraps the block, or a router restores a copy of the page", async () => {
    const parent = await post(block("A: one"), "stk-stage");
    const [pre, stage] = parent.children;
    const toolbar = Object.assign(document.createElement("div"), { className: "code-toolbar" });
    pre.before(toolbar);
    toolbar.append(pre, Object.assign(document.createElement("button"), { textContent: "Copy" }));
    await frames(2);
    expect([shown(parent), stage.isConnected]).to.deep.equal(["stk-stage", true]);
    const copy = await post(parent.innerHTML, "stk-stage");
    await frames(2);
    expect(shown(copy)).to.equal("stk-stage");
  });
});
