import { expect } from "@open-wc/testing";
import { serve } from "../support/environment.js";
import { container, mount, part } from "../support/page.js";
import { actor, bubbleTexts, sceneOf } from "../support/stage.js";
import { recordEvents, until } from "../support/waiting.js";

const ids = (stage) => stage.scene.objects.map(({ id }) => id);
const words = (stage) => stage.scene.script.flatMap(({ text }) => text ?? []);
const script = (story) => `<script type="text/stk">${story}</script>`;

describe("<stk-stage> with a story", () => {
  it("plays an indented script child, whose words are never HTML", async () => {
    const stage = await mount(
      `<stk-stage autoplay>${script("\n    Ada: 1 <b> 2 &amp;\n    Bob waves\n  ")}</stk-stage>`,
    );
    await until(() => bubbleTexts(stage).join() === "1 <b> 2 &amp;");
    expect(ids(stage)).to.deep.equal(["Ada", "Bob"]);
  });

  it("prefers scene to story, story to src, and src to children", async () => {
    const stage = await mount(`<stk-stage>${script("Child: hi")}</stk-stage>`);
    const after = async (change) => (Object.assign(stage, change), await stage.ready, ids(stage).join());
    expect(await after({ src: serve(() => "File: hi", "story.txt").url })).to.equal("File");
    expect(await after({ story: "Text: hi" })).to.equal("Text");
    expect(await after({ scene: sceneOf([actor("data", 0)]) })).to.equal("data");
    expect(await after({ scene: null })).to.equal("Text");
    expect(await after({ story: null })).to.equal("File");
    expect(await after({ src: undefined })).to.equal("Child");
  });

  it("reads a diagram, a renamed story and a data: URL, and still JSON in a .txt", async () => {
    const sources = [
      serve(() => "sequenceDiagram\nA->>B: hi", "mmd?v=2").url,
      serve(() => "A -> B: hi", "story-3f9c.txt").url,
      `data:text/plain;base64,${btoa("A -> B: hi")}`,
      serve(() => sceneOf([actor("A", 0), actor("B", 900)]), "txt").url,
    ];
    for (const src of sources) expect(ids(await mount(`<stk-stage src="${src}">`))).to.deep.equal(["A", "B"]);
  });

  it("follows changes to the script's text and to the attribute", async () => {
    const stage = await mount(`<stk-stage>${script("Ada: one")}</stk-stage>`);
    stage.firstChild.firstChild.data = "Ada: two";
    await stage.ready;
    expect(words(stage)).to.deep.equal(["two"]);
    stage.setAttribute("story", "Ada: three");
    await stage.ready;
    expect(words(stage)).to.deep.equal(["three"]);
  });

  it("adds the tags beside a story to it", async () => {
    const rule = `<stk-rule when="clicked" source="Ada"><stk-action type="jump"></stk-action></stk-rule>`;
    const stage = await mount(`<stk-stage>${script("Ada: Click me")}${rule}</stk-stage>`);
    expect([words(stage), stage.scene.rules[0].trigger.source]).to.deep.equal([["Click me"], "Ada"]);
  });

  it("shows an error with its line, keeps the last good scene, and recovers", async () => {
    const parent = container();
    const errors = recordEvents(parent, "stk-error");
    const stage = await mount(`<stk-stage>${script("Ada: one")}</stk-stage>`, parent);
    stage.firstChild.textContent = "\n  Ada: one\n  Ada wavs\n";
    await until(() => part(stage, "error"));
    expect(getComputedStyle(part(stage, "error")).whiteSpace).to.equal("pre-line");
    expect(part(stage, "error").textContent).to.match(/^line 2, column 7: .*waves.*\nAda wavs$/);
    expect([errors.map(({ line }) => line), words(stage)]).to.deep.equal([[2], ["one"]]);
    stage.firstChild.textContent = "Ada waves";
    await until(() => !part(stage, "error"));
  });

  it("quotes the right line of a story whose lines end in Unicode's separators", async () => {
    const stage = await mount(`<stk-stage>${script("Ada: one")}</stk-stage>`);
    stage.story = "Ada: one\u2028Ada wavs\nAda: three";
    const error = await until(() => part(stage, "error"));
    expect(error.textContent).to.match(/^line 2, .*\nAda wavs$/);
    expect(getComputedStyle(error).whiteSpace).to.equal("pre-line");
  });

  it("names the file of a mistake, and a host's page for a wrong address", async () => {
    for (
      const [text, message] of [["Ada: hi\nAda wavs", ": line 2, column 5"], [
        "<!doctype html><html>",
        ": this is an HTML page",
      ]]
    ) {
      const { url } = serve(() => text, "story.txt");
      const stage = await mount(`<stk-stage src="${url}">`);
      expect((await until(() => part(stage, "error"))).textContent).to.include(url + message);
    }
  });

  it("hides what is there for readers without scripts, but not its controls", async () => {
    const stage = await mount(`<stk-stage story="Ada: hi"><img slot="poster" alt="A picture">
      <ol slot="fallback"><li>Ada: hi</ol><p>Ada says hi.</p><stk-controls></stk-controls></stk-stage>`);
    const shown = () => [...stage.children].filter((child) => child.getClientRects().length);
    await until(() => shown().map(({ localName }) => localName).join() === "stk-controls");
  });
});
