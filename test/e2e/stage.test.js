// The stage with real input, real headers and a real garbage collector.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, afterEach, before, describe, it } from "node:test";
import { build } from "esbuild";
import { launchChromium, ROOT } from "../support/source-server.js";
import { textOf } from "../support/format-samples.js";

const DOOR = "test/fixtures/scenes/door.scene.json";
const POKE = `<stk-rig name="ada"></stk-rig><stk-rig name="bob" x="1500"></stk-rig>
  <stk-rule when="clicked" source="ada"><stk-action type="speak" seconds="600">Ouch</stk-action></stk-rule>`;
const STRICT = "default-src 'self'; require-trusted-types-for 'script'";

describe("<stk-stage> in a real page", () => {
  let browser, server, page, noise;
  const files = new Map([["/door.json", textOf(DOOR)], [
    "/tumble.json",
    textOf("test/fixtures/scenes/tumble.scene.json"),
  ]]);
  /** Answers a request in place of the file, if it returns a response. */
  let intercept;

  before(async () => {
    const { outputFiles } = await build({
      entryPoints: [`${ROOT}components/stk.ts`],
      outdir: "/",
      write: false,
      bundle: true,
      splitting: true,
      format: "esm",
      target: "es2022",
    });
    for (const { path, text } of outputFiles) files.set(path, text);
    server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
      const path = new URL(url).pathname.replace("/copy/", "/");
      const type = path.endsWith(".js") ? "text/javascript" : "text/html";
      const headers = {
        "content-type": type,
        "content-security-policy": STRICT,
        "access-control-allow-origin": "*",
      };
      return intercept?.(path) ?? new Response(files.get(path) ?? "", { headers });
    });
    browser = await launchChromium();
  });

  after(async () => {
    await browser.close();
    await server.shutdown();
  });

  afterEach(async () => {
    intercept = undefined;
    await page.context().close();
    assert.deepEqual(noise, [], "the console");
  });

  const HEAD = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">`;

  /** Every page is under a strict policy, and any violation is noise. */
  async function visit(options, waitUntil) {
    page = await browser.newPage(options);
    noise = [];
    page.on("console", (message) => noise.push(message.text()));
    page.on("pageerror", (error) => noise.push(error.message));
    await page.goto(`http://127.0.0.1:${server.addr.port}/page.html`, { waitUntil });
  }

  async function open(body, options) {
    files.set("/page.html", `${HEAD}<script type="module" src="/stk.js"></script>${body}`);
    await visit(options);
    await page.evaluate(() => globalThis.stage?.ready.catch(() => {}));
  }

  /** Playwright's own polling evaluates text, which the policy forbids. */
  async function until(check, argument) {
    for (const deadline = Date.now() + 30000; !await page.evaluate(check, argument);) {
      assert.ok(Date.now() < deadline, `Gave up waiting for ${check}`);
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 20)));
    }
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
    const session = await page.context().newCDPSession(page);
    for (const [type, y] of [["touchStart", 200], ["touchMove", 160], ["touchMove", 100], ["touchEnd"]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 250, y }] : [] });
    }
    await until(() => scrollY > 50);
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

  it("scrubs both ways under the pointer, holds the clock meanwhile, and plays on", async () => {
    await open(`<stk-stage id="stage" src="/tumble.json" controls autoplay speed="0.25"></stk-stage>`);
    await until(() => stage.duration > 0);
    const { x, y, width, height } = await page.getByRole("slider").boundingBox();
    const dragTo = async (share) => {
      await page.mouse.move(x + 10 + (width - 20) * share, y + height / 2, { steps: 5 });
      await until((share) => Math.abs(stage.snapshot().time - stage.duration * share) < 0.03, share);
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
    intercept = (path) =>
      path === "/page.html" ? new Response(readable, { headers: { "content-type": "text/html" } }) : null;
    writer.write(`${HEAD}<script async type="module" src="/stk.js"></script>
      <stk-stage id="stage"><stk-rig name="ada"><stk-action type="speak">Half a`);
    await visit({}, "commit");
    await until(() => globalThis.stage?.shadowRoot?.querySelector("canvas") && true);
    assert.equal(await page.evaluate(() => stage.scene), null);
    writer.write(` line</stk-action></stk-rig><stk-rig name="bob"></stk-rig></stk-stage>`);
    writer.close();
    const { objects } = await page.evaluate(() => stage.ready.then(() => stage.scene));
    assert.deepEqual([objects.length, objects[0].actions[0].text], [2, "Half a line"]);
  });

  it("plays when its engine fails to load once, and says so when it keeps failing", async () => {
    for (const failures of [1, 99]) {
      let left = failures;
      intercept = (path) =>
        path.startsWith("/engine") && left-- > 0 ? new Response("", { status: 503 }) : null;
      await open(
        `<stk-stage id="stage" src="/door.json" autoplay></stk-stage><stk-controls for="stage"></stk-controls>`,
      );
      if (failures > 1) {
        assert.match(await page.getByRole("alert").textContent(), /engine/);
        left = 0;
        await page.evaluate(() => stage.play());
      }
      await until(() => stage.time > 0);
      await page.locator("stk-controls").getByRole("button", { name: "Pause" }).click();
      noise = noise.filter((message) => !message.includes("503"));
      if (failures === 1) await page.context().close();
    }
  });

  it("plays with the kit loaded from two addresses, and asks for nothing else", async () => {
    await open(
      `<script type="module" src="/copy/stk.js"></script><stk-stage id="stage" src="/door.json" autoplay controls></stk-stage>`,
    );
    await until(() => stage.time > 0);
    const requests = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname)
    );
    assert.deepEqual(requests.filter((path) => !/\.js$|favicon/.test(path)), ["/door.json"]);
    assert.deepEqual(requests.filter((path) => /world|physics|planck|scenery|director/.test(path)), []);
  });

  it("leaves nothing behind after being mounted and removed 100 times", async () => {
    await open("", { viewport: { width: 300, height: 300 } });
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
    for (let round = 0, left = 200; left; round++) {
      assert.ok(round < 50, `${left} elements were never collected`);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await page.requestGC();
      left = await page.evaluate(() => remains.filter((remain) => remain.deref()).length);
    }
  });
});
