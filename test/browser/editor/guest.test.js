// "A good guest", line by line. Real input, the CSP and forced colours are in test/e2e/editor.

import { expect } from "@open-wc/testing";
import { setStrings } from "../../../components/shared/strings.ts";
import { watchListeners, wordsOf } from "../authoring.js";
import { expectAccessible } from "../support/axe.js";
import { preferReducedMotion, serve, setPixelRatio, setTabHidden } from "../support/environment.js";
import { figureInColor } from "../support/figures.js";
import { afterTest, container, mount, part } from "../support/page.js";
import { inkOf, isRed, isStill, untilDrawn, untilMoving } from "../support/pixels.js";
import { recordEvents, until, untilNoFrames } from "../support/waiting.js";
import { button, choose, drawnParts, inside, press, torsoColor } from "./editing.js";

const BARE = "<stk-editor></stk-editor>";
const redSource = () => `src="${serve(() => figureInColor("red")).url}"`;

describe("<stk-editor> as a guest", () => {
  it("shows the guide and a hint as a bare tag, and shifts no layout as it loads", async () => {
    const page = container();
    page.innerHTML = BARE;
    const editor = page.firstChild;
    const before = JSON.stringify(editor.getBoundingClientRect());
    await editor.ready;
    await until(() => inside(editor, "canvas")?.width);
    expect(inside(editor, ".hint").textContent).to.match(/Draw over/);
    expect([JSON.stringify(editor.getBoundingClientRect()), editor.offsetHeight]).to.deep.equal([
      before,
      640,
    ]);
  });

  it("shows a failed load in place, until the user draws", async () => {
    const page = container();
    const errors = recordEvents(page, "stk-error");
    const editor = await mount(
      `<stk-editor src="${serve(() => new Response("", { status: 404 })).url}"></stk-editor>`,
      page,
    );
    expect(await editor.ready.catch((error) => error.message)).to.match(/404/);
    expect(errors.map(({ message }) => message)).to.deep.equal([part(editor, "error").textContent]);
    await press(editor, "Enter");
    expect(part(editor, "error")).to.equal(null);
  });

  it("is sharp and whole after starting in a closed <details>, at another pixel ratio and size", async () => {
    setPixelRatio(2);
    const editor = await mount(`<details><stk-editor ${redSource()}></stk-editor></details>`);
    editor.parentElement.open = true;
    await untilDrawn(editor, isRed);
    editor.style.width = "360px";
    const canvas = inside(editor, "canvas");
    await until(() => canvas.clientWidth < 360 && canvas.width === 2 * canvas.clientWidth);
    const { left, right } = inkOf(editor, isRed);
    expect([left > 0, right < 358, right - left > 200]).to.deep.equal([true, true, true]);
  });

  it("asks for no frames with its preview paused, in a background tab, or off screen", async () => {
    const editor = await mount(`<stk-editor ${redSource()}></stk-editor>`);
    const preview = part(editor, "preview");
    await untilMoving(preview);
    part(preview, "pause").click();
    await untilNoFrames();
    part(preview, "pause").click();
    setTabHidden(true);
    await untilNoFrames();
    editor.style.marginTop = "300vh";
    setTabHidden(false);
    await untilNoFrames();
  });

  it("frees its listeners on the window and the document when removed, and carries on when moved", async () => {
    afterTest(() => localStorage.removeItem("guest"));
    const listening = watchListeners();
    const editor = await mount(`<stk-editor persist="guest"></stk-editor>`);
    await press(editor, "Enter");
    editor.remove();
    await untilNoFrames();
    expect(listening()).to.deep.equal([]);
    container().append(editor);
    expect(listening()).to.include("storage");
    await press(editor, "Enter");
    await untilDrawn(editor);
    await editor.undo();
    await editor.undo();
    expect(drawnParts(editor.figure)).to.deep.equal([]);
  });

  it("lets the last src win, and fetches a URL once for many editors", async () => {
    const { promise, resolve } = Promise.withResolvers();
    const [slow, fast] = [serve(() => promise), serve(() => figureInColor("blue"))];
    const editor = await mount(BARE);
    editor.src = slow.url;
    await until(() => slow.requests);
    editor.src = fast.url;
    await editor.ready;
    resolve(figureInColor("red"));
    const other = await mount(`<stk-editor src="${slow.url}"></stk-editor>`);
    expect([torsoColor(editor.figure), torsoColor(other.figure), slow.requests]).to.deep.equal([
      "blue",
      "red",
      1,
    ]);
  });

  it("survives its script being loaded twice", async () => {
    await import("../../../components/editor/register.ts?again");
    expect((await mount(BARE)).figure.version).to.equal("1.5");
  });

  it("takes keys only from inside, not from a field, and leaves an idle Escape to the page", async () => {
    const editor = await mount(BARE);
    expect(await press(editor, "Escape")).to.equal(false);
    expect(await press(editor, "j", {}, document.body)).to.equal(false);
    expect(await press(editor, "j")).to.equal(true);
    expect(await press(editor, "p", {}, inside(editor, "[name=torso_length]"))).to.equal(false);
    expect(button(editor, "proportions").getAttribute("aria-pressed")).to.equal("true");
  });

  it("holds the preview still under reduced motion", async () => {
    preferReducedMotion();
    const preview = part(await mount(`<stk-editor ${redSource()}></stk-editor>`), "preview");
    await untilDrawn(preview, isRed);
    expect(await isStill(preview)).to.equal(true);
    part(preview, "pause").click();
    await untilMoving(preview);
  });

  for (const [tone, color, background] of [["light", "#111", "#fff"], ["dark", "#eee", "#111"]]) {
    it(`follows a ${tone} page, and gives axe nothing to find in any panel`, async () => {
      const page = container();
      Object.assign(page.style, { color, background });
      const editor = await mount(`<stk-editor ${redSource()}></stk-editor>`, page);
      await until(() => inside(editor, ".authoring").dataset.tone === tone);
      part(editor, "preview").paused = true;
      for (const keys of [["p"], ["."], ["a", "."], ["j"], ["c"], ["f"]]) {
        for (const key of keys) await press(editor, key);
        await expectAccessible(editor);
      }
      for (const menu of ["main-menu", "start-menu"]) {
        await choose(editor, menu);
        await until(() => inside(editor, `#${menu}`).matches(":focus-within"));
        await expectAccessible(editor);
      }
    }).timeout(120000);
  }

  it("tells screen readers what is selected, and keeps the focus when a button goes", async () => {
    const editor = await mount(`<stk-editor ${redSource()}></stk-editor>`);
    await press(editor, ".");
    expect(inside(editor, ".unseen[role=status]").textContent).to.equal("Head, shape 1");
    button(editor, "delete").focus();
    await choose(editor, "delete");
    expect(editor.shadowRoot.activeElement).to.equal(inside(editor, "canvas.marks"));
  });

  it("lets the page replace every word", async () => {
    const editor = await mount(`<stk-editor ${redSource()}></stk-editor>`);
    afterTest(() => setStrings({}));
    const visit = async () => {
      const words = [];
      for (const key of ["p", "y", "e", "v", ".", "n", ".", "a", "j", "c", "f", "."]) {
        await press(editor, key);
        words.push(...wordsOf(editor.shadowRoot));
      }
      // A swatch of the figure's own is named by its colour's code.
      return words.filter((word) => !word.startsWith("#"));
    };
    const english = new Set(await visit());
    const patterns = [
      "Import SVG into {part}…",
      "Preview: {mood}",
      "{part}, shape {shape}",
      "{part}, shape {shape}, point {point}",
    ];
    setStrings(Object.fromEntries([...english, ...patterns].map((word) => [word, "§"])));
    expect([english.size > 80, await visit()]).to.deep.equal([true, []]);
  });

  it("takes the page's own strings, as text", async () => {
    const editor = await mount(BARE);
    afterTest(() => setStrings({}));
    setStrings({ Draw: "<i>Dessiner</i>" });
    await editor.updateComplete;
    expect(button(editor, "draw").textContent.trim()).to.equal("<i>Dessiner</i>");
  });
});
