import assert from "node:assert/strict";
import { PART_NAMES } from "../../../src/format/figure.ts";
import { readFigure } from "../../../src/format/read-figure.ts";
import { boxAround } from "../../../src/math/box.ts";
import { mountFigure } from "../../../src/rig/mount.ts";
import { assertClose, textOf } from "../../support/format-samples.js";
import { wornInGuidePose } from "../../unit/authoring/editor/hand.js";
import { ring, withEasels } from "./easel.js";

const mountOf = async (file) => mountFigure((await readFigure(file)).value);
const drawnParts = ({ body_parts }) => PART_NAMES.filter((name) => body_parts[name]?.shapes.length);

/** Plays a walk on a stage, and tells where the actor ends and where red ink is on the canvas, from 0 to 1. */
async function walkOnStage(figure) {
  const stage = document.createElement("stk-stage");
  document.body.replaceChildren(stage);
  const actions = [{ type: "walk_to", x: 600 }];
  stage.scene = {
    format: "stk-scene",
    version: 1,
    view: { x: -1200, y: -1200, width: 2400, height: 1350 },
    figures: { drawn: figure },
    objects: [{ id: "me", type: "actor", figure: "drawn", x: -600, y: 0, actions }],
  };
  await stage.ready;
  stage.speed = 4;
  const finished = new Promise((resolve) => stage.addEventListener("stk-action-finished", resolve));
  stage.play();
  const { result } = (await finished).detail;
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const canvas = stage.shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const red = data.findIndex((value, at) =>
    at % 4 === 0 && value > 200 && data[at + 1] < 100 && data[at + 3] > 200
  );
  return { result, x: stage.snapshot().objects.me.x, redAt: red / 4 % canvas.width / canvas.width };
}

Deno.test("draw all ten parts, place some, save, reopen in another window, and walk on a stage", () =>
  withEasels(async (open) => {
    const easel = await open();
    await easel.findGuide();
    await easel.swatch("color", "Red");
    await easel.drag(ring(0, -463, 100), { steps: 1 });
    await easel.drag([[-355, -313], [-180, -320], [0, -313]]);
    await easel.command("rectangle");
    await easel.drag([[-40, -360], [40, 0]]);
    await easel.command("line");
    await easel.drag([[0, 0], [-54, 192]]);
    await easel.drag([[0, 0], [54, 192]]);
    await easel.command("polyline");
    for (const side of [-1, 1]) {
      for (const corner of [[54 * side, 192], [108 * side, 385], [108 * side + 50, 385]]) {
        await easel.drag([corner]);
      }
      await easel.page.keyboard.press("Enter");
    }
    await easel.command("ellipse");
    await easel.drag([[0, -333], [180, -293]]);
    await easel.command("pencil");
    await easel.drag([[180, -313], [330, -313], [360, -350]]);
    const drawn = await easel.figure();
    assert.deepEqual(drawnParts(drawn), [...PART_NAMES]);

    await easel.command("arrange");
    await easel.drag([[100, -463], [130, -483]]);
    await easel.drag([[260, -313]]);
    await easel.command("flip-down");
    await easel.drag([[40, -150]]);
    await easel.command("flip-down");
    await easel.field("fit").click();
    const placed = await easel.figure();
    const boxOf = (figure, name) =>
      boxAround(wornInGuidePose(figure)[name].flat().map(([x, y]) => ({ x, y })));
    assertClose(boxOf(placed, "head").left - boxOf(drawn, "head").left, 30, 2);
    const { torso, right_lower_arm } = placed.body_parts;
    assert.deepEqual([torso.scale.y, torso.fit, right_lower_arm.scale.y], [-1, "bone", -1]);

    await easel.command("zoom-in");
    await easel.page.mouse.wheel(40, 80);
    const file = await easel.save();
    assert.deepEqual([file.name, JSON.parse(file.text)], ["stickman.stk", placed]);
    await easel.page.close();

    const small = await open({ viewport: { width: 420, height: 600 }, deviceScaleFactor: 2 });
    assert.equal(await small.choose("open", "mine.stk", file.text), "stk-change");
    assert.deepEqual(await mountOf(await small.figure()), await mountOf(placed));
    assert.deepEqual(await small.save(), { name: "mine.stk", text: file.text });

    const { result, x, redAt } = await small.page.evaluate(walkOnStage, await small.figure());
    assert.equal(result, "done");
    assertClose([x / 600, redAt], [1, 0.75], 0.06);
  }));

