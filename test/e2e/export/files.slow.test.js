// `export()` under a strict CSP, with the results read by FFmpeg.

import assert from "node:assert/strict";
import { parseXml } from "@rgrove/parse-xml";
import { exported, openOffline } from "../../support/exporting.js";
import { assertClose, jsonOf, textOf } from "../../support/format-samples.js";
import { assertShowsRunner, cornerOf, decode, probe, RED_RUNNER, redCentre } from "../../support/media.js";
import { sceneOf, studioTest } from "../director/studio.js";

const stageWith = (scene, attributes = "") => ({
  body: `<link rel="stylesheet" href="page.css"><script type="module" src="dist/stk.js"></script>
    <stk-stage ${attributes}><script type="application/json">${
    JSON.stringify(scene).replaceAll("<", "\\u003c")
  }</script></stk-stage>`,
});
const RUNNER = stageWith(RED_RUNNER);
const LONG = stageWith({ ...RED_RUNNER, duration: 600 });
const FILMS = [["gif", "image/gif", "gif"], ["webm", "video/webm", "vp9"], ["mp4", "video/mp4", "h264"]];

const failureOf = (page, format, options) =>
  exported(page, format, options).then(() => "", ({ message }) => message);

studioTest("exported stills and films", async (step) => {
  for (const [format, type, codec] of FILMS) {
    await step(
      `${format} has the size, rate, range and background asked for, and every frame`,
      RUNNER,
      async ({ page }) => {
        const file = await exported(page, format, {
          width: 400,
          fps: 10,
          from: 0.5,
          to: 1.7,
          background: "#cde",
        });
        const found = probe(file.bytes);
        assert.partialDeepStrictEqual({ ...found, type: file.type }, {
          type,
          codec,
          width: 400,
          height: 160,
          frames: 12,
        });
        assertClose(found.times, found.times.map((_, frame) => frame / 10), 0.002);
        assertClose(found.seconds, 1.2, 0.002);
        const frames = decode(file.bytes);
        assertClose(cornerOf(frames.at(-1)), [0xcc, 0xdd, 0xee, 255], format === "gif" ? 0 : 6);
        await assertShowsRunner(frames, { from: 0.5, fps: 10 });
      },
    );
  }

  await step("a still shows the stage's moment, and the stage stays as it was", RUNNER, async (user) => {
    const before = await user.snapshotAt(1);
    const png = await exported(user.page, "png");
    assert.partialDeepStrictEqual(probe(png.bytes), { codec: "png", width: 800, height: 320 });
    assert.equal(cornerOf(decode(png.bytes)[0])[3], 0);
    await assertShowsRunner(decode(png.bytes), { from: 1 });
    const svg = await exported(user.page, "svg", { from: 0.6, height: 160 });
    assert.partialDeepStrictEqual({ ...parseXml(String(svg.bytes)).root.attributes }, {
      width: "400",
      height: "160",
    });
    const viewer = await user.page.context().newPage();
    await viewer.setContent(String(svg.bytes));
    await assertShowsRunner(decode(await viewer.locator("svg").screenshot()), { from: 0.6 });
    assert.deepEqual(await user.snapshot(), before);
  });

  await step("a film has the page's colours, and the ink gives way on a background like itself", {
    ...stageWith(sceneOf([{ type: "actor", x: 0, y: 0 }])),
    colorScheme: "dark",
  }, async ({ page }) => {
    const shades = async (options) => {
      const [frame] = decode((await exported(page, "gif", { to: 0.04, ...options })).bytes);
      const greens = new Set(frame.pixels.filter((_, at) => at % 4 === 1));
      return { corner: cornerOf(frame)[1], darkest: Math.min(...greens), lightest: Math.max(...greens) };
    };
    const [dark, white] = [await shades(), await shades({ background: "white" })];
    assert.ok(dark.corner < 60 && dark.lightest > 200, JSON.stringify(dark));
    assert.ok(white.corner === 255 && white.darkest < 60, JSON.stringify(white));
  });

  await step("a transparent GIF leaves no trail, and an MP4 gets even sides", RUNNER, async ({ page }) => {
    const frames = decode(
      (await exported(page, "gif", { width: 400, fps: 5, background: "transparent" })).bytes,
    );
    assert.deepEqual(frames.map((frame) => cornerOf(frame)[3]), Array(10).fill(0));
    await assertShowsRunner(frames, { fps: 5 });
    const { bytes } = await exported(page, "mp4", { width: 301, height: 121, to: 0.2 });
    assert.partialDeepStrictEqual(probe(bytes), { width: 302, height: 122, frames: 6 });
  });

  const waiter = {
    ...RED_RUNNER.objects[0],
    actions: [{ type: "wait", until: "signal", on: "go" }, { type: "walk_to", x: 1000 }],
  };
  await step(
    "a film stops soon after a wait for the reader, and replays what the reader did",
    stageWith({
      ...RED_RUNNER,
      duration: undefined,
      objects: [waiter],
    }),
    async (user) => {
      const film = async () => (await exported(user.page, "gif", { width: 400, fps: 2 })).bytes;
      assert.equal(probe(await film()).frames, 4);
      await user.stage.evaluate((stage) => stage.play());
      await user.until((stage) => stage.time > 0);
      await user.stage.evaluate((stage) => stage.signal("go"));
      await user.until((stage) => stage.snapshot().objects.ada.x > -1500);
      assertClose(redCentre(decode(await film()).at(-1)), 300, 40);
    },
  );
});

