import assert from "node:assert/strict";
import { PHONE, sceneOf, studioTest } from "./studio.js";

const PAIR = sceneOf([{ id: "ada", type: "actor", x: 300, y: 0 }, {
  id: "bob",
  type: "actor",
  x: 1500,
  y: 0,
}]);
const LINES = ["One", "Two", "Three", "Four", "Five", "Six"];
const linesOf = async (user) => (await user.scene()).script.map(({ actor, text }) => `${actor} ${text}`);
const rowOf = (user, place) => user.panels.locator(".script li").nth(place);

async function write(user, lines) {
  await user.command("script").click();
  for (const line of lines) await user.page.keyboard.type(`${line}\n`);
}

async function middleOf(user, place) {
  const { x, y, width, height } = await rowOf(user, place).locator(".number").boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

studioTest("the Script panel", async (step) => {
  await step(
    "a dialogue is typed, edited and reordered, and plays in order",
    { scene: PAIR },
    async (user) => {
      const { mouse, keyboard } = user.page;
      await write(user, LINES);
      assert.deepEqual(
        await linesOf(user),
        LINES.map((text, place) => `${place % 2 ? "bob" : "ada"} ${text}`),
      );

      await rowOf(user, 0).locator("input").click();
      await keyboard.press("End");
      await keyboard.type(", and a good deal longer\n");
      const [from, to] = [await middleOf(user, 1), await middleOf(user, 2)];
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 3 });
      await mouse.up();
      await rowOf(user, 4).locator(".number").click();
      await user.until((stage) => stage.snapshot().objects.ada.speech === "Five");
      await user.panels.locator(".script li[aria-current]:nth-child(5)").waitFor();
      await user.shot("script");
      await user.keys("Delete");
      const expected = ["ada One, and a good deal longer", "ada Three", "bob Two", "bob Four", "bob Six"];
      assert.deepEqual(await linesOf(user), expected);

      await user.click(1500, -500);
      await user.click(900, -50);
      assert.deepEqual((await user.scene()).script.at(-1).actor, "bob");
      assert.equal((await user.object("bob")).actions, undefined);

      const started = await user.record("stk-action-started");
      // Just after an edit, `duration` is still that of an earlier scene, so it cannot tell the end.
      await user.stage.evaluate((stage) =>
        stage.addEventListener("stk-ended", () => globalThis.hasEnded = true)
      );
      await user.stage.evaluate((stage) => (stage.speed = 20, stage.reset(), stage.play()));
      await user.until(() => globalThis.hasEnded);
      const heard = (await started()).map(({ actor, action }) => `${actor} ${action.text ?? action.type}`);
      assert.deepEqual(heard, [...expected, "bob walk_to"]);
    },
  );

  await step("a finger reorders it", { scene: PAIR, ...PHONE, colorScheme: "dark" }, async (user) => {
    await write(user, LINES.slice(0, 3));
    const device = await user.page.context().newCDPSession(user.page);
    const [from, to] = [await middleOf(user, 2), await middleOf(user, 0)];
    for (const [type, touchPoints] of [["touchStart", [from]], ["touchMove", [to]], ["touchEnd", []]]) {
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await user.until((stage) => stage.scene.script[0].text === "Three");
    assert.deepEqual(await linesOf(user), ["ada Three", "ada One", "bob Two"]);
    await user.shot("script-phone");
  });

  await step("a new rule speaks in turn, and its rows move", { scene: PAIR }, async (user) => {
    await user.command("rules").click();
    await user.command("add-rule").click();
    await user.command("add-effect").click();
    await user.command("effect-down").click();
    const [{ in_turn, actions }] = (await user.scene()).rules;
    assert.deepEqual([in_turn, actions.map(({ type }) => type)], [true, ["gesture", "speak"]]);
    await user.shot("script-rule");
  });
});
