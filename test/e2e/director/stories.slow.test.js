// Two whole pieces of work, done as a user would: building a scene from nothing, and changing one in mid-fall.

import assert from "node:assert/strict";
import { sceneOf, studioTest } from "./studio.js";

const ACCENT = [47, 111, 237];

const TUMBLE = sceneOf([
  { id: "ledge", type: "terrain", x: -1600, y: -450, width: 2000, height: 900 },
  { id: "edge", type: "area", x: -650, y: -1100, width: 100, height: 400 },
  { id: "ada", type: "actor", x: -2300, y: -900, actions: [{ type: "walk_to", x: 600, y: 0, gait: "run" }] },
  { id: "bob", type: "actor", x: 3200, y: 0, facing: "left" },
], [{
  id: "trip",
  trigger: { type: "entered_area", source: "ada", target: "edge", params: { once: true } },
  actions: [{ type: "ragdoll", vx: 1300, vy: -1500 }],
}]);

async function playToTheEnd(user) {
  const ended = await user.record("stk-ended");
  await user.stage.evaluate((stage) => stage.speed = 8);
  await user.command("play").click();
  while (!(await ended()).length) await user.frames();
}

async function buildDoorScene(user) {
  await user.shot("door-1-empty");
  await user.command("first-actor").click();
  await user.hover(-1400, -400);
  await user.shot("door-2-ghost");
  await user.click(-1400, -400);
  await user.keys("s");
  await user.click(2200, -400);
  await user.field("facing").selectOption("left");
  await user.panels.getByRole("button", { name: "Orange" }).click();
  await user.command("area").click();
  await user.click(0, -400);
  await user.type("id", "door");
  await user.shot("door-3-placed");

  await user.command("direct").click();
  await user.click(-1400, -600);
  await user.click(0, -100);
  await user.fromMenu("add-action", "add-wait");
  await user.type("seconds", 5);
  await user.shot("door-4-wait");
  await user.click(1200, 100);
  await user.click(-1400, 100, "Shift");
  await user.fromMenu("add-action", "add-gesture");
  await user.shot("door-5-route");

  await user.command("rules").click();
  await user.command("add-rule").click();
  await user.command("pick-source").click();
  await user.click(-1400, -600);
  await user.field("target", ".when").selectOption("door");
  await user.command("pick-actor").click();
  await user.hover(2200, -600);
  await user.shot("door-6-pick");
  await user.click(2200, -600);
  await user.type("text", "You made it!");
  await user.shot("door-7-rule");
  await user.command("rule-done").click();
}

