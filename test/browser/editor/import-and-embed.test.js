// What the editor offers and says after an SVG import and after "Copy embed".

import { expect } from "@open-wc/testing";
import { mount, replace } from "../support/page.js";
import { nextEvent, until } from "../support/waiting.js";
import { button, choose, drop, inside, untilNotice } from "./editing.js";

const square = (fill) => `<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="${fill}"/></svg>`;
const torsoColors = ({ figure }) => figure.body_parts.torso.shapes.map(({ color }) => color);

describe("<stk-editor>", () => {
  it("adds an SVG to a drawn part, and offers to replace the part, which can be undone", async () => {
    const editor = await mount("<stk-editor></stk-editor>");
    await until(() => inside(editor, "canvas.marks").width);
    drop(editor, "red.svg", square("red"));
    await nextEvent(editor, "stk-change");
    await editor.updateComplete;
    expect(button(editor, "replace-part")).to.equal(null);
    drop(editor, "blue.svg", square("blue"));
    await untilNotice(editor, /blue.svg was added on top of Torso/);
    expect(torsoColors(editor)).to.deep.equal(["red", "blue"]);
    await choose(editor, "replace-part");
    expect(torsoColors(editor)).to.deep.equal(["blue"]);
    await editor.undo();
    expect(torsoColors(editor)).to.deep.equal(["red", "blue"]);
  });

  it("copies no embed of a blank figure, and says why", async () => {
    const editor = await mount("<stk-editor></stk-editor>");
    const copied = [];
    replace(navigator, "clipboard", { writeText: (text) => copied.push(text) });
    await choose(editor, "copy-embed");
    await untilNotice(editor, /nothing to embed/);
    expect(copied).to.deep.equal([]);
  });
});
