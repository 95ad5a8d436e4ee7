import { expect } from "@open-wc/testing";
import { serve } from "../support/environment.js";
import { figureInColor } from "../support/figures.js";
import { container, mount } from "../support/page.js";
import { recordEvents, until } from "../support/waiting.js";
import { drawnParts, inside, press, torsoColor } from "./editing.js";

describe("<stk-editor> in a form", () => {
  const posted = (editor) => JSON.parse(new FormData(editor.closest("form")).get("avatar"));
  const mountForm = (attributes = "") =>
    mount(`<form><fieldset><stk-editor name="avatar" ${attributes}></stk-editor></fieldset></form>`);

  it("posts the figure as JSON, up to date when stk-change comes", async () => {
    const editor = await mountForm();
    expect(posted(editor)).to.deep.equal(editor.figure);
    let seen;
    editor.addEventListener("stk-change", () => seen = posted(editor));
    await press(editor, "Enter");
    expect(drawnParts(seen)).to.deep.equal(["head"]);
  });

  it("goes back to its source on reset, which can be undone", async () => {
    const editor = await mountForm(`src="${serve(() => figureInColor("red")).url}"`);
    const [start, changes] = [editor.figure, recordEvents(editor, "stk-change")];
    await press(editor, "Enter");
    const edited = editor.figure;
    editor.closest("form").reset();
    await editor.ready;
    expect([posted(editor), changes.length]).to.deep.equal([start, 1]);
    await editor.undo();
    expect(posted(editor)).to.deep.equal(edited);
  });

  it("takes the state that the browser restores", async () => {
    const editor = await mountForm(`src="${serve(() => figureInColor("red")).url}"`);
    editor.formStateRestoreCallback(JSON.stringify(figureInColor("blue")), "restore");
    await editor.ready;
    expect(torsoColor(posted(editor))).to.equal("blue");
  });

  it("is inert and posts nothing in a disabled fieldset", async () => {
    const editor = await mountForm();
    editor.parentElement.disabled = true;
    await editor.updateComplete;
    expect([inside(editor, ".authoring").inert, posted(editor), await press(editor, "Enter")]).to.deep
      .equal([true, null, false]);
  });

  it("posts nothing while a src loads, whether it is the first or a later one", async () => {
    const page = container();
    const [red, blue] = [Promise.withResolvers(), Promise.withResolvers()];
    const [first, second] = [red, blue].map(({ promise }) => serve(() => promise));
    page.innerHTML = `<form><stk-editor name="avatar" src="${first.url}"></stk-editor></form>`;
    const editor = page.querySelector("stk-editor");
    await until(() => first.requests);
    expect([posted(editor), editor.figure, editor.value]).to.deep.equal([null, null, ""]);
    red.resolve(figureInColor("red"));
    await editor.ready;
    expect(torsoColor(posted(editor))).to.equal("red");
    editor.src = second.url;
    await until(() => second.requests);
    expect(posted(editor)).to.equal(null);
    await press(editor, "Enter");
    const drawn = editor.figure;
    blue.resolve(figureInColor("blue"));
    await editor.ready;
    expect(torsoColor(posted(editor))).to.equal("blue");
    await editor.undo();
    expect(editor.figure, "what was drawn meanwhile").to.deep.equal(drawn);
  });

  it("posts nothing after its src fails, until the user draws", async () => {
    for (const answer of [new Response("", { status: 500 }), "{}"]) {
      const editor = await mountForm(`src="${serve(() => answer).url}"`);
      expect(posted(editor)).to.equal(null);
      await press(editor, "Enter");
      expect(drawnParts(posted(editor))).to.deep.equal(["head"]);
      await editor.undo();
      expect(posted(editor)).to.equal(null);
    }
  });

  it("has the properties of a form control", async () => {
    const editor = await mount(`<form><label for="me">Me</label><stk-editor id="me"></stk-editor></form>`);
    const form = editor.closest("form");
    Object.assign(editor, { name: "avatar", value: JSON.stringify(figureInColor("red")) });
    await editor.ready;
    expect([editor.form, form.elements.avatar, editor.type]).to.deep.equal([form, editor, "stk-editor"]);
    expect([torsoColor(posted(editor)), JSON.parse(editor.value)]).to.deep.equal(["red", posted(editor)]);
    editor.labels[0].click();
    expect(document.activeElement).to.equal(editor);
    editor.disabled = true;
    expect([editor.matches(":disabled"), editor.willValidate, posted(editor)]).to.deep.equal([
      true,
      false,
      null,
    ]);
  });

  it("holds its form back while it is required and blank, or has a custom error", async () => {
    const editor = await mountForm("required");
    expect([editor.form.checkValidity(), editor.validity.valueMissing]).to.deep.equal([false, true]);
    await press(editor, "Enter");
    expect([editor.form.checkValidity(), editor.validationMessage]).to.deep.equal([true, ""]);
    editor.setCustomValidity("No hats");
    expect([editor.form.checkValidity(), editor.validationMessage]).to.deep.equal([false, "No hats"]);
    editor.setCustomValidity("");
    expect(editor.checkValidity()).to.equal(true);
  });
});
