// The command line on stories, and on the posts that hold them.

import assert from "node:assert/strict";
import { textOf } from "../../support/format-samples.js";
import { inFolder, stk } from "./run-stk.js";

const MISTAKES = `---
title: Mistakes
---

> \`\`\`stk
> Ada: Hello
> Ada wavs
> \`\`\`

Code such as \`<stk-stage src="no">\` is no stage. <!-- <stk-stage src="no"></stk-stage> -->

\`\`\`\`md
\`\`\`stk
Ada wavs
\`\`\`
\`\`\`\`

<stk-stage>
  <stk-rig name="ada">
    <stk-action type="walk_to" x="far"></stk-action>
  </stk-rig>
</stk-stage>

<stk-stage>
<script type="text/stk">
Ada: Hello

# Later
</script>
</stk-stage>

<stk-stage src="/a.story.txt"></stk-stage>

<stk-stage :scene="scene"></stk-stage>

<stk-stage>

    <stk-rig></stk-rig>

</stk-stage>

<stk-stage story="Ada: Hi
# Later"></stk-stage>
`;

const PAGE = `<!doctype html>
<stk-move name="hop"><stk-key at="0"></stk-key><stk-key at="0.2" hips="0 -600"></stk-key></stk-move>
<stk-stage id="tags"><stk-rig name="ada" src="/robot.stk"><stk-action type="gesture" name="hop"></stk-action></stk-rig></stk-stage>
<stk-stage><script type="text/stk">
  Ada: From a script
</script></stk-stage>
<stk-stage story="Ada: From an attribute" src="absent.story.txt"></stk-stage>
<stk-stage src="/a.story.txt"></stk-stage>
<pre><code class="language-stk">Ada -&gt; Bob: From a fence
</code></pre>`;

const FILES = {
  "mistakes.md": MISTAKES,
  "page.html": PAGE,
  "wrong.html":
    '<p>\n<stk-comic><script type="text/stk">\n  Ada: Hi\n  Ada wavs\n</script></stk-comic>\n<stk-stage story="Ada: Hi&#10;Ada wavs"></stk-stage>',
  "deep.html": "<div>".repeat(100_000),
  "comic.md": "```stk comic columns=1\nAda: One\nAda: Two\n```",
  "two.story.txt": "Ada: One\nAda: Two",
  "plain.md": "# No stage",
  "a.story.txt": "Ada: From a file",
  "b.mmd": "sequenceDiagram\nA->>B: From a diagram",
  "robot.stk": textOf("stickmen/robot.stk"),
};

const inSite = (use) =>
  inFolder(FILES, (folder) =>
    use(async (...args) => {
      const { status, out, errors } = await stk(args.map((arg) => arg.replace(/^@/, `${folder}/`)));
      const local = (text) => text.replaceAll(`${folder}/`, "").split("\n").filter(Boolean);
      return { status, out: local(out), errors: local(errors) };
    }));

function assertLines(lines, patterns) {
  assert.equal(lines.length, patterns.length, lines.join("\n"));
  patterns.forEach((pattern, index) => assert.match(lines[index], pattern));
}

Deno.test("check names the line of each stage's mistake in its post", () =>
  inSite(async (stk) => {
    const { status, out, errors } = await stk("check", "@mistakes.md", "@wrong.html", "@deep.html");
    assert.deepEqual([status, out], [1, []]);
    assertLines(errors, [
      /^mistakes.md: warning: line 42, column 1: .*shown as text/,
      /^mistakes.md: error: line 7, column 7: .*waves/,
      /^mistakes.md: error: line 20, column 5: <stk-action> 1 of <stk-rig name="ada">, attribute x/,
      /^mistakes.md: error: line 27, column 1: .*empty line/,
      /^mistakes.md: error: line 32, column 1: \/a.story.txt: no such file.*--root/,
      /^mistakes.md: warning: line 34, column 1: a framework/,
      /^mistakes.md: warning: line 38, column 1: .*block of code/,
      /^wrong.html: error: line 4, column 7: .*waves/,
      /^wrong.html: error: line 6, column 1: the story's line 2, column 5: .*waves/,
      /^deep.html: error: line 1, column \d+: tags are nested more than 512 deep/,
    ]);
  }));

Deno.test("check passes every kind of source, with --root", () =>
  inSite(async (stk) => {
    assert.deepEqual(await stk("check", "@page.html", "@plain.md", "@a.story.txt", "@b.mmd", "--root", "@"), {
      status: 0,
      out: ["page.html: ok, 5 stages", "plain.md: ok, no stages", "a.story.txt: ok", "b.mmd: ok"],
      errors: [],
    });
  }));

Deno.test("run and render take the stage that --stage names, and list them without it", () =>
  inSite(async (stk) => {
    const [byId, byNumber, drawn, unchosen] = await Promise.all([
      stk("run", "@page.html", "--stage", "tags", "--root", "@"),
      stk("run", "@page.html", "--stage", "5"),
      stk("render", "@page.html", "--stage", "4", "--root", "@", "--at", "1"),
      stk("render", "@page.html"),
    ]);
    assert.match(byId.out.join(), /"action_finished".*"hop"/);
    assert.match(byNumber.out.join(), /"step_started".*From a fence/);
    assert.match(drawn.out.join(), /^<svg.*From a file/);
    assert.equal(unchosen.status, 2);
    assertLines(unchosen.errors, [/has 5 stages; choose with --stage 1 or tags \(line 3\), 2 \(line 4\)/]);
  }));

Deno.test("render draws a post's comic as a comic", () =>
  inSite(async (stk) => {
    const [ofPost, ofFile] = await Promise.all([
      stk("render", "@comic.md"),
      stk("render", "@two.story.txt", "--comic", "--columns", "1"),
    ]);
    assert.match(ofPost.out.join(), /One.*Two/);
    assert.deepEqual(ofPost, ofFile);
  }));

Deno.test("run takes a story on standard input", async () => {
  const { out } = await stk(["run", "-"], { input: "// A comment\nAda: Hello" });
  assert.match(out, /"step_started".*Hello/);
});
