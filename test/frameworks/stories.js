// What the sites in demo/frameworks have in common: a page with a story, and one with a diagram and a comic.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "../support/installed-kit.js";

/** In the page. How light the line of the ground is, from 0 to 255. */
function groundLightness(canvas) {
  const edge = new OffscreenCanvas(1, canvas.height).getContext("2d");
  edge.drawImage(canvas, 0, 0);
  const { data } = edge.getImageData(0, 0, 1, canvas.height);
  let strongest = 0;
  for (let at = 0; at < data.length; at += 4) if (data[at + 3] > data[strongest + 3]) strongest = at;
  return data[strongest + 3] ? data[strongest] : null;
}

async function untilInk(page, isLight) {
  const canvas = page.locator("stk-stage canvas");
  for (let frame = 0;; frame++) {
    const lightness = await canvas.evaluate(groundLightness);
    if (lightness !== null && lightness > 128 === isLight) return;
    assert.ok(frame < 600, `The ink has the lightness ${lightness}.`);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

async function playsStory(page) {
  await page.waitForFunction(() => document.querySelector("stk-stage")?.scene?.objects[0].id === "App");
  await page.waitForFunction(() => document.querySelector("stk-stage").time > 0);
  await page.locator("stk-stage").evaluate((stage) => (stage.pause(), stage.seek(1)));
  await page.locator("stk-stage [part~=bubble]", { hasText: "Have you got {{ user }} 42?" }).waitFor();
  assert.equal(await page.locator("stk-stage").count(), 1);
  assert.equal(await page.locator("pre:visible, [slot=fallback]:visible").count(), 0);
  await page.locator("main p stk-rig canvas").waitFor();
}

/** `hasRouter`: links change the page without loading a new one. */
export async function driveStories(page, { hasRouter, turnDark }) {
  await playsStory(page);
  await untilInk(page, false);
  await turnDark(page);
  await untilInk(page, true);

  const first = await page.locator("stk-stage").elementHandle();
  await page.locator("main").getByRole("link", { name: "Signing in" }).click();
  await page.waitForFunction(() =>
    /they\s*all\s*say/.test(document.querySelector("stk-comic")?.shadowRoot?.textContent)
  );
  const stage = page.locator("stk-stage");
  assert.ok(await stage.evaluate((stage) => stage.stepwise));
  const steps = await stage.evaluate((stage) =>
    stage.ready.then(() => stage.scene.script.flatMap((step) => step.text ?? []))
  );
  assert.deepEqual(steps, ["Open my account", "Sign in first"]);
  await untilInk(page, true);
  if (hasRouter) {
    const timePassed = await first.evaluate(async (stage) => {
      const { time } = stage;
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return stage.time - time;
    });
    assert.equal(timePassed, 0, "the stage of the page before played on");
  }

  await page.goBack();
  await playsStory(page);
}

/** For a reader without scripts, such as a feed's. */
export function assertHasTranscript(file) {
  const html = readFileSync(file, "utf8");
  assert.match(html, /<stk-stage [^>]*story="[^"]*"[^>]*><ol slot="fallback"><li[^>]*>App: Have you got/);
  assert.match(html, /<li[^>]*>Cache: Never heard of (&lt;|&#60;|&#x3C;)them/);
}

export function assertMistakeStopsBuild(app, post) {
  const file = join(app, post);
  const source = readFileSync(file, "utf8");
  writeFileSync(file, source.replace("App shrugs", "App shrgus"));
  const { ok, output } = attempt(app, "npm", "run", "build");
  writeFileSync(file, source);
  const line = source.split("\n").indexOf("App shrugs") + 1;
  assert.ok(!ok, output);
  assert.ok(output.includes(`${post}: line ${line}, column 5: `), output);
}
