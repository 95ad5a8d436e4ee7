// Changing what happens next: modes, the queue, waypoints, poses, live edits and throwing.

import assert from "node:assert/strict";
import { sceneOf, studioTest } from "./studio.js";

const ACCENT = [47, 111, 237];
const GREY = [128, 128, 128];
const LINK = [232, 137, 12];

const STROLL = sceneOf([
  {
    id: "ada",
    type: "actor",
    x: -1400,
    y: 0,
    actions: [{ type: "walk_to", x: 1400 }, { type: "speak", text: "Here" }],
  },
]);
const ALONE = sceneOf([{ id: "ada", type: "actor", x: 0, y: 0 }]);

const actionsOf = async (user) => (await user.object("ada")).actions;
const ada = async (user) => (await user.snapshot()).objects.ada;

studioTest("directing", async (step) => {
  await step("buttons and keys go between the three modes", { scene: STROLL }, async (user) => {
    const modes = await user.record("stk-mode-change");
    await user.command("direct").click();
    assert.equal((await user.snapshot()).tick, 0);
    await user.keys(".", ".", ".", ",");
    await user.until((stage) => stage.snapshot().tick === 2);
    assert.match(
      await user.stage.locator("stk-timestamp-badge").evaluate((badge) => badge.shadowRoot.textContent),
      /00:00\.03/,
    );
    await user.keys("Space");
    await user.until((stage) => stage.time > 0.1);
    await user.keys("Space", "Space");
    await user.command("direct").click();
    await user.command("edit").click();
    assert.deepEqual((await modes()).map(({ mode }) => mode), [
      "direct",
      "play",
      "direct",
      "play",
      "direct",
      "edit",
    ]);
    assert.equal((await ada(user)).x, -1400);
  });

  await step(
    "the way behind is faint and can be hidden; the way ahead starts at the feet",
    { scene: STROLL },
    async (user) => {
      const { x } = (await user.snapshotAt(2)).objects.ada;
      const behind = [-1300, -26, x - 300, -12];
      assert.equal(await user.pixelsLike(ACCENT, -1400, -30, x - 30, 30), 0);
      assert.ok(await user.pixelsLike(ACCENT, x, -30, x + 200, 30) > 30);
      assert.ok(await user.pixelsLike(GREY, ...behind) > 100);
      await user.fromMenu("main-menu", "trails");
      assert.equal(await user.pixelsLike(GREY, ...behind), 0);
    },
  );

  await step(
    "every kind of action can be added, changed, reordered and deleted",
    { scene: ALONE },
    async (user) => {
      const types = [
        "walk_to",
        "speak",
        "gesture",
        "wait",
        "jump",
        "point_at",
        "face",
        "ragdoll",
        "recover",
        "signal",
        "annotate",
      ];
      await user.click(0, -600);
      for (const type of types) await user.fromMenu("add-action", `add-${type}`);
      assert.deepEqual((await actionsOf(user)).map(({ type }) => type), types);
      const row = (index) => user.panels.locator(".queue .row").nth(index);
      await row(1).click();
      await user.type("text", "Look <out>");
      await user.field("variant").selectOption("shout");
      await user.shot("direct-queue");
      await user.command("action-up").click();
      assert.deepEqual((await actionsOf(user))[0], { type: "speak", text: "Look <out>", variant: "shout" });
      await row(0).click();
      await row(2).dragTo(row(0));
      await row(3).click();
      await user.command("action-delete").click();
      assert.deepEqual((await actionsOf(user)).slice(0, 4).map(({ type }) => type), [
        "gesture",
        "speak",
        "walk_to",
        "jump",
      ]);
    },
  );

  await step(
    "a waypoint drags, and Escape leaves the running walk alone",
    { scene: STROLL },
    async (user) => {
      const finished = await user.record("stk-action-finished");
      const { x } = (await user.snapshotAt(1)).objects.ada;
      await user.click(x, -600);
      await user.drag([1400, 0], [600, 0], () => user.keys("Escape"));
      assert.deepEqual([await user.scene(), await finished()], [STROLL, []]);
      await user.drag([1400, 0], [600, 0]);
      assert.deepEqual((await actionsOf(user))[0], { type: "walk_to", x: 600 });
      assert.deepEqual((await finished()).map(({ result }) => result), ["cancelled"]);
      assert.equal((await ada(user)).x, x);
      assert.equal((await user.snapshotAt(5)).objects.ada.x, 600);
    },
  );

  await step(
    "an order keeps its time across a reset, and undo works in mid-run",
    { scene: ALONE },
    async (user) => {
      await user.snapshotAt(2);
      await user.click(0, -600);
      await user.click(1400, 100);
      await user.snapshotAt(3);
      const { x } = await ada(user);
      await user.keys("Control+z");
      assert.deepEqual([await actionsOf(user), (await ada(user)).x, (await user.snapshot()).tick], [
        undefined,
        x,
        180,
      ]);
      await user.command("redo").hover();
      assert.equal(await user.pixelsLike(ACCENT, x + 400, -30, 1200, 30), 0);
      await user.command("redo").click();
      await user.command("edit").click();
      assert.deepEqual(await actionsOf(user), [{ type: "walk_to", x: 1400, at: 2 }]);
      assert.equal((await user.snapshotAt(1.9)).objects.ada.x, 0);
      assert.equal((await user.snapshotAt(3)).objects.ada.x, x);
      await user.panels.locator(".queue .row").click();
      await user.field("at").fill("");
      await user.keys("Enter");
      assert.deepEqual(await actionsOf(user), [{ type: "walk_to", x: 1400 }]);
    },
  );

  await step("an actor who is renamed, or deleted and brought back, in mid-run stays where it was", {
    scene: STROLL,
  }, async (user) => {
    const { x } = (await user.snapshotAt(2)).objects.ada;
    const isBack = (id) =>
      user.until((stage, [id, x]) => stage.time === 2 && stage.snapshot().objects[id]?.x === x, [id, x]);
    await user.click(x, -600);
    await user.keys("Delete", "Control+z");
    await isBack("ada");
    await user.type("id", "eve");
    await isBack("eve");
    await user.command("undo").click();
    await isBack("ada");
  });

  await step(
    "Delete after a click on a waypoint takes the walk, not the actor",
    { scene: STROLL },
    async (user) => {
      await user.click(-1400, -600);
      await user.click(1400, 0);
      await user.keys("Delete");
      assert.deepEqual(await actionsOf(user), [{ type: "speak", text: "Here" }]);
    },
  );

  await step("at the end of a scene, a new order plays on from there", { scene: STROLL }, async (user) => {
    await user.until((stage) => stage.duration > 0);
    const { time } = await user.snapshotAt(await user.stage.evaluate((stage) => stage.duration));
    await user.click(1400, -600);
    await user.click(600, 100);
    await user.keys("Space");
    assert.ok((await user.snapshot()).time >= time);
    await user.until((stage) => stage.snapshot().objects.ada.x < 1300);
  });

  await step("deleting the running speech closes its bubble", { scene: STROLL }, async (user) => {
    assert.equal((await user.snapshotAt(4.6)).objects.ada.speech, "Here");
    await user.click(1400, -600);
    await user.shot("direct-speech");
    await user.panels.locator(".queue .running .row").click();
    await user.command("action-delete").click();
    assert.equal((await ada(user)).speech, null);
  });

  await step(
    "what the page enqueues shows in the queue, and survives the next edit",
    { scene: ALONE },
    async (user) => {
      const changes = await user.record("stk-change");
      await user.click(0, -600);
      await user.stage.evaluate((stage) => stage.enqueue("ada", { type: "gesture", name: "bow" }));
      await user.panels.locator(".queue").getByText("Bow").waitFor();
      assert.deepEqual(await changes(), []);
      await user.keys("ArrowRight");
      assert.deepEqual(await user.object("ada"), {
        ...ALONE.objects[0],
        x: 10,
        actions: [{ type: "gesture", name: "bow" }],
      });
    },
  );

  await step("dragged handles make a pose that the actor takes", { scene: ALONE }, async (user) => {
    const { left_hand: left, right_hand: right } = (await ada(user)).joints;
    await user.click(0, -600);
    await user.command("pose").click();
    await user.drag([right.x, right.y], [250, -850]);
    await user.drag([left.x, left.y], [-300, -700]);
    await user.command("next-pose").click();
    await user.drag([250, -850], [320, -600]);
    await user.shot("direct-pose");
    await user.command("pose-done").click();
    const [first, second, ...others] = await actionsOf(user);
    const isNear = (point, x, y) => Math.hypot(point.x - x, point.y - y) < 25;
    assert.ok(isNear(first.right_hand, 250, -850) && isNear(second.right_hand, 320, -600));
    assert.deepEqual([second.left_hand, others], [first.left_hand, []]);
    assert.ok(isNear((await user.snapshotAt(2)).objects.ada.joints.right_hand, 320, -600));
  });

  await step("a rule's link lights up as it fires", {
    scene: sceneOf([...STROLL.objects, { id: "door", type: "area", x: 0, y: -500 }], [
      {
        id: "hop",
        trigger: { type: "entered_area", target: "door" },
        actions: [{ type: "signal", name: "in" }],
      },
    ]),
  }, async (user) => {
    const spark = [-200, -1500, 200, -1150];
    const dark = await user.pixelsLike(LINK, ...spark);
    await user.snapshotAt(1.7);
    assert.ok(dark > 20 && await user.pixelsLike(LINK, ...spark) > 2 * dark);
    await user.command("rules").click();
    await user.command("delete-rule").click();
    assert.equal(await user.pixelsLike(LINK, ...spark), 0);
  });

  for (const [id, y] of [["ada", -600], ["ball", -100]]) {
    const scene = sceneOf([{ ...ALONE.objects[0], x: id === "ada" ? 0 : -2000 }, {
      id: "ball",
      type: "prop",
      kind: "ball",
      x: id === "ball" ? 0 : -3000,
      y: -100,
    }]);
    await step(`during play, ${id} can be picked up and thrown`, { scene }, async (user) => {
      // The scene comes to its end between the press and the pull.
      const ended = await user.record("stk-ended");
      await user.stage.evaluate((stage) => stage.speed = 0.02);
      await user.keys("Tab", "Space");
      await user.hover(0, y);
      await user.page.mouse.down();
      await user.stage.evaluate((stage) => stage.speed = 1);
      while (!(await ended()).length) await user.frames();
      await user.hover(0, -1900, { steps: 4 });
      await user.until((stage, id) => stage.snapshot().objects[id].y < -800, id);
      await user.shot(`direct-throw-${id}`);
      // How hard a real mouse throws depends on the machine, so the body is first carried past the mark.
      await user.hover(1500, -1900, { steps: 3 });
      await user.until((stage, id) => stage.snapshot().objects[id].x > 1000, id);
      await user.hover(2000, -2000, { steps: 3 });
      await user.page.mouse.up();
      await user.until(
        (stage, id) => stage.snapshot().objects[id].x > 500 && stage.snapshot().objects[id].y > -400,
        id,
      );
      assert.deepEqual(await user.scene(), scene);
      await user.command("edit").click();
      assert.equal((await user.snapshotAt(3)).objects[id].x, 0);
    });
  }
});