studioTest("an export under way", async (step) => {
  for (const [format] of FILMS) {
    await step(`${format} reports progress up to 1, and gives the page turns`, RUNNER, async ({ stage }) => {
      const { shares, turns } = await stage.evaluate(async (stage, format) => {
        const shares = [];
        const turns = new Set();
        let turn = 0;
        const timer = setInterval(() => turn++);
        await stage.export(format, { onProgress: (share) => (shares.push(share), turns.add(turn)) });
        clearInterval(timer);
        return { shares, turns: turns.size };
      }, format);
      assert.deepEqual([shares[0], shares.at(-1)], [0, 1]);
      assert.deepEqual(shares, shares.toSorted((one, other) => one - other));
      assert.ok(shares.length >= 50 && turns > 5, `${shares.length} reports in ${turns} turns`);
    });

    await step(`${format} holds few frames at a time, and stops when it is cancelled`, LONG, async (user) => {
      await user.stage.evaluate((stage, format) => {
        const seen = globalThis.seen = { frames: 0, pixels: [], encoders: new Set(), longestQueue: 0 };
        const after = ({ prototype }, name, note) => {
          const original = prototype[name];
          prototype[name] = function (...args) {
            const result = original.apply(this, args);
            seen.frames++;
            note(this, result);
            return result;
          };
        };
        after(
          CanvasRenderingContext2D,
          "getImageData",
          (_, { data }) => seen.pixels.push(new WeakRef(data.buffer)),
        );
        after(VideoEncoder, "encode", (encoder) => {
          seen.encoders.add(encoder);
          seen.longestQueue = Math.max(seen.longestQueue, encoder.encodeQueueSize);
        });
        const { signal } = seen.controller = new AbortController();
        seen.outcome = stage.export(format, { signal }).then(() => "finished", ({ name }) => name);
      }, format);
      await user.until(() => seen.frames > 100);
      await user.page.evaluate(() =>
        void (seen.pixels = seen.pixels.slice(0, 80), seen.earlier = [...seen.pixels])
      );
      await user.page.requestGC();
      const { held, longestQueue, outcome, states } = await user.page.evaluate(async () => {
        const held = seen.earlier.filter((pixels) => pixels.deref()).length;
        seen.controller.abort();
        const outcome = await seen.outcome;
        return {
          held,
          longestQueue: seen.longestQueue,
          outcome,
          states: [...seen.encoders].map(({ state }) => state),
        };
      });
      assert.deepEqual([outcome, states], ["AbortError", format === "gif" ? [] : ["closed"]]);
      assert.ok(held <= 2 && longestQueue <= 8, `${held} frames held, ${longestQueue} queued`);
    });
  }

  await step("a codec that the browser lacks gets a message that names an alternative", {
    ...RUNNER,
    before: () => {
      const isSupported = VideoEncoder.isConfigSupported;
      VideoEncoder.isConfigSupported = (config) =>
        config.codec.startsWith("avc") ? Promise.resolve({ supported: false }) : isSupported(config);
    },
  }, async ({ page }) => {
    assert.match(
      await failureOf(page, "mp4"),
      /cannot encode H\.264 at 800 × 320\. Export WebM or GIF instead/,
    );
  });

  await step("so does a browser with no video encoder", {
    ...RUNNER,
    before: () => delete globalThis.VideoEncoder,
  }, async ({ page }) => {
    assert.match(await failureOf(page, "webm"), /cannot encode VP9 or VP8.*Export a GIF instead/);
  });

  await step("a transparent WebM that the policy forbids fails with advice", RUNNER, async (user) => {
    assert.match(await failureOf(user.page, "webm", { background: "transparent" }), /worker-src blob:/);
    user.complaints.length = 0;
  });
});

studioTest("an exported page", async (step, studio) => {
  const title = `</title></script><b>"Tumble" & co`;
  const tumble = jsonOf("test/fixtures/scenes/tumble.scene.json");
  const objects = tumble.objects.map((each) =>
    each.type === "actor" ? { ...each, figure: "private/robot.stk" } : each
  );
  studio.files.set("/private/robot.stk", textOf("stickmen/robot.stk"));
  const source = stageWith({ ...tumble, title, objects });

  await step("plays offline, with figures and physics, as the stage does", source, async (user) => {
    const { type, bytes } = await exported(user.page, "html");
    assert.equal(type, "text/html");
    assert.ok(!bytes.includes("private/robot"));
    const { hash } = await user.snapshotAt(4);
    await openOffline(user.page.context().browser(), bytes, {}, async (page) => {
      assert.equal(await page.title(), title);
      await page.getByRole("button", { name: "Pause" }).click();
      const replayed = await page.locator("stk-stage").evaluate(async (
        stage,
      ) => (await stage.seek(4), stage.snapshot()));
      assert.equal(replayed.hash, hash);
    });
  });

  await step("keeps to a range, and shows a poster without scripts", RUNNER, async (user) => {
    const { bytes } = await exported(user.page, "html", { from: 1, to: 1.5, width: 400 });
    const browser = user.page.context().browser();
    await openOffline(browser, bytes, { reducedMotion: "reduce" }, async (page) => {
      const stage = page.locator("stk-stage");
      while (await stage.evaluate(({ time }) => time) !== 1) {
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      assert.equal(await stage.evaluate(({ duration }) => duration), 1.5);
    });
    await openOffline(browser, bytes, { javaScriptEnabled: false }, async (page) => {
      await assertShowsRunner(decode(await page.locator("img").screenshot()), { from: 1 });
    });
  });
});
