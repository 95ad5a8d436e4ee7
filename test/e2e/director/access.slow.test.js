// The director with a keyboard alone, with a finger on a phone, and as axe sees it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, sceneOf, studioTest } from "./studio.js";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

const SCENE = sceneOf([
  {
    id: "ada",
    type: "actor",
    x: -900,
    y: 0,
    actions: [{ type: "walk_to", x: 300 }, { type: "speak", text: "Hi" }],
  },
  { id: "door", type: "area", x: 100, y: -500 },
  { id: "crate", type: "prop", kind: "box", x: 900, y: -150 },
], [{
  id: "greet",
  trigger: { type: "entered_area", source: "ada", target: "door" },
  actions: [{ type: "gesture", name: "wave" }],
}]);

/** Presses Tab until the focus is on something. */
async function tabTo(user, selector, key = "Tab") {
  for (let presses = 0; presses < 60; presses++) {
    if (
      await user.panels.evaluate(
        (panels, wanted) => panels.shadowRoot.activeElement?.matches(wanted),
        selector,
      )
    ) return;
    await user.keys(key);
  }
  assert.fail(`Tab never reaches ${selector}`);
}

/** Each path is one finger's points on the screen. `meanwhile` runs before they lift. */
async function swipe(user, paths, meanwhile) {
  const session = await user.page.context().newCDPSession(user.page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (let move = 0; move <= 6; move++) {
    const points = paths.map(([from, to], id) => ({
      id,
      x: from.x + (to.x - from.x) * move / 6,
      y: from.y + (to.y - from.y) * move / 6,
    }));
    await touch(move ? "touchMove" : "touchStart", points);
    await user.frames();
  }
  await meanwhile?.();
  await touch("touchEnd", []);
  await user.frames();
}

/** Opens every panel in turn. */
async function tour(user, name, visit) {
  const stop = async (place) => {
    await user.shot(`${name}-${place}`);
    await visit(place);
  };
  await user.command("objects").click();
  await user.panels.getByRole("option", { name: "crate" }).click();
  await stop("1-objects");
  await user.panels.getByRole("option", { name: "ada" }).click();
  await user.command("close-drawer").click();
  if (!await user.panels.locator(".queue").count()) await user.command("fold").click();
  await user.panels.locator(".queue .row").first().click();
  await stop("2-queue");
  await user.fromMenu("add-action", "add-pose");
  await stop("3-pose");
  await user.command("pose-done").click();
  await user.command("rules").click();
  await user.panels.locator(".rule").click();
  await stop("4-rule");
  await user.fromMenu("main-menu", "scene");
  await user.command("main-menu").click();
  await stop("5-menu");
  await user.command("new").click();
  await user.command("close-drawer").click();
  await stop("6-empty");
  await user.command("actor").click();
  await user.panels.locator('[data-figure="robot"]').waitFor();
  await stop("7-shelf");
}

studioTest("the director for everyone", async (step) => {
  await step("a scene is built with the keyboard alone", {}, async (user) => {
    await user.keys(
      "Tab",
      "s",
      "Shift+ArrowLeft",
      "ArrowDown",
      "Enter",
      "a",
      "Shift+ArrowRight",
      "Shift+ArrowDown",
      "Enter",
    );
    await user.keys("o", "Home", "Enter");
    await user.page.keyboard.type("zoe");
    await user.keys("Enter");
    await tabTo(user, "[data-command=add-action]");
    await user.keys("Enter");
    await user.panels.locator("[data-command=add-walk_to]:focus").waitFor();
    await user.keys("Enter");
    await user.page.keyboard.type("900");
    await user.keys("Enter", "Escape", "p");
    await tabTo(user, "[data-handle=right_hand]");
    await user.keys("Shift+ArrowUp", "Shift+ArrowUp", "Escape", "Shift+R");
    await tabTo(user, "[name=text]");
    await user.page.keyboard.type("In!");
    await tabTo(user, "[data-command=rule-done]");
    await user.keys("Enter");
    const { objects: [zoe, area], rules: [rule] } = await user.scene();
    assert.deepEqual([zoe.id, zoe.x, zoe.y, area.x], ["zoe", -600, 0, 0]);
    assert.deepEqual(zoe.actions.map(({ type, x }) => [type, x]), [["walk_to", 900], ["pose", undefined]]);
    assert.deepEqual([rule.trigger, rule.actions], [{ type: "entered_area", source: "zoe", target: "area" }, [
      { type: "speak", text: "In!", actor: "zoe" },
    ]]);

    await user.keys("o", "End", "Delete", "Control+z", "Escape", "ArrowUp");
    assert.deepEqual([(await user.object("area")).y, (await user.scene()).rules], [area.y - 10, [rule]]);
    await user.keys("Space");
    await user.until((stage) => stage.snapshot().objects.zoe.speech === "In!");
  });

  await step(
    "keys typed in a field, or outside the stage, are not shortcuts",
    { scene: SCENE },
    async (user) => {
      await user.keys("d", "s");
      await user.click(900, -150);
      await user.type("text", "a sad [box]. ");
      assert.deepEqual([await user.mode(), (await user.object("crate")).text], ["edit", "a sad [box]."]);
      assert.equal(await user.command("select").getAttribute("aria-pressed"), "true");
    },
  );

  await step("a finger places, directs, drags, pinches and throws at 360 px", PHONE, async (user) => {
    await user.command("first-actor").tap();
    await user.tap(-1000, -400);
    await user.command("direct").tap();
    await user.tap(200, 100);
    await user.shot("touch-directed");
    const [walk] = (await user.object("ada")).actions;
    assert.ok(Math.abs(walk.x - 200) <= 20);
    await swipe(user, [[await user.screen(walk.x, 0), await user.screen(800, 0)]]);
    assert.ok(Math.abs((await user.object("ada")).actions[0].x - 800) <= 20);

    const before = await user.scene();
    const width = async () => (await user.screen(1000, 0)).x - (await user.screen(0, 0)).x;
    const usual = await width();
    await swipe(user, [[{ x: 100, y: 150 }, { x: 120, y: 150 }], [{ x: 300, y: 150 }, { x: 280, y: 150 }]]);
    assert.ok(Math.abs(await width() / usual - 0.8) < 0.02);
    assert.deepEqual(await user.scene(), before);

    await user.command("play").tap();
    await user.until((stage) =>
      stage.snapshot().objects.ada.x > 700 && stage.snapshot().objects.ada.state === "idle"
    );
    await swipe(
      user,
      [[await user.screen(800, -600), await user.screen(0, -2200)]],
      () => user.until((stage) => stage.snapshot().objects.ada.y < -800),
    );
    assert.equal(await user.page.evaluate(() => scrollY), 0);
    await swipe(user, [[{ x: 30, y: 300 }, { x: 30, y: 150 }]]);
    await user.until(() => scrollY > 0);
  });

  const looks = {
    light: {},
    dark: { colorScheme: "dark" },
    phone: PHONE,
    "phone-dark": { ...PHONE, colorScheme: "dark" },
  };
  for (const [name, options] of Object.entries(looks)) {
    await step(
      `axe finds nothing, and no bar is cut off or covered: ${name}`,
      { ...options, scene: SCENE },
      async (user) => {
        await user.page.evaluate(AXE);
        await user.page.evaluate(() => document.documentElement.style.background = "Canvas");
        await tour(user, name, async (place) => {
          const { violations } = await user.page.evaluate(() => axe.run("stk-stage", { preload: false }));
          assert.deepEqual(
            violations.map(({ id, nodes }) => `${place} ${id}: ${nodes.map(({ html }) => html)}`),
            [],
          );
          const boxes = await user.stage.locator(
            ":is(.main, .modes, .tools, .zoom, .side, .shelf, stk-timestamp-badge):visible",
          )
            .evaluateAll((all) =>
              all.map((element) => ({ ...element.getBoundingClientRect().toJSON(), name: element.className }))
            );
          for (const [index, box] of boxes.entries()) {
            assert.ok(
              box.left >= 0 && box.right <= user.page.viewportSize().width,
              `${place}: ${box.name} is cut off`,
            );
            const over = boxes.slice(index + 1).find((other) =>
              box.left < other.right && other.left < box.right && box.top < other.bottom &&
              other.top < box.bottom
            );
            assert.equal(over, undefined, `${place}: ${box.name} is covered`);
          }
        });
      },
    );
  }
});
