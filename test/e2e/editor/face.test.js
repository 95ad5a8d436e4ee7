import assert from "node:assert/strict";
import { withEasels } from "./easel.js";

Deno.test("a face is placed by mouse, touch and keys, styled, previewed in a mood and removed", () =>
  withEasels(async (open) => {
    const easel = await open({ hasTouch: true, reducedMotion: "reduce" });
    const { page, editor } = easel;
    const face = async () => (await easel.figure()).face;
    const keys = async (...keys) => {
      for (const key of keys) await editor.locator("canvas.marks").press(key);
    };
    const drawing = () =>
      editor.locator("canvas[aria-hidden]").first().evaluate(async (canvas) => {
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        return canvas.toDataURL();
      });

    await keys("Enter", "f");
    const bare = await drawing();
    const { x, y, width, height } = await editor.locator("canvas.marks").boundingBox();
    await page.mouse.click(x + width / 2 - 30, y + height / 2 - 30);
    await page.touchscreen.tap(x + width / 2 + 70, y + height / 2 - 30);
    await keys("Enter");
    const placed = await face();
    assert.ok(placed.left_eye.x < placed.right_eye.x && placed.mouth.y > placed.left_eye.y);
    await keys(".", "Shift+ArrowDown");
    assert.deepEqual(await face(), { ...placed, mouth: { ...placed.mouth, y: placed.mouth.y + 10 } });

    await easel.field("face-size").fill("30");
    await easel.field("face-style").selectOption("shiny");
    await easel.swatch("face-color", "Blue");
    await easel.swatch("face-mouth_color", "Red");
    await easel.field("face-shows-brows").check();
    await easel.field("face-brows").fill("-0.5");
    const styled = await face();
    assert.deepEqual([styled.mouth_color, styled.brows], ["#e5484d", -0.5]);
    assert.deepEqual([styled.size, styled.style, styled.color], [30, "shiny", "#3e83f0"]);

    const neutral = await drawing();
    await easel.command("mood-sad");
    assert.equal(new Set([bare, neutral, await drawing()]).size, 3);
    assert.equal(await editor.locator("stk-rig").evaluate((rig) => rig.mood), "sad");
    const moods = await editor.locator(".moods canvas").evaluateAll((all) =>
      all.map((each) => each.toDataURL())
    );
    assert.equal(new Set(moods).size, 8);

    await easel.command("remove-face");
    assert.deepEqual([await face(), await drawing() === bare], [undefined, true]);
    await easel.command("undo");
    assert.deepEqual(await face(), styled);

    await easel.swatch("face-mouth_color", "The same as the eyes");
    await easel.field("face-shows-brows").uncheck();
    const { mouth_color: _color, brows: _brows, ...plainer } = styled;
    assert.deepEqual(await face(), plainer);
  }));
