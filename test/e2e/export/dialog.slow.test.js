// The Export dialog, from the menus of the director and the editor.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { textOf } from "../../support/format-samples.js";
import { assertShowsRunner, cornerOf, decode, probe, RED_RUNNER } from "../../support/media.js";
import { PHONE, studioTest } from "../director/studio.js";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

async function openDialog(page) {
  for (const id of ["main-menu", "export"]) await page.locator(`[data-command="${id}"]:visible`).click();
  const dialog = page.getByRole("dialog", { name: "Export" });
  await dialog.waitFor();
  return dialog;
}

async function downloadOf(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: download.suggestedFilename(), bytes: await Deno.readFile(await download.path()) };
}

studioTest("the Export dialog", async (step, studio) => {
  studio.files.set("/kid.stk", textOf("stickmen/kid.stk"));

  await step(
    "saves a scene as its fields say, with Enter in the last one",
    { scene: RED_RUNNER },
    async (user) => {
      const dialog = await openDialog(user.page);
      await dialog.getByLabel("Format").selectOption("webm");
      for (const [label, value] of [["Width", 400], ["Frames/s", 10], ["From", 0.5], ["To (s)", 1.5]]) {
        await dialog.getByLabel(label).click();
        await user.page.keyboard.type(String(value));
      }
      const { name, bytes } = await downloadOf(user.page, () => user.keys("Enter"));
      assert.equal(name, "a-red-runner.webm");
      assert.partialDeepStrictEqual(probe(bytes), { width: 400, frames: 10 });
      await assertShowsRunner(decode(bytes), { from: 0.5, fps: 10 });
      await dialog.getByText(/^Saved a-red-runner.webm/).waitFor();
    },
  );

  await step("saves a comic, which only a picture can be", { scene: RED_RUNNER }, async (user) => {
    const dialog = await openDialog(user.page);
    await dialog.getByLabel("Format").selectOption("gif");
    assert.equal(await dialog.getByLabel("As a comic").count(), 0);
    await dialog.getByLabel("Format").selectOption("svg");
    await dialog.getByLabel("As a comic").check();
    await dialog.getByLabel("Columns").waitFor();
    const { bytes } = await downloadOf(
      user.page,
      () => dialog.getByRole("button", { name: "Export" }).click(),
    );
    assert.match(new TextDecoder().decode(bytes), /^<svg[^>]* width="340"[^]*>A red runner</i);
  });

  await step(
    "shows progress; Escape cancels, then closes",
    { scene: { ...RED_RUNNER, duration: 600 } },
    async (user) => {
      const dialog = await openDialog(user.page);
      await dialog.getByRole("button", { name: "Export" }).click();
      await dialog.getByRole("progressbar").waitFor();
      await user.keys("d", "Escape");
      await dialog.getByText("Cancelled.").waitFor();
      await user.keys("Escape");
      await dialog.waitFor({ state: "detached" });
      assert.equal(await user.mode(), "edit", "no key reached the director");
    },
  );

  for (const colorScheme of ["light", "dark"]) {
    await step(`says what is wrong, fits a phone and passes axe: ${colorScheme}`, {
      ...PHONE,
      colorScheme,
      scene: RED_RUNNER,
    }, async (user) => {
      const dialog = await openDialog(user.page);
      await dialog.getByLabel("Background").selectOption("other");
      await dialog.getByLabel("From").fill("9");
      await dialog.getByRole("button", { name: "Export" }).tap();
      assert.match(
        await dialog.getByRole("alert").textContent(),
        /^From \(s\): 9 seconds is not before the scene's end at 2/,
      );
      await user.shot(`export-${colorScheme}`);
      const { x, y, width, height } = await dialog.boundingBox();
      assert.ok(x >= 0 && y >= 0 && x + width <= 360 && y + height <= 640);
      await user.page.evaluate(AXE);
      const { violations } = await dialog.evaluate((element) => axe.run(element, { preload: false }));
      assert.deepEqual(violations.map(({ id }) => id), []);
    });
  }

  await step("saves the editor's figure, moving as in the preview", {
    body: `<script type="module" src="dist/stk.js"></script><stk-editor src="kid.stk"></stk-editor>`,
  }, async ({ page }) => {
    await page.locator("stk-editor").evaluate((editor) =>
      customElements.whenDefined("stk-editor").then(() => editor.ready)
    );
    const dialog = await openDialog(page);
    await dialog.getByLabel("Background").selectOption("transparent");
    const { name, bytes } = await downloadOf(
      page,
      () => dialog.getByRole("button", { name: "Export" }).click(),
    );
    assert.equal(name, "kid.gif");
    const frames = decode(bytes);
    assert.deepEqual([frames[0].width, cornerOf(frames[0])[3]], [400, 0]);
    assert.notDeepEqual(frames[0].pixels, frames[5].pixels);
  });
});
