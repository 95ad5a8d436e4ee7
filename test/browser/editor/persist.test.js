import { expect } from "@open-wc/testing";
import { serve, setTabHidden } from "../support/environment.js";
import { figureInColor } from "../support/figures.js";
import { afterTest, container, mount, replace } from "../support/page.js";
import { nextEvent, until } from "../support/waiting.js";
import { button, choose, drawnParts, drop, inside, press, torsoColor, untilNotice } from "./editing.js";

const KEY = "editor-test";
const SAMPLE = await (await fetch("/test/fixtures/stored/saved-figure-1.json")).text();
const stored = () => localStorage.getItem(KEY);
const storedParts = () => stored() && drawnParts(JSON.parse(stored()).document).join();

function forget() {
  for (const key of Object.keys(localStorage)) if (key.includes(KEY)) localStorage.removeItem(key);
}

async function start(editor, id) {
  button(editor, id).click();
  await nextEvent(editor, "stk-change");
}

/** The names in the list of recent work, which it opens. */
async function recentIn(editor) {
  inside(editor, "#start-menu").togglePopover(false);
  await choose(editor, "recent");
  return [...editor.shadowRoot.querySelectorAll("[data-command^=recent-] [dir]")].map((name) =>
    name.textContent
  );
}

function mountWith(record, attributes = "", page = undefined) {
  afterTest(forget);
  if (record) localStorage.setItem(KEY, record);
  return mount(`<stk-editor persist="${KEY}" ${attributes}></stk-editor>`, page ?? container());
}

const refusing = (name) => () => {
  throw new DOMException("Refused", name);
};

describe("<stk-editor persist>", () => {
  it("opens a version 1 record, in place of the first src but not of a later one", async () => {
    const editor = await mountWith(SAMPLE, `src="${serve(() => figureInColor("red")).url}"`);
    expect(editor.figure).to.deep.equal(JSON.parse(SAMPLE).document);
    editor.src = serve(() => figureInColor("blue")).url;
    await editor.ready;
    editor.remove();
    expect([torsoColor(editor.figure), stored()]).to.deep.equal(["blue", SAMPLE]);
  });

  it("stores nothing until there is an edit, and then even if it is removed at once", async () => {
    const editor = await mountWith(null);
    expect(stored()).to.equal(null);
    await press(editor, "Enter");
    editor.remove();
    expect((await mountWith(null)).figure).to.deep.equal(editor.figure);
    expect(storedParts()).to.equal("head");
  });

  it("keeps the drawing when it is given a key with nothing under it", async () => {
    afterTest(forget);
    const editor = await mount("<stk-editor></stk-editor>");
    await press(editor, "Enter");
    editor.persist = KEY;
    await editor.ready;
    await press(editor, "Enter");
    await until(() => storedParts() === "head,torso");
  });

  it("leaves a corrupt record alone until the user says to replace it", async () => {
    const damaged = SAMPLE.slice(0, 200);
    const editor = await mountWith(damaged);
    await untilNotice(editor, /cannot be opened/);
    await press(editor, "Enter");
    setTabHidden(true);
    expect(stored()).to.equal(damaged);
    await choose(editor, "overwrite");
    expect(storedParts()).to.equal("head");
  });

  it("says when storage is full, keeps the record and the drawing, and recovers", async () => {
    const editor = await mountWith(SAMPLE);
    const { setItem } = Storage.prototype;
    replace(Storage.prototype, "setItem", refusing("QuotaExceededError"));
    await press(editor, "Enter");
    expect((await nextEvent(editor, "stk-warning")).message).to.match(/full/);
    await untilNotice(editor, /full.*Save as a file/s);
    expect([stored(), drawnParts(editor.figure)]).to.deep.equal([SAMPLE, ["torso", "head"]]);
    Storage.prototype.setItem = setItem;
    await press(editor, "Enter");
    await untilNotice(editor, /^\s*$/);
    expect(storedParts()).to.equal("torso,head,left_upper_arm");
  });

  it("keeps what is replaced as recent work, but no blank and no untouched starter", async () => {
    const editor = await mountWith(null);
    await start(editor, "start-cat");
    await start(editor, "start-robot");
    expect(await recentIn(editor)).to.deep.equal([]);
    await press(editor, "Enter");
    const edited = editor.figure;
    drop(editor, "red.stk", JSON.stringify(figureInColor("red")));
    await nextEvent(editor, "stk-change");
    editor.figure = figureInColor("blue");
    await editor.ready;
    editor.figure = figureInColor("green");
    await editor.ready;
    editor.remove();

    const next = await mountWith(null);
    await start(next, "start-blank");
    expect(await recentIn(next)).to.deep.equal(["red", "robot"]);
    await start(next, "recent-1");
    expect(next.figure).to.deep.equal(edited);
    await choose(next, "clear-recent");
    expect(await recentIn(next)).to.deep.equal(["red"]);
    await choose(next, "confirm-clear-recent");
    expect(await recentIn(next)).to.deep.equal([]);
  });

  it("keeps both versions when two tabs have changed the work", async () => {
    const editor = await mountWith(null);
    localStorage.setItem(KEY, SAMPLE);
    await press(editor, "Enter");
    editor.remove();
    const next = await mountWith(null);
    await recentIn(next);
    await start(next, "recent-0");
    expect(next.figure).to.deep.equal(editor.figure);

    localStorage.setItem(KEY, SAMPLE.replace("#30a46c", "pink"));
    await untilNotice(next, /another tab/);
    await choose(next, "overwrite");
    await recentIn(next);
    await start(next, "recent-0");
    expect(torsoColor(next.figure)).to.equal("pink");
  });

  it("says when what was replaced could not be stored, and still offers it", async () => {
    const editor = await mountWith(SAMPLE);
    replace(Storage.prototype, "setItem", refusing("QuotaExceededError"));
    await start(editor, "start-blank");
    await untilNotice(editor, /no room for the work that was replaced/);
    await recentIn(editor);
    await start(editor, "recent-0");
    expect(editor.figure).to.deep.equal(JSON.parse(SAMPLE).document);
  });

  it("says when storage is blocked, and draws all the same", async () => {
    replace(Storage.prototype, "getItem", refusing("SecurityError"));
    const editor = await mountWith(null);
    await untilNotice(editor, /does not let the page store/);
    await press(editor, "Enter");
    expect(drawnParts(editor.figure)).to.deep.equal(["head"]);
  });
});