Deno.test("by touch and pen at 360 px: a finger draws, two pinch, and a palm under the pen does nothing", () =>
  withEasels(async (open) => {
    const easel = await open({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
    await easel.findGuide();
    const device = await easel.page.context().newCDPSession(easel.page);
    const touch = (type, ...points) =>
      device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map((point, id) => ({ ...easel.onScreen(point), id })),
      });
    const pen = (type, point) =>
      device.send("Input.dispatchMouseEvent", {
        type,
        ...easel.onScreen(point),
        pointerType: "pen",
        button: "left",
        buttons: 1,
        clickCount: 1,
      });

    await touch("touchStart", [0, -350]);
    for (const y of [-250, -120, -10]) await touch("touchMove", [0, y]);
    await touch("touchEnd");
    await pen("mousePressed", [190, -313]);
    await touch("touchStart", [60, 200]);
    await touch("touchMove", [90, 330]);
    await pen("mouseMoved", [350, -313]);
    await touch("touchEnd");
    await pen("mouseReleased", [350, -313]);
    const before = await easel.figure();
    assert.deepEqual(drawnParts(before), ["torso", "right_lower_arm"]);

    await touch("touchStart", [-100, -100]);
    await touch("touchStart", [-100, -100], [100, -100]);
    await touch("touchMove", [-200, -100], [200, -100]);
    await touch("touchEnd");
    assert.deepEqual(await easel.figure(), before);
    await easel.drag([[0, -300]]);
    assertClose(wornInGuidePose(await easel.figure()).torso[1][0], [0, -200], 5);

    assert.deepEqual(await easel.page.evaluate(() => [scrollY, document.documentElement.scrollWidth]), [
      0,
      360,
    ]);
    const bars = await easel.editor.locator(".top .panel.bar, .tools").evaluateAll((all) =>
      all.map((bar) => bar.getBoundingClientRect()).map(({ left, right, top }) =>
        left >= 0 && right <= 360 && top
      )
    );
    assert.ok(bars.every(Boolean) && bars[0] === bars[1], `the bars fit, the top two in one row: ${bars}`);
  }));

Deno.test("by keyboard alone, in forced colours; the wheel scrolls the page until the editor has the focus", () =>
  withEasels(async (open) => {
    const easel = await open({ forcedColors: "active" });
    const { page } = easel;
    await page.mouse.move(400, 300);
    await page.mouse.wheel(0, 40);
    await page.evaluate(() =>
      scrollY || new Promise((resolve) => addEventListener("scroll", () => resolve()))
    );

    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    const focused = () =>
      easel.editor.evaluate(({ shadowRoot: { activeElement } }) => [
        activeElement.dataset.command ?? activeElement.localName,
        getComputedStyle(activeElement).outlineStyle,
      ]);
    await keys("Tab");
    assert.deepEqual(await focused(), ["canvas", "solid"]);
    await keys(...PART_NAMES.map(() => "Enter"), "Escape", "a", ".", "Shift+ArrowUp", "ArrowRight");
    const figure = await easel.figure();
    assert.deepEqual([drawnParts(figure), figure.body_parts.head.guide_offset], [[...PART_NAMES], {
      x: 1,
      y: -82,
    }]);
    await keys("Control+z", "Tab", "Enter");
    await easel.editor.locator("[data-command=open]:focus").waitFor();
    await keys("ArrowDown");
    assert.deepEqual(await focused(), ["import", "solid"]);
    await keys("Escape");
    assert.deepEqual(await focused(), ["main-menu", "solid"]);
    assert.deepEqual((await easel.figure()).body_parts.head.guide_offset, { x: 0, y: -72 });
  }));

