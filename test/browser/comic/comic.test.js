// <stk-comic> on a page. Its layout rules are tested in test/unit/comic.

import { expect } from "@open-wc/testing";
import { setStrings } from "../../../components/stk.ts";
import { randomStory } from "../../fixtures/random-story.js";
import { expectAccessible } from "../support/axe.js";
import { afterTest, container, mount, part } from "../support/page.js";
import { framesRequested, recordEvents, until } from "../support/waiting.js";

const STORY =
  "title: Lunch\n# At noon\nAnn: Hungry?\nBo (thinks): <b>Always</b>\nAnn waves\nAnn -> Bo: a menu\nAnn: Well?";

const all = (comic, name) => [...comic.shadowRoot.querySelectorAll(`[part~="${name}"]`)];
const wordsOf = (comic) => [...comic.shadowRoot.querySelectorAll("p > [dir]")];
const textsOf = (comic) => wordsOf(comic).map(({ textContent }) => textContent);
const rowsOf = (comic) => {
  const tops = all(comic, "panel").map(({ offsetTop }) => offsetTop);
  return [...new Set(tops)].map((top) => tops.filter((each) => each === top).length);
};

async function comicOf(story, style = "width: 900px") {
  const comic = Object.assign(document.createElement("stk-comic"), { story });
  comic.style.cssText = style;
  container().append(comic);
  await comic.ready;
  return comic;
}

