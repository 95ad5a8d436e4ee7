// Half-done work and the file's name outlast saving and reloading.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { withEasels } from "./easel.js";

const SAMPLE = readFileSync(new URL("../../fixtures/stored/figure-1.5.stk", import.meta.url), "utf8");
const corners = ({ body_parts }) => body_parts.head?.shapes.map(({ points }) => points.length);

Deno.test("an unfinished polyline, a typed number and the file's name are kept", () =>
  withEasels(async (open) => {
    const easel = await open({ path: "/persist.html", reducedMotion: "reduce" });
    const { page } = easel;
    const reload = async () => {
      await page.reload();
      await easel.ready();
    };
    const saveByKeys = async () => {
      const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Control+s")]);
      return { name: download.suggestedFilename(), ...JSON.parse(readFileSync(await download.path())) };
    };
    const zigzag = async (y) => {
      await easel.command("polyline");
      for (const corner of [[-50, y], [0, y - 30], [50, y]]) await easel.drag([corner]);
    };

    await easel.findGuide();
    await zigzag(-480);
    assert.deepEqual(corners(await easel.figure()), [3], "a page that asks for the figure gets it");
    await page.keyboard.press("Escape");
    assert.equal(corners(await easel.figure()), undefined);
    await zigzag(-480);
    await reload();
    assert.deepEqual(corners(await easel.figure()), [3]);
    await easel.findGuide();
    await zigzag(-430);
    assert.deepEqual(corners(await saveByKeys()), [3, 3]);

    await easel.choose("open", "Ada 2.stk", SAMPLE);
    await easel.command("undo");
    assert.equal((await saveByKeys()).name, "stickman.stk");
    await easel.command("redo");
    await easel.command("arrange");
    await easel.command("proportions");
    await easel.field("torso_length").fill("333");
    assert.equal((await saveByKeys()).proportions.torso_length, 333);
    await easel.field("torso_length").fill("444");
    await reload();
    await easel.editor.evaluate((editor) => editor.focus());
    const { name, proportions } = await saveByKeys();
    assert.deepEqual([name, proportions.torso_length], ["Ada 2.stk", 444]);
    await easel.command("arrange");
    await easel.command("proportions");
    await easel.command("reset-proportions");
    assert.deepEqual((await easel.figure()).proportions, JSON.parse(SAMPLE).proportions);
  }));
