import { expect } from "@open-wc/testing";
import { serve } from "../support/environment.js";
import { figureInColor } from "../support/figures.js";
import { container, mount, part, replace } from "../support/page.js";
import { isRed, untilDrawn } from "../support/pixels.js";
import { nextEvent, recordEvents, until } from "../support/waiting.js";
import { button, choose, drawnParts, drop, inside, press, torsoColor, untilNotice } from "./editing.js";

const BARE = "<stk-editor></stk-editor>";

describe("<stk-editor>", () => {
  it("gives `figure` as version 1.5, and sends no stk-change for setting it", async () => {
    const editor = await mount(BARE);
    const events = recordEvents(editor, "stk-change", "stk-load");
    const given = { ...figureInColor("red"), version: "1.1", author: "me" };
    const copy = structuredClone(given);
    editor.figure = given;
    await editor.ready;
    await untilDrawn(part(editor, "preview"), isRed);
    expect(editor.figure).to.include({ version: "1.5", author: "me" });
    for (const each of Object.values(editor.figure.body_parts)) {
      expect(each).to.include.keys("guide_offset", "pivot", "length", "position");
    }
    editor.figure.body_parts = {};
    expect(drawnParts(editor.figure)).to.have.length(10);
    expect([given, events]).to.deep.equal([copy, [{ type: "stk-load" }]]);
  });

  it("sends stk-change for each edit, undo and redo", async () => {
    const editor = await mount(BARE);
    const changes = recordEvents(editor, "stk-change");
    await press(editor, "Enter");
    await press(editor, "Enter");
    await editor.undo();
    await editor.redo();
    await editor.redo();
    expect(changes.map(({ figure }) => drawnParts(figure).join())).to.deep.equal([
      "head",
      "head,torso",
      "head",
      "head,torso",
    ]);
  });

  it("keeps its history when a framework hands each change back", async () => {
    const editor = await mount(BARE);
    editor.addEventListener("stk-change", ({ detail }) => editor.figure = detail.figure);
    for (const _ of [1, 2]) {
      await press(editor, "Enter");
      await editor.ready;
    }
    await editor.undo();
    await editor.ready;
    expect(drawnParts(editor.figure)).to.deep.equal(["head"]);
  });

  it("prefers `figure` to `src`, even when it is set before the element is in the page", async () => {
    const file = serve(() => figureInColor("blue"));
    const editor = Object.assign(document.createElement("stk-editor"), {
      src: file.url,
      figure: figureInColor("red"),
    });
    expect(torsoColor(editor.figure)).to.equal("red");
    container().append(editor);
    await editor.ready;
    expect([torsoColor(editor.figure), file.requests]).to.deep.equal(["red", 0]);
    editor.figure = null;
    await editor.ready;
    expect(torsoColor(editor.figure)).to.equal("blue");
  });

  it('allows no edit when readonly, and takes readonly="false" as off', async () => {
    const editor = await mount("<stk-editor readonly></stk-editor>");
    expect(await press(editor, "Enter")).to.equal(false);
    expect([!!button(editor, "pencil"), !!button(editor, "open"), !!button(editor, "save")]).to.deep.equal([
      false,
      false,
      true,
    ]);
    editor.setAttribute("readonly", "false");
    await press(editor, "Enter");
    expect(drawnParts(editor.figure)).to.deep.equal(["head"]);
  });

  it("starts from a bundled figure, as a step that can be undone", async () => {
    const editor = await mount(BARE);
    await press(editor, "Enter");
    await choose(editor, "start-menu");
    await untilDrawn(inside(editor, "[data-command=start-robot] canvas"));
    await choose(editor, "start-robot");
    await until(() => drawnParts(editor.figure).length === 10);
    await editor.undo();
    expect(drawnParts(editor.figure)).to.deep.equal(["head"]);
  });

  it("offers to give a selected shape's new colour to the others of its colour", async () => {
    const editor = await mount(BARE);
    editor.figure = figureInColor("red");
    await editor.ready;
    await press(editor, ".");
    for (const color of ["Green", "Blue"]) {
      inside(editor, `[data-field=color] [aria-label=${color}]`).click();
      await editor.updateComplete;
    }
    expect(torsoColor(editor.figure)).to.equal("red");
    await choose(editor, "recolor-all");
    expect(torsoColor(editor.figure)).to.equal("#3e83f0");
  });

  it("shows the page's own buttons, and leaves their keys alone", async () => {
    const editor = await mount(`<stk-editor><a slot="actions" href="#">Use on stage</a></stk-editor>`);
    expect(editor.firstChild.getBoundingClientRect().width).to.be.above(20);
    expect(await press(editor, "e", {}, editor.firstChild)).to.equal(false);
  });

  it("copies an embed that shows the same figure, whatever text the file holds", async () => {
    const editor = await mount(BARE);
    editor.figure = { ...figureInColor("red"), note: "</script><img src=x><!--" };
    await editor.ready;
    const copied = new Promise((writeText) => replace(navigator, "clipboard", { writeText }));
    await choose(editor, "copy-embed");
    const page = container();
    const rig = await mount(await copied, page);
    expect([rig.figure, page.querySelector("img")]).to.deep.equal([editor.figure, null]);
  });

  describe("given a file", () => {
    it("opens a figure, and tells what it left out", async () => {
      const editor = await mount(BARE);
      const figure = figureInColor("red");
      figure.body_parts.tail = { shapes: [] };
      drop(editor, "fox.stk", JSON.stringify(figure));
      expect((await nextEvent(editor, "stk-warning")).path).to.equal("body_parts.tail");
      await untilNotice(editor, /unknown part/);
      expect(torsoColor(editor.figure)).to.equal("red");
    });

    for (
      const [name, content, cause] of [["<b>.stk", `{\n"version": `, /^<b>\.stk: line 2/], [
        "a.svg",
        "<svg><g></svg>",
        /well-formed/,
      ]]
    ) {
      it(`gives the cause of a bad ${name.slice(-4)}, and leaves the drawing alone`, async () => {
        const editor = await mount(BARE);
        await press(editor, "Enter");
        const before = editor.figure;
        drop(editor, name, content);
        const { message } = await nextEvent(editor, "stk-error");
        await editor.updateComplete;
        expect(message).to.match(cause);
        expect([inside(editor, ".notice p").textContent, editor.figure]).to.deep.equal([message, before]);
      });
    }

    it("refuses JSON that is no figure by every way in, and keeps the drawing", async () => {
      const editor = await mount(BARE);
      const blank = editor.value;
      await press(editor, "Enter");
      const before = editor.figure;
      const theme = await (await fetch("/stickmen/sandbox_theme.json")).text();
      const ways = [
        (text) => drop(editor, "other.json", text),
        (text) => editor.src = serve(() => text).url,
        (text) => editor.value = text,
        (text) => editor.figure = JSON.parse(text),
      ];
      for (const way of ways) {
        for (const text of ["{}", theme, '{"body_parts": {"Kopf": {}}}']) {
          way(text);
          expect((await nextEvent(editor, "stk-error")).message).to.match(/not a figure/);
          expect(editor.figure).to.deep.equal(before);
        }
      }
      drop(editor, "blank.stk", blank);
      expect(drawnParts((await nextEvent(editor, "stk-change")).figure)).to.deep.equal([]);
    });

    it("imports an SVG into the part it is dropped on, and names what was lost", async () => {
      const editor = await mount(BARE);
      await until(() => inside(editor, "canvas.marks").width);
      drop(editor, "shirt.svg", await (await fetch("/test/fixtures/svg/figma-torso.svg")).text());
      await untilNotice(editor, /shirt.svg: not carried over: filters and blend modes, dashes/);
      expect(editor.figure.body_parts.torso.shapes).to.have.length(4);
    });
  });
});