describe("<stk-comic>", () => {
  it("has its words as text, with who says them and what is done, in reading order", async () => {
    const comic = await comicOf(STORY);
    expect(part(comic, "title").textContent).to.equal("Lunch");
    const read = [...comic.shadowRoot.querySelectorAll("li > :not(svg)")].map(({ textContent }) =>
      textContent
    );
    expect(read).to.deep.equal([
      "At noon",
      "Ann: Hungry?",
      "Bo thinks: <b>Always</b>",
      "Ann waves.",
      "Ann sends Bo a message: a menu",
      "Ann: Well?",
    ]);
    expect(await framesRequested()).to.equal(0);
    await expectAccessible(comic);

    afterTest(() => setStrings({}));
    setStrings({ "{actor}: {text}": "{text}, dit {actor}" });
    await comic.updateComplete;
    expect(part(comic, "say").textContent).to.equal("Hungry?, dit Ann");
  });

  it("breaks a long address, and keeps the words around it whole", async () => {
    const words = "Yesterday somebody forwarded everybody something altogether extraordinary:";
    const comic = await comicOf(`Ann: ${words} https://example.com/${"very-long-".repeat(5)}address`);
    const texts = document.createTreeWalker(wordsOf(comic)[0], NodeFilter.SHOW_TEXT);
    const broken = [];
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/\S+/g)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        const lines = [...range.getClientRects()].filter(({ width }) => width > 1).map(({ top }) => top);
        if (new Set(lines).size > 1) broken.push(word.slice(0, 5));
      }
    }
    expect(broken).to.deep.equal(["https"]);
  });

  it("takes tags, a child script, src, story and scene, each winning over those before", async () => {
    const comic = await mount(`<stk-comic>
      <stk-rig name="ada" label="Ada"></stk-rig>
      <stk-script>
        <stk-action actor="ada" type="speak">Tags</stk-action>
        <stk-action type="wait" new-panel></stk-action>
      </stk-script>
    </stk-comic>`);
    expect([textsOf(comic), all(comic, "panel").length]).to.deep.equal([["Tags"], 2]);
    const rig = comic.querySelector("stk-rig");
    expect(rig.shadowRoot.querySelector("canvas")).to.equal(null);
    rig.label = "Lovelace";
    await comic.ready;
    expect(part(comic, "say").textContent).to.equal("Lovelace: Tags");

    const scene = { objects: [{ id: "a", type: "actor", say: "Scene" }] };
    const steps = [
      ["Script", () => comic.innerHTML = '<script type="text/stk">A: Script</script><p>Fallback</p>'],
      ["Have you got user 42?", () => comic.src = "/test/fixtures/stories/cache-miss.story.txt"],
      ["Story", () => comic.setAttribute("story", "A: Story")],
      ["Scene", () => comic.scene = scene],
      ["Story", () => comic.scene = null],
    ];
    for (const [first, change] of steps) {
      change();
      await comic.ready;
      expect(textsOf(comic)[0]).to.equal(first);
    }
    expect(comic.querySelector("p").offsetHeight).to.equal(0);
    expect(comic.scene.script[0].text).to.equal("Story");
  });

  it("keeps its panels through a faulty edit, says where the fault is, and redraws only what changed", async () => {
    const comic = await comicOf("A: one\nA: two");
    const events = recordEvents(comic, "stk-load", "stk-error");
    const [first, second] = comic.shadowRoot.querySelectorAll("svg");
    comic.story = "A: one\nA wavs";
    await comic.ready.catch(() => {});
    await comic.updateComplete;
    expect(part(comic, "error").textContent).to.match(/line 2.*waves/);
    expect(textsOf(comic)).to.deep.equal(["one", "two"]);

    comic.story = "A: one\nA: never shown";
    await comic.updateComplete;
    comic.story = "A: one\nA (angry): three";
    await comic.ready;
    await comic.updateComplete;
    expect(textsOf(comic)).to.deep.equal(["one", "three"]);
    expect([part(comic, "error"), first.isConnected, second.isConnected]).to.deep.equal([null, true, false]);
    expect(events.map(({ type }) => type)).to.deep.equal(["stk-error", "stk-load"]);
  });

  it("reflows from rows to a column, with words of at least 13 px", async () => {
    const comic = await comicOf("A: 1\nA: 2\nA: 3\nA: 4\nA: 5");
    for (const [width, rows] of [[1400, [3, 2]], [866, [3, 2]], [600, [2, 2, 1]], [300, [1, 1, 1, 1, 1]]]) {
      comic.style.width = `${width}px`;
      expect(rowsOf(comic), `${width} px`).to.deep.equal(rows);
      expect(comic.scrollWidth).to.equal(width);
      expect(parseFloat(getComputedStyle(part(comic, "say")).fontSize)).to.be.at.least(13);
    }
    comic.style.width = "1500px";
    comic.setAttribute("columns", "5");
    await comic.updateComplete;
    expect(rowsOf(comic)).to.deep.equal([5]);
  });

  it("keeps the browser's own lines inside their balloons, whatever the page's text styles", async () => {
    for (const seed of [1, 2, 3, 5]) {
      const style = `width: ${seed % 2 ? 328 : 1000}px; font: italic bold 30px/2 serif; letter-spacing: 3px`;
      const comic = await comicOf(randomStory(seed).story, style);
      for (const words of wordsOf(comic)) {
        const [inner, outer] = [words, words.parentElement].map((each) => each.getBoundingClientRect());
        expect(inner.height, words.textContent).to.be.below(outer.height);
        expect(words.scrollWidth, words.textContent).to.be.at.most(Math.ceil(outer.width) + 1);
      }
    }
  });

  it("starts on the right when its words do", async () => {
    const [first, second] = all(await comicOf("A: نعم\nA: لا"), "panel");
    expect(first.offsetLeft).to.be.above(second.offsetLeft);
  });

  it("follows the page's colours at once, and its font when that has loaded", async () => {
    const comic = await comicOf("A: iiiiiiii", "width: 400px; font-family: serif; color: rgb(240, 240, 240)");
    const balloon = [...comic.shadowRoot.querySelectorAll("path")].at(-1);
    const dark = getComputedStyle(balloon).fill;
    comic.style.color = "black";
    expect(getComputedStyle(balloon).fill).not.to.equal(dark);
    expect(getComputedStyle(balloon).fill).to.equal(getComputedStyle(part(comic, "panel")).backgroundColor);

    const narrow = part(comic, "say").offsetWidth;
    comic.style.fontFamily = "monospace";
    document.fonts.dispatchEvent(new Event("loadingdone"));
    await until(() => part(comic, "say").offsetWidth > 1.5 * narrow);
  });

  it("exports with any `columns` that it can show", async () => {
    const comic = await comicOf(STORY);
    const svgWith = async (columns) => (await Object.assign(comic, { columns }).export("svg")).text();
    expect(await svgWith(-1)).to.equal(await svgWith(null));
    expect(await svgWith(99)).to.equal(await svgWith(12));
  });

  it("exports itself, and a stage exports the same", async () => {
    const comic = await comicOf(STORY);
    const stage = await mount(`<stk-stage story="${STORY}"></stk-stage>`);
    const svg = await (await comic.export("svg")).text();
    expect(svg).to.include(">Hungry?<");
    expect(await (await stage.export("svg", { comic: true })).text()).to.equal(svg);
    for (
      const [format, options, width] of [["png", {}, 2000], ["png", { width: 500 }, 500], ["svg", {
        columns: 1,
      }, 340]]
    ) {
      const image = Object.assign(new Image(), {
        src: URL.createObjectURL(await comic.export(format, options)),
      });
      await image.decode();
      expect(image.naturalWidth).to.equal(width);
    }
    const refusal = (exporting) => exporting.then(() => "", ({ message }) => message);
    expect(await refusal(stage.export("gif", { comic: true }))).to.match(/^format: .*png or svg/);
    expect(await refusal(stage.export("png", { comic: true, height: 9 }))).to.match(
      /^height: does not apply/,
    );
    expect(await refusal(comic.export("png", { columns: 1, width: 4000 }))).to.match(/limit is 4096/);
  });
});
