// The stage with real input, real headers and a real garbage collector.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, it } from "node:test";
import { textOf } from "../support/format-samples.js";
import { assertCollected, globalListeners, setPixelRatio, swipeUp } from "../support/real-page.js";
import { ROOT } from "../support/root.js";
import { strictSite } from "../support/strict-site.js";

const DOOR = "test/fixtures/scenes/door.scene.json";
const POKE = `<stk-rig name="ada"></stk-rig><stk-rig name="bob" x="1500"></stk-rig>
  <stk-rule when="clicked" source="ada"><stk-action type="speak" seconds="600">Ouch</stk-action></stk-rule>`;

describe("<stk-stage> in a real page", () => {
  const site = strictSite("stk");
  const { until } = site;
  site.serve("/door.json", textOf(DOOR));
  site.serve("/tumble.json", textOf("test/fixtures/scenes/tumble.scene.json"));
  site.serve("/theme.json", textOf("stickmen/sandbox_theme.json"));
  let page;

  async function open(body, options) {
    page = await site.open(body, options);
    await page.evaluate(() => globalThis.stage?.ready.catch(() => {}));
  }

  const untilMode = (mode) => until((mode) => stage.mode === mode, mode);
  const untilTime = (time) => until((time) => stage.snapshot().time === time, time);
  const untilPoked = () => until(() => stage.snapshot().objects.ada.speech === "Ouch");

  it("fires the events that `stk run` prints, and Bob speaks twice", async () => {
    await open(`<stk-stage id="stage" src="/door.json" speed="10"></stk-stage>`);
    const { events, snapshot } = await page.evaluate(async () => {
      const events = [];
      for (
        const kind of [
          "queue_changed",
          "queue_finished",
          "action_started",
          "action_finished",
          "trigger",
          "rule_fired",
          "signal",
        ]
      ) {
        document.addEventListener(
          `stk-${kind.replace("_", "-")}`,
          ({ detail }) => events.push({ type: kind, ...detail }),
        );
      }
      stage.play();
      await new Promise((resolve) => stage.addEventListener("stk-ended", resolve));
      return JSON.parse(JSON.stringify({ events, snapshot: stage.snapshot() }));
    });
    const command = ["run", "-A", "src/cli/main.ts", "run", DOOR, "--seconds", String(snapshot.time)];
    const printed = execFileSync(Deno.execPath(), command, { cwd: ROOT, encoding: "utf8" });
    assert.deepEqual(
      [...events, { type: "snapshot", ...snapshot }],
      printed.trim().split("\n").map((line) => JSON.parse(line)),
    );
    assert.equal(events.filter(({ type, actor }) => type === "action_started" && actor === "bob").length, 2);
  });

  it("hears a click on an object, even when turned and scaled, and not beside it", async () => {
    await open(`<stk-stage id="stage" autoplay view="-1000 -1500 4000 2000">${POKE}</stk-stage>`);
    await untilMode("play");
    await page.evaluate(() => stage.style.transform = "rotate(180deg) scale(0.5)");
    const box = await page.locator("canvas").boundingBox();
    const clickAt = (across) => page.mouse.click(box.x + box.width * across, box.y + box.height / 2);
    await page.evaluate(() =>
      stage.addEventListener("stk-trigger", ({ detail }) => globalThis.clicked = detail.source)
    );
    await clickAt(0.375);
    await until(() => globalThis.clicked === "bob");
    assert.equal(await page.evaluate(() => stage.snapshot().objects.ada.speech), null);
    await clickAt(0.75);
    await untilPoked();
  });

  it("hears a tap, and lets a swipe and the wheel scroll the page", async () => {
    await open(
      `<stk-stage id="stage" autoplay loop view="-1000 -1500 4000 2000">${POKE}</stk-stage>${
        "<p>Text".repeat(99)
      }`,
      { hasTouch: true, viewport: { width: 360, height: 640 } },
    );
    await untilMode("play");
    await page.touchscreen.tap(94, 123);
    await untilPoked();
    await page.mouse.move(200, 150);
    await page.mouse.wheel(0, 20);
    await until(() => scrollY === 20);
    await swipeUp(page, 250, 200);
    await until(() => scrollY > 50);
  });

  it("lets a swipe that starts on its timeline scroll the page, and plays on", async () => {
    await open(`<stk-stage id="stage" src="/door.json" autoplay controls speed="0.05"></stk-stage>`, {
      css: "body { height: 400vh }",
      hasTouch: true,
      viewport: { width: 360, height: 640 },
    });
    await until(() => stage.duration > 0 && stage.time > 0);
    const { x, y, width, height } = await page.getByRole("slider").boundingBox();
    await swipeUp(page, x + width * 0.8, y + height / 2);
    await until(() => scrollY > 50);
    const time = await page.evaluate(() => stage.time);
    assert.ok(time < await page.evaluate(() => stage.duration / 2), "the swipe moved the time");
    await page.evaluate(() => stage.speed = 1);
    await until((time) => stage.time > time, time);
  });

  it("follows the pixel ratio and reduced motion as they change in mid-play", async () => {
    await open(`<stk-stage id="stage" src="/door.json" autoplay loop></stk-stage>`, {
      css: "stk-stage { width: 200px }",
    });
    await until(() => stage.time > 0);
    await setPixelRatio(page, 2.5);
    await until(() => stage.shadowRoot.querySelector("canvas").width === 500);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await untilMode("direct");
    await page.getByRole("button", { name: "Play" }).press("Enter");
    await untilMode("play");
  });

  it("shows where the focus is on every control, in forced colours", async () => {
    await open(`<stk-stage id="stage" src="/door.json" controls></stk-stage>`, {
      forcedColors: "active",
      viewport: { width: 360, height: 300 },
    });
    await until(() => stage.duration > 0);
    const seen = new Set();
    for (const control of ["nothing", "picture", "play", "reset", "timeline", "speed"]) {
      const picture = (await page.screenshot({ caret: "initial" })).toString("base64");
      assert.ok(!seen.has(picture), `the focus on ${control} does not show`);
      seen.add(picture);
      await page.keyboard.press("Tab");
    }
  });

  it("leaves Space to a text field among its children", async () => {
    await open(`<stk-stage id="stage" src="/door.json" controls><textarea></textarea></stk-stage>`);
    await page.locator("textarea").pressSequentially("a b");
    assert.equal(await page.locator("textarea").inputValue(), "a b");
    assert.equal(await page.evaluate(() => stage.mode), "edit");
  });

  it("offers clickable objects to the keyboard, with a ring around the one in focus", async () => {
    await open(`<stk-stage id="stage">${POKE}</stk-stage>`);
    await page.keyboard.press("Tab");
    const target = page.getByRole("button", { name: "ada" });
    await until(() => stage.shadowRoot.activeElement.offsetWidth < stage.offsetWidth / 4);
    assert.equal(await target.evaluate((button) => getComputedStyle(button).outlineStyle), "solid");
    await page.keyboard.press("Enter");
    await untilPoked();
  });

  it("takes keys only while it has the focus, in forced colours too", async () => {
    await open(`<textarea></textarea><stk-stage id="stage" src="/door.json" controls></stk-stage>`, {
      forcedColors: "active",
    });
    await until(() => stage.duration > 0);
    await page.locator("textarea").pressSequentially("a b");
    assert.deepEqual([await page.locator("textarea").inputValue(), await page.evaluate(() => stage.mode)], [
      "a b",
      "edit",
    ]);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("Tab", "Space");
    await untilMode("play");
    await press("Tab", "Space");
    await untilMode("direct");
    await press("Tab", "Enter");
    await untilMode("edit");
    await press("Tab", "ArrowRight", "ArrowRight", "Shift+ArrowLeft");
    await untilTime(119 / 60);
    await press("Home", "PageUp", "Shift+ArrowRight");
    await until(() => stage.snapshot().objects.bob.speech);
    await press("End");
    await until(() => stage.time === stage.duration);
    await press("Tab", "ArrowDown");
    await until(() => stage.speed === 1.5);
  });

  it("scrubs both ways under the pointer, even when scaled, holds the clock meanwhile, and plays on", async () => {
    await open(`<stk-stage id="stage" src="/tumble.json" controls autoplay speed="0.25"></stk-stage>`, {
      css: "stk-stage { scale: 0.5 }",
    });
    await until(() => stage.duration > 0);
    const { x, y, width, height } = await page.getByRole("slider").boundingBox();
    const dragTo = async (share) => {
      await page.mouse.move(x + 5 + (width - 10) * share, y + height / 2, { steps: 5 });
      await until((share) => Math.abs(stage.snapshot().time - stage.duration * share) < 0.05, share);
    };
    await page.mouse.move(x + 20, y + height / 2);
    await page.mouse.down();
    for (const share of [0.8, 0.2, 0.5]) await dragTo(share);
    const [held, later] = await page.evaluate(async () => {
      const { time } = stage;
      for (let frame = 0; frame < 12; frame++) await new Promise(requestAnimationFrame);
      return [time, stage.time];
    });
    assert.equal(later, held);
    await page.mouse.move(x + width / 2, y - 200);
    await page.mouse.up();
    await until((held) => stage.time > held + 0.1, held);
  });

  it("waits for children that the parser has not reached", async () => {
    const { readable, writable } = new TextEncoderStream();
    const writer = writable.getWriter();
    site.intercept = (path) =>
      path === "/page.html" ? new Response(readable, { headers: { "content-type": "text/html" } }) : null;
    writer.write(`<!doctype html><script async type="module" src="/kit/stk.js"></script>
      <stk-stage id="stage"><stk-rig name="ada"><stk-action type="speak">Half a`);
    page = await site.open("", { waitUntil: "commit" });
    await until(() => globalThis.stage?.shadowRoot?.querySelector("canvas") && true);
    assert.equal(await page.evaluate(() => stage.scene), null);
    writer.write(` line</stk-action></stk-rig><stk-rig name="bob"></stk-rig></stk-stage>`);
    writer.close();
    const { objects } = await page.evaluate(() => stage.ready.then(() => stage.scene));
    assert.deepEqual([objects.length, objects[0].actions[0].text], [2, "Half a line"]);
  });

  for (
    const [failures, outcome] of [[1, "once, and plays"], [
      99,
      "for good, says so, and plays when asked again",
    ]]
  ) {
    it(`has its player fail to load ${outcome}`, async () => {
      let left = failures;
      site.intercept = (path) =>
        path.startsWith("/kit/create-player") && left-- > 0 ? new Response("", { status: 503 }) : null;
      await open(
        `<stk-stage id="stage" src="/door.json" autoplay></stk-stage><stk-controls for="stage"></stk-controls>`,
      );
      if (failures > 1) {
        assert.match(await page.getByRole("alert").textContent(), /create-player/);
        left = 0;
        await page.evaluate(() => stage.play());
      }
      await until(() => stage.time > 0);
      await page.locator("stk-controls").getByRole("button", { name: "Pause" }).click();
      assert.match(site.complaints.join(), /503/);
      for (const complaint of site.complaints.splice(0)) assert.match(complaint, /503|create-player/);
    });
  }

  const LATER_CHUNKS = {
    behaviour: [
      `<stk-action type="jump" x="900"></stk-action>`,
      () => stage.snapshot().objects.ada.x > 800,
    ],
    revisions: [
      `<stk-action type="wait" seconds="600"></stk-action>`,
      () =>
        stage.clearQueue("ada").then(() =>
          stage.scene.objects[0].actions.every((action) => "cancel_at" in action)
        ),
    ],
  };
  for (const [chunk, [action, works]] of Object.entries(LATER_CHUNKS)) {
    it(`goes on by itself when its ${chunk} chunk fails once`, async () => {
      let requests = 0;
      site.intercept = (path) =>
        path.startsWith(`/kit/${chunk}`) && !requests++ ? new Response("", { status: 503 }) : null;
      await open(
        `<stk-stage id="stage" autoplay><stk-rig name="ada">${action}</stk-rig><stk-timestamp-badge></stk-timestamp-badge></stk-stage>`,
      );
      await until(works);
      assert.ok(requests > 1);
      for (const complaint of site.complaints.splice(0)) assert.match(complaint, RegExp(`503|${chunk}`));
    });
  }

  it("says so when the physics does not load, and plays when asked again", async () => {
    site.intercept = (path) => path.startsWith("/kit/physics") ? new Response("", { status: 503 }) : null;
    await open(`<stk-stage id="stage" src="/tumble.json" autoplay></stk-stage>`);
    assert.match(await page.getByRole("alert").textContent(), /^The scene cannot go on\. .*physics/);
    site.intercept = undefined;
    await page.getByRole("button", { name: "Play" }).click();
    await until(() => stage.time > 0);
    assert.equal(await page.getByRole("alert").count(), 0);
    for (const complaint of site.complaints.splice(0)) assert.match(complaint, /503|physics/);
  });

  it("names a misspelt tag that holds nothing of the kit", async () => {
    await open(`<stk-satge src="/door.json"></stk-satge>`, { scripts: [] });
    const message = await page.evaluate(() =>
      new Promise((resolve) => {
        addEventListener("stk-warning", ({ detail }) => resolve(detail.message));
        import("/kit/stk.js");
      })
    );
    assert.equal(message, "<stk-satge> is not a tag of the kit; did you mean <stk-stage>?");
  });

  it("keeps a rig's place while the code of a lone rig fails, says so, and shows it on the next change", async () => {
    site.intercept = (path) => path.startsWith("/kit/lone-rig") ? new Response("", { status: 503 }) : null;
    await open(`<stk-rig id="rig"></stk-rig>`);
    assert.match(await page.getByRole("alert").textContent(), /lone-rig/);
    const box = await page.locator("#rig").boundingBox();
    site.intercept = undefined;
    await page.evaluate(() => rig.say = "Back again");
    await page.getByText("Back again").waitFor();
    assert.deepEqual(await page.locator("#rig").boundingBox(), box);
    assert.equal(await page.getByRole("alert").count(), 0);
    for (const complaint of site.complaints.splice(0)) assert.match(complaint, /503|lone-rig/);
  });

  it("plays with the kit loaded from another origin and a second address, and asks for nothing else", async () => {
    await open(
      `<stk-stage id="stage" src="${site.otherOrigin}/door.json" theme="/theme.json" autoplay controls>
        <stk-timestamp-badge></stk-timestamp-badge></stk-stage><stk-timeline for="stage"></stk-timeline>`,
      { scripts: [`${site.otherOrigin}/kit/stk.js`, "/copy/stk.js"] },
    );
    await until(() => stage.time > 0);
    await page.getByRole("timer").waitFor();
    await until(() => getComputedStyle(stage.firstElementChild).fontSize === "18px");
    const { requests } = site;
    assert.deepEqual(requests.filter((path) => !/\.js$|favicon|page/.test(path)).sort(), [
      "/door.json",
      "/theme.json",
    ]);
    assert.deepEqual(requests.filter((path) => /world|physics|planck|scenery|director/.test(path)), []);
  });

  it("leaves nothing behind after being mounted and removed 100 times", async () => {
    await open("", { viewport: { width: 300, height: 300 } });
    const listeners = await globalListeners(page);
    await page.evaluate(async () => {
      globalThis.remains = [];
      for (let round = 0; round < 100; round++) {
        const stage = Object.assign(document.createElement("stk-stage"), {
          id: "stage",
          src: round % 20 ? "/door.json" : "/tumble.json",
          autoplay: true,
          controls: true,
        });
        const badge = Object.assign(document.createElement("stk-timestamp-badge"), { for: "stage" });
        document.body.append(stage, badge);
        // Some go while loading, and the rest while playing.
        if (round % 3) await stage.ready;
        while (round % 10 === 0 && !stage.time) await new Promise(requestAnimationFrame);
        document.body.replaceChildren();
        remains.push(new WeakRef(stage), new WeakRef(badge));
      }
    });
    await assertCollected(page);
    assert.deepEqual(await globalListeners(page), listeners);
  });

  it("lets go of controls that come and go 100 times while it plays", async () => {
    await open(`<stk-stage id="stage" src="/door.json" autoplay loop></stk-stage>`, {
      viewport: { width: 300, height: 300 },
    });
    await page.evaluate(async () => {
      globalThis.remains = [];
      for (let round = 0; round < 100; round++) {
        const parts = ["stk-controls", "stk-timeline", "stk-timestamp-badge"].map((tag) =>
          Object.assign(document.createElement(tag), round % 2 && { for: "stage" })
        );
        (round % 2 ? document.body : stage).append(...parts);
        if (round % 5 === 0) await new Promise(requestAnimationFrame);
        for (const part of parts) part.remove();
        remains.push(...parts.map((part) => new WeakRef(part)));
      }
    });
    await assertCollected(page);
    assert.equal(await page.evaluate(() => stage.mode), "play");
  });
});