Deno.test("under a CSS transform, a stroke lands under the pointer; an SVG runs and fetches nothing", () =>
  withEasels(async (open) => {
    const easel = await open();
    await easel.findGuide();
    const at = easel.onScreen([0, -200]);
    await easel.editor.evaluate((editor) =>
      Object.assign(editor.style, { transform: "scale(0.5) rotate(180deg)" })
    );
    await easel.page.mouse.click(550 - (at.x - 550) / 2, 350 - (at.y - 350) / 2);
    assertClose(wornInGuidePose(await easel.figure()).torso[0][0], [0, -200], 4);

    const requests = [];
    easel.page.on("request", (request) => requests.push(request.url()));
    const hostile =
      `<script>document.title = "ran"</script><image href="/bait.png" onerror="document.title = 'ran'"/>
      <style>@import "/bait.css";</style><use href="/bait.svg#a"/></svg>`;
    await easel.choose(
      "import",
      "head.svg",
      textOf("test/fixtures/svg/inkscape-head.svg").replace("</svg>", hostile),
    );
    assert.equal((await easel.figure()).body_parts.head.shapes.length, 5);
    assert.match(await easel.editor.locator(".notice").textContent(), /scripts.*images.*links/);
    assert.deepEqual([await easel.page.title(), requests.filter((url) => url.includes("bait"))], [
      "Editor",
      [],
    ]);
  }));

Deno.test("a dragged part moves between the parts behind it and those in front", () =>
  withEasels(async (open) => {
    const easel = await open();
    await easel.findGuide();
    await easel.field("filled").click();
    await easel.command("rectangle");
    const blocks = {
      right_upper_leg: ["Green", 30, 60],
      torso: ["Red", -60, -260],
      head: ["Blue", 30, -500],
    };
    for (const [name, [color, x, y]] of Object.entries(blocks)) {
      await easel.field("part").selectOption(name);
      await easel.swatch("color", color);
      await easel.drag([[x, y], [x + 120, y + 120]]);
    }
    await easel.command("arrange");
    const strongestChannelAt = (point) =>
      easel.editor.evaluate(async ({ shadowRoot }, { x, y }) => {
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        for (const canvas of shadowRoot.querySelectorAll(".board > canvas")) {
          const { left, top } = canvas.getBoundingClientRect();
          pen.drawImage(canvas, left - x, top - y);
        }
        const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
        return alpha < 255
          ? "none"
          : { [red]: "red", [green]: "green", [blue]: "blue" }[Math.max(red, green, blue)];
      }, easel.onScreen(point));

    await easel.drag([[0, -200], [140, 120]], { release: false });
    assert.deepEqual([await strongestChannelAt([120, 100]), await strongestChannelAt([30, -220])], [
      "red",
      "none",
    ]);
    const { x, y } = easel.onScreen([140, -440]);
    await easel.page.mouse.move(x, y);
    const colours = () => Promise.all([[120, 100], [120, -460], [180, -460]].map(strongestChannelAt));
    assert.deepEqual(await colours(), ["green", "blue", "red"]);
    await easel.page.mouse.up();
    assert.deepEqual(await colours(), ["green", "blue", "red"]);
  }));

Deno.test("with persist, work survives a reload, and two tabs do not overwrite each other", () =>
  withEasels(async (open) => {
    const first = await open({ path: "/persist.html" });
    const stamp = async ({ editor, page }) => {
      await page.bringToFront();
      await editor.locator("canvas.marks").press("Enter");
    };
    await stamp(first);
    await first.page.reload();
    await first.ready();
    assert.deepEqual(drawnParts(await first.figure()), ["head"]);

    const second = await open({ path: "/persist.html", context: first.page.context() });
    await stamp(second);
    await first.editor.getByText("changed in another tab").waitFor();
    await first.command("rectangle");
    await stamp(first);
    await stamp(first);
    await first.command("load-other");
    await first.editor.locator("[data-command=load-other]").waitFor({ state: "detached" });
    const stored = await first.page.evaluate(() => JSON.parse(localStorage.drawing).document);
    assert.deepEqual([drawnParts(stored), await first.figure()], [["head", "torso"], stored]);
    await first.command("undo");
    assert.equal(drawnParts(await first.figure()).length, 3);
  }));
