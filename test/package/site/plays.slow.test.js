// Scenes play in the site's pages as they do on the command line.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { demoSite, listenFor } from "../../support/demo-site.js";
import { hasInk, run } from "../../support/installed-kit.js";
import { ROOT } from "../../support/root.js";

const RUN_EVENTS = [
  "queue-changed",
  "queue-finished",
  "action-started",
  "action-finished",
  "trigger",
  "rule-fired",
  "signal",
];

function stkRun(scene, ...options) {
  const printed = run(ROOT, Deno.execPath(), "run", "-A", "dist/cli.js", "run", scene, ...options);
  return printed.trim().split("\n").map((line) => JSON.parse(line));
}

const speeches = (events) =>
  events.filter(({ type, action }) => type === "action_started" && action.type === "speak")
    .map(({ actor, action }) => `${actor}: ${action.text}`);

describe("a scene on the site", () => {
  const site = demoSite();

  /** Scrolls to a stage, which starts by itself. Gives its events and last snapshot in the form of `stk run`. */
  async function watch(path, selector) {
    const page = await site.open(path, {
      viewport: { width: 700, height: 420 },
      prepare: listenFor(...RUN_EVENTS, "ended"),
    });
    await site.loaded();
    const stage = page.locator(selector);
    await stage.evaluate((stage) => {
      stage.speed = 6;
      stage.scrollIntoView();
    });
    const handle = await stage.elementHandle();
    await site.until(
      (stage) => heard.some(({ name, target }) => name === "ended" && target === stage),
      handle,
    );
    const lines = await stage.evaluate((stage) => [
      ...heard.filter(({ name, target }) => target === stage && name !== "ended")
        .map(({ name, detail }) => ({ type: name.replace("-", "_"), ...detail })),
      { type: "snapshot", ...stage.snapshot() },
    ]);
    assert.ok(await hasInk(stage.locator("canvas")));
    return { page, stage, handle, lines: JSON.parse(JSON.stringify(lines)) };
  }

  it("plays from tags in a plain page", async () => {
    const { page, lines } = await watch("plain.html", "stk-stage:not([src])");
    assert.deepEqual(speeches(lines), ["bob: You made it!"]);
    assert.equal(lines.at(-1).objects.ada.x, 900);
    const rig = page.locator("main > stk-rig");
    await rig.scrollIntoViewIfNeeded();
    await rig.getByText("Hello!").waitFor();
    assert.ok(await hasInk(rig.locator("canvas")));
  });

  it("has Bob speak exactly twice at the door, and fires what `stk run` prints", async () => {
    const { lines } = await watch("plain.html", "stk-stage[src]");
    assert.deepEqual(speeches(lines), ["bob: You made it!", "bob: You made it!"]);
    assert.deepEqual(lines, stkRun("stickmen/door.scene.json"));
  });

  it("tumbles Ada into the crates, and scrubs both ways to the states that playing gave", async () => {
    const { page, stage, handle, lines } = await watch("gallery.html", "#tumble stk-stage");
    const printed = stkRun("stickmen/tumble.scene.json", "--trace");
    const isEvent = ({ type }) => type !== "snapshot";
    const trace = printed.filter((line) => !isEvent(line));
    assert.deepEqual(lines, [...printed.filter(isEvent), trace.at(-1)]);
    assert.deepEqual(speeches(lines), ["ada: I meant to do that."]);
    const states = trace.map(({ objects }) => objects.ada.state).join(" ");
    assert.match(states, /walking.*ragdoll.*recovering.*walking/);
    assert.ok(Math.abs(trace.at(-1).objects.crate2.x - trace[0].objects.crate2.x) > 300);

    const duration = await site.until((stage) => stage.duration, handle);
    const track = await stage.locator("[part~=track]").boundingBox();
    const dragTo = (share) => page.mouse.move(track.x + track.width * share, track.y + track.height / 2);
    const pictures = new Map();
    await dragTo(0.9);
    await page.mouse.down();
    for (const share of [0.6, 0.3, 0.15, 0.3, 0.6]) {
      await dragTo(share);
      await site.until(([stage, time]) => Math.abs(stage.time - time) < 0.1, [handle, share * duration]);
      const { tick, hash } = await stage.evaluate((stage) => stage.snapshot());
      assert.equal(hash, trace.find((line) => line.tick === tick).hash, `at tick ${tick}`);
      await page.evaluate(() =>
        new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))
      );
      pictures.set(share, await stage.locator("canvas").evaluate((canvas) => canvas.toDataURL()));
    }
    await page.mouse.up();
    assert.equal(new Set(pictures.values()).size, 3);
  });
});
