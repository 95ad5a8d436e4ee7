// Laying out a scene with a mouse: placing, selecting, the gizmo, the camera, undo and redo.

import assert from "node:assert/strict";
import { sceneOf, studioTest } from "./studio.js";

const YARD = sceneOf([
  { id: "ada", type: "actor", x: -1400, y: 0 },
  { id: "crate", type: "prop", kind: "box", x: 0, y: -200, width: 400, height: 400 },
  { id: "door", type: "area", x: 1000, y: -500, width: 400, height: 1000 },
], [{
  id: "greet",
  trigger: { type: "entered_area", source: "ada", target: "door" },
  actions: [{ type: "speak", text: "Hello" }],
}]);

const pick = (object, ...keys) => keys.map((key) => object[key]);

studioTest("building with the director", async (step) => {
  await step("everything in the palette can be placed, and rests on the ground", {}, async (user) => {
    const shelves = {
      prop: ["box", "ball", "plank", "barrel", "sign"],
      terrain: ["block", "ramp", "stairs", "hill"],
    };
    await user.keys("Tab", "-", "-", "-");
    let x = -6400;
    for (const [shelf, names] of Object.entries(shelves)) {
      for (const name of names) {
        await user.command(shelf).click();
        await user.command(name).click();
        await user.click(x += shelf === "prop" ? 900 : 1800, -20);
      }
    }
    await user.command("actor").click();
    await user.panels.locator('[data-figure="robot"]').click();
    await user.click(-6400, -300);
    await user.shot("build-palette");
    const { objects, figures } = await user.scene();
    assert.deepEqual(objects.map(({ id }) => id), [...shelves.prop, ...shelves.terrain, "robot"]);
    assert.deepEqual(objects.map(({ y }) => y), [-150, -100, -30, -220, -380, -200, -200, -240, -200, 0]);
    assert.deepEqual([objects.at(-1).figure, Object.keys(figures)], ["robot", ["robot"]]);
    await user.keys("Delete");
    assert.equal((await user.scene()).figures, undefined);
  });

  await step("a thing lands exactly where its ghost was", {}, async (user) => {
    const inkSpan = () =>
      user.stage.evaluate((stage) => {
        const canvas = stage.shadowRoot.querySelector("canvas");
        const copy = new OffscreenCanvas(canvas.width, 400).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        const { data, width } = copy.getImageData(0, 0, canvas.width, 400);
        const inked = [];
        for (let at = 3; at < data.length; at += 4) {
          if (data[at] > (stage.scene.objects.length ? 60 : 30)) inked.push(at >> 2);
        }
        const columns = inked.map((place) => place % width);
        return [
          Math.min(...columns),
          Math.max(...columns),
          Math.floor(inked[0] / width),
          Math.floor(inked.at(-1) / width),
        ];
      });
    await user.command("prop").click();
    await user.command("barrel").click();
    await user.hover(333, -1217);
    await user.frames();
    const ghost = await inkSpan();
    await user.click(333, -1217);
    await user.keys("Escape");
    await user.hover(-2000, -100);
    await user.frames();
    assert.ok(ghost[1] - ghost[0] > 40);
    (await inkSpan()).forEach((edge, index) => assert.ok(Math.abs(edge - ghost[index]) <= 1));
  });

  await step(
    "click, shift and marquee select; duplicate and delete follow",
    { scene: YARD },
    async (user) => {
      const selections = await user.record("stk-select");
      await user.click(-1400, -600);
      await user.click(0, -200, "Shift");
      await user.click(-1400, -600, "Shift");
      await user.click(-700, -1300);
      await user.drag([-600, -1300], [1100, -100], () => user.shot("build-marquee"));
      const heard = (await selections()).map(({ ids }) => ids.join());
      assert.deepEqual([...heard.slice(0, 4), heard.at(-1)], ["ada", "ada,crate", "crate", "", "crate,door"]);
      await user.shot("build-group");
      await user.command("duplicate").click();
      assert.deepEqual((await user.scene()).objects.map(({ id }) => id), [
        "ada",
        "crate",
        "door",
        "crate2",
        "door2",
      ]);
      await user.keys("Delete");
      assert.deepEqual(await user.scene(), YARD);
    },
  );

  await step(
    "the gizmo moves, scales and turns, a step a drag, and Escape rewinds",
    { scene: YARD },
    async (user) => {
      const changes = await user.record("stk-change");
      await user.drag([0, -200], [-600, -1200]);
      assert.deepEqual(pick(await user.object("crate"), "x", "y"), [-600, -1200]);
      await user.drag([-400, -1000], [0, -800]);
      assert.deepEqual(pick(await user.object("crate"), "x", "y", "width", "height"), [
        -400,
        -1100,
        800,
        600,
      ]);
      await user.drag([-400, -1550], [300, -1100]);
      assert.equal((await user.object("crate")).rotation, 90);
      await user.shot("build-gizmo");
      const turned = await user.scene();
      await user.drag([-400, -1100], [500, -1500], () => user.keys("Escape"));
      assert.deepEqual(await user.scene(), turned);
      assert.equal((await changes()).length, 3);
      assert.deepEqual((await changes()).at(-1), { scene: turned });
      await user.keys("Control+z", "Control+z", "Control+z");
      assert.deepEqual(await user.scene(), YARD);
      await user.keys("Control+Shift+z", "Control+y", "Control+y");
      assert.deepEqual(await user.scene(), turned);
    },
  );

  await step("a drag snaps to a neighbour unless Control is held", { scene: YARD }, async (user) => {
    await user.drag([0, -200], [570, -230], () => user.shot("build-snap"));
    assert.deepEqual(pick(await user.object("crate"), "x", "y"), [600, -200]);
    await user.drag([600, -200], [570, -230], () => user.page.keyboard.down("Control"));
    const { x, y } = await user.object("crate");
    assert.ok(Math.abs(x - 570) <= 7 && Math.abs(y + 230) <= 7);
  });

  await step("deleting takes an object's rules, and undo brings them back", { scene: YARD }, async (user) => {
    await user.click(1000, -500);
    await user.command("delete").click();
    assert.equal((await user.scene()).rules, undefined);
    await user.command("undo").click();
    assert.deepEqual(await user.scene(), YARD);
    await user.type("id", "ada");
    await user.panels.getByText("Something else is already called ada.").waitFor();
    await user.type("id", "<b>gate</b>");
    assert.equal((await user.scene()).rules[0].trigger.target, "<b>gate</b>");
    await user.command("rules").click();
    assert.match(await user.panels.locator(".rule").innerText(), /enters <b>gate<\/b>/);
  });

  await step("wheel and keys move the view, never the scene, and a playing stage lets the page scroll", {
    scene: YARD,
  }, async (user) => {
    const width = async () => (await user.screen(1000, 0)).x - (await user.screen(0, 0)).x;
    await user.click(-700, -1300);
    const [origin, usual] = [await user.screen(0, 0), await width()];
    await user.page.mouse.wheel(40, 100);
    await user.keys("ArrowLeft");
    const panned = await user.screen(0, 0);
    assert.deepEqual([Math.round(panned.x - origin.x), Math.round(panned.y - origin.y)], [8, -100]);
    await user.page.keyboard.down("Control");
    await user.page.mouse.wheel(0, -100);
    await user.page.keyboard.up("Control");
    assert.ok(await width() > 1.2 * usual);
    await user.keys("0");
    assert.deepEqual(await user.screen(0, 0), origin);
    assert.deepEqual(await user.scene(), YARD);
    await user.keys("Space");
    await user.page.mouse.wheel(0, 100);
    await user.until(() => scrollY > 0);
  });

  await step("the director goes with the attribute, and its areas with it", { scene: YARD }, async (user) => {
    const AREA = [18, 165, 148];
    assert.ok(await user.pixelsLike(AREA, 700, -1100, 1300, -100) > 1000);
    await user.stage.evaluate((stage) => stage.editable = false);
    await user.panels.waitFor({ state: "detached" });
    await user.frames();
    const hasTeal = await user.stage.evaluate((stage) => {
      const canvas = stage.shadowRoot.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some((red, at) => at % 4 === 0 && red < 40 && data[at + 1] > 150 && data[at + 3] > 20);
    });
    assert.equal(hasTeal, false);
  });
});