studioTest("the director's two stories", async (step) => {
  await step("a greeting at a door is built from an empty stage", {}, async (user) => {
    await buildDoorScene(user);
    const door = await user.scene();
    assert.deepEqual(door.objects, [
      {
        id: "ada",
        type: "actor",
        x: -1400,
        y: 0,
        actions: [
          { type: "walk_to", x: 0 },
          { type: "wait", seconds: 5 },
          { type: "walk_to", x: 1200 },
          { type: "walk_to", x: -1400, gait: "run" },
          { type: "gesture", name: "wave" },
        ],
      },
      { id: "bob", type: "actor", x: 2200, y: 0, facing: "left", color: "#f2862e" },
      { id: "door", type: "area", x: 0, y: -500, width: 400, height: 1000 },
    ]);
    assert.equal(
      await user.panels.locator(".rule").innerText(),
      "When ada enters door → bob says “You made it!”",
    );

    const fired = await user.record("stk-rule-fired");
    const finished = await user.record("stk-action-finished");
    await playToTheEnd(user);
    const greetings = await fired();
    const [arrived, waited, passed] = (await finished()).filter(({ actor }) => actor === "ada");
    assert.equal(greetings.length, 2);
    assert.ok(greetings[0].trigger.position.x < -200, "her feet are still outside when she touches the door");
    assert.ok(
      greetings[0].tick < arrived.tick && waited.tick < passed.tick && passed.tick < greetings[1].tick,
    );
    await user.command("direct").click();
    assert.equal((await user.snapshotAt(greetings[0].tick / 60 + 0.2)).objects.bob.speech, "You made it!");
    await user.shot("door-8-greeting");
    assert.equal((await user.snapshotAt(waited.tick / 60)).objects.bob.speech, null);

    await user.command("edit").click();
    await user.command("close-drawer").click();
    await user.keys("s");
    await user.click(-3200, -400);
    await user.keys("a");
    await user.click(-2400, -400);
    await user.click(-3200, -600);
    await user.keys("d");
    await user.click(-2400, 100);
    await user.command("newRule").click();
    await user.type("text", "My own corner.");
    await user.command("rule-done").click();
    await user.command("close-drawer").click();
    await user.shot("door-9-second");
    await playToTheEnd(user);
    const again = (await fired()).slice(2);
    assert.deepEqual(again.filter(({ rule }) => rule === "rule1"), greetings);
    assert.deepEqual(
      again.filter(({ rule }) => rule !== "rule1").map(({ trigger }) => [trigger.source, trigger.target]),
      [["cleo", "area"]],
    );
  });

  await step("a tumbling actor is picked by a shin and sent somewhere", { scene: TUMBLE }, async (user) => {
    await user.stage.evaluate((stage) => stage.speed = 0.5);
    await user.command("play").click();
    // However busy the machine, the clock crawls from the trip until Space is pressed.
    await user.stage.evaluate((stage) =>
      stage.addEventListener("stk-rule-fired", () => stage.speed = 0.02, { once: true })
    );
    await user.until((stage) => stage.snapshot().objects.ada.state === "ragdoll");
    await user.keys("Space");
    assert.equal(await user.mode(), "direct");
    for (let frame = 0; frame < 30; frame++) await user.keys(".");
    await user.frames();
    const paused = await user.snapshot();
    const { state, joints: { left_knee: knee, left_foot: foot, hips } } = paused.objects.ada;
    assert.ok(state === "ragdoll" && hips.y < -900);

    const selected = await user.record("stk-select");
    await user.click((knee.x + foot.x) / 2, (knee.y + foot.y) / 2);
    assert.deepEqual(await selected(), [{ ids: ["ada"] }]);
    assert.equal(await user.pixelsLike(ACCENT, 1500, -30, 1800, 30), 0);
    await user.click(2000, 100);
    await user.page.mouse.move(5, 300);
    await user.shot("tumble-1-directed");
    const [, recover, walk] = (await user.object("ada")).actions;
    assert.equal(Math.round(walk.at * 60), paused.tick);
    assert.deepEqual([recover, walk], [{ type: "recover", at: walk.at }, {
      type: "walk_to",
      x: 2000,
      y: 0,
      at: walk.at,
    }]);
    assert.match(await user.panels.locator(".queue").innerText(), /Run to[^]*Get up[^]*Walk to 2000/);
    const { x } = paused.objects.ada;
    assert.ok(await user.pixelsLike(ACCENT, x - 30, -500, x + 30, -100) > 20, "the drop-line");
    assert.ok(await user.pixelsLike(ACCENT, 1500, -30, 1800, 30) > 40, "the path");
    assert.deepEqual((await user.snapshot()).objects, paused.objects);

    const finished = await user.record("stk-action-finished");
    const poses = await user.stage.evaluateHandle((stage) => {
      const seen = [];
      stage.addEventListener("stk-action-finished", () => seen.push(stage.snapshot()));
      return seen;
    });
    await playToTheEnd(user);
    await user.shot("tumble-2-arrived");
    const live = await finished();
    const livePoses = await poses.jsonValue();
    assert.deepEqual(live.map(({ action, result }) => `${action.type} ${result}`), [
      "ragdoll done",
      "walk_to done",
      "recover done",
      "walk_to done",
    ]);
    assert.deepEqual([livePoses.at(-1).objects.ada.x, livePoses.at(-1).objects.ada.state], [2000, "idle"]);

    await user.command("edit").click();
    await playToTheEnd(user);
    assert.deepEqual((await finished()).slice(live.length), live);
    assert.deepEqual((await poses.jsonValue()).slice(live.length), livePoses);

    // The fall is the one that the scene had before the edit.
    await user.stage.evaluate(
      (stage, scene) => (stage.reset(), stage.scene = { ...scene, title: "As it was" }, stage.ready),
      TUMBLE,
    );
    const untouched = await user.snapshotAt(livePoses[0].time);
    assert.deepEqual(untouched.objects.ada.joints, livePoses[0].objects.ada.joints);
  });
});
