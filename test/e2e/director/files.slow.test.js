// Nothing is lost: files, browser storage, and the copied embed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { sceneOf, studioTest } from "./studio.js";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const ROBOT = read("stickmen/robot.stk");
const STORED = read("test/fixtures/stored/saved-scene-1.json");

const ONE = sceneOf([{ id: "ada", type: "actor", x: 0, y: 0 }]);
const BUSY = {
  ...sceneOf([
    {
      id: "ada",
      type: "actor",
      x: -900,
      y: 0,
      figure: "robot.stk",
      actions: [{ type: "walk_to", x: 900, gait: "run" }],
    },
    { id: "crate", type: "prop", kind: "box", x: 400, y: -150 },
    { id: "peel", type: "area", x: 0, y: -100, width: 100, height: 200 },
  ], [{
    id: "slip",
    trigger: { type: "entered_area", source: "ada", target: "peel", params: { once: true } },
    actions: [{ type: "ragdoll", vx: 900, vy: -900 }, { type: "speak", text: '</stk-action> & "ouch"' }],
  }]),
  title: "A slip, and a crate",
};

async function drop(user, name, text, at = { x: 0, y: -400 }) {
  const { x: clientX, y: clientY } = await user.screen(at.x, at.y);
  const dataTransfer = await user.page.evaluateHandle(([name, text]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], name));
    return transfer;
  }, [name, text]);
  const canvas = user.stage.locator("canvas").first();
  for (const type of ["dragover", "drop"]) {
    await canvas.dispatchEvent(type, { dataTransfer, clientX, clientY });
  }
}

async function addStickman(user, x) {
  await user.command("actor").click();
  await user.click(x, -400);
}

const idsOf = async (user) => (await user.scene()).objects.map(({ id }) => id);
const stored = (user) => user.page.evaluate(() => localStorage.getItem("work"));
const notice = (user, text) => user.panels.locator(".notice").getByText(text).waitFor();
const PERSIST = { attributes: 'persist="work"' };

studioTest("the director's files and storage", async (step, studio) => {
  studio.files.set("/robot.stk", ROBOT);

  await step(
    "a story opens as a scene, and one with a fault names its line",
    { scene: ONE },
    async (user) => {
      await drop(user, "slip.story.txt", "Ada: Hello\nAda wavs");
      await notice(user, /slip\.story\.txt: line 2, column 5: .*did you mean "waves"/);
      assert.deepEqual(await idsOf(user), ["ada"]);
      await drop(user, "ping.mmd", "sequenceDiagram\n  A->>B: ping\n  nonsense");
      await notice(user, /line 3, column 3/);
      assert.deepEqual((await user.scene()).script, [{ type: "send", from: "A", to: "B", text: "ping" }]);
    },
  );

  await step(
    "a saved file holds its figures, opens again, and opening can be undone",
    { scene: BUSY },
    async (user) => {
      const { hash } = await user.snapshotAt(2);
      const [download] = await Promise.all([
        user.page.waitForEvent("download"),
        user.fromMenu("main-menu", "save"),
      ]);
      assert.equal(download.suggestedFilename(), "a-slip-and-a-crate.scene.json");
      const saved = JSON.parse(readFileSync(await download.path(), "utf8"));
      assert.deepEqual([saved.objects[0].figure, Object.keys(saved.figures)], ["robot", ["robot"]]);

      await user.fromMenu("main-menu", "new");
      await user.command("first-open").waitFor();
      const [chooser] = await Promise.all([
        user.page.waitForEvent("filechooser"),
        user.command("first-open").click(),
      ]);
      await chooser.setFiles(await download.path());
      await user.until((stage) => stage.scene.objects.length === 3);
      assert.equal((await user.snapshotAt(2)).hash, hash);
      await user.command("undo").click();
      await user.command("undo").click();
      await user.until((stage) => stage.scene.objects[0]?.figure === "robot.stk");
      assert.deepEqual(await user.scene(), BUSY);
    },
  );

  await step(
    "a dropped figure stands where it fell, and a dropped scene opens",
    { scene: ONE },
    async (user) => {
      await drop(user, "tin man.stk", ROBOT, { x: 1000, y: -400 });
      await user.until((stage) => stage.scene.objects.length === 2);
      assert.deepEqual(await user.object("tin man"), {
        id: "tin man",
        type: "actor",
        x: 1000,
        y: 0,
        figure: "tin man",
      });
      await drop(user, "other.scene.json", '{"objects": [{"id": "zed", "type": "actor", "colr": "red"}]}');
      await notice(user, /did you mean "color"/i);
      assert.deepEqual(await idsOf(user), ["zed"]);
    },
  );

  await step("a bad file says why and leaves the scene alone", { scene: ONE }, async (user) => {
    const errors = await user.record("stk-error");
    await drop(user, "cut.scene.json", '{"objects": [{"id": ');
    await notice(user, /cut\.scene\.json: line 1, column/);
    await user.shot("files-error");
    await drop(user, "later.scene.json", '{"version": 2, "objects": []}');
    await notice(user, /only version 1/);
    await drop(user, "bad.stk", "[]");
    await notice(user, /bad\.stk: /);
    assert.deepEqual([await user.scene(), (await errors()).length], [ONE, 3]);
    assert.equal(await user.command("undo").getAttribute("aria-disabled"), "true");
  });

  await step("the copied embed plays the same scene in an empty page", {
    scene: BUSY,
    permissions: ["clipboard-read", "clipboard-write"],
  }, async (user) => {
    await addStickman(user, -1800);
    await user.fromMenu("main-menu", "embed");
    await notice(user, /Copied/);
    const reader = await studio.open({
      body: await user.page.evaluate(() => navigator.clipboard.readText()),
      context: user.page.context(),
    });
    await reader.page.evaluate(() => customElements.whenDefined("stk-stage"));
    const hashes = (who) =>
      who.stage.evaluate(async (stage) => {
        await stage.ready;
        stage.pause();
        const all = [];
        for (let tick = 0; tick <= 240; tick++) {
          all.push(await stage.seek(tick / 60).then(() => stage.snapshot().hash));
        }
        return all;
      });
    const played = await hashes(reader);
    await user.page.bringToFront();
    assert.deepEqual(played, await hashes(user));
    assert.equal(new Set(played).size, 241);
    assert.deepEqual([await reader.panels.count(), reader.complaints], [0, []]);
  });

  await step(
    "work survives a reload, even one straight after an edit",
    { ...PERSIST, scene: ONE },
    async (user) => {
      await addStickman(user, 1000);
      const before = await user.scene();
      await user.page.reload();
      await user.ready();
      await user.until((stage) => stage.scene.objects.length === 2);
      assert.deepEqual(await user.scene(), before);
    },
  );

  await step("typed words, the file's name and a replaced scene outlast a reload", PERSIST, async (user) => {
    const { page } = user;
    const reload = async (isBack) => {
      await page.reload();
      await user.ready();
      await user.until(isBack);
    };
    const saveByKeys = async () => {
      const [download] = await Promise.all([page.waitForEvent("download"), user.keys("Control+s")]);
      return [download.suggestedFilename(), JSON.parse(readFileSync(await download.path())).title];
    };
    await drop(user, "Act 1.json", JSON.stringify(ONE));
    await user.until((stage) => stage.scene.objects.length);
    for (const text of ["{}", read("stickmen/sandbox_theme.json")]) {
      await drop(user, "other.json", text);
      await notice(user, /no scene to open/);
      await drop(user, "other.stk", text);
      await notice(user, /not a figure/);
    }
    await user.fromMenu("main-menu", "scene");
    await user.field("title").click();
    await page.keyboard.type("Half a");
    assert.deepEqual(await saveByKeys(), ["Act 1.json", "Half a"]);
    await page.keyboard.type(" thought");
    await reload((stage) => stage.scene.objects.length);
    assert.deepEqual([(await user.scene()).title, await idsOf(user)], ["Half a thought", ["ada"]]);

    await user.fromMenu("main-menu", "new");
    await addStickman(user, 0);
    await reload((stage) => stage.scene.objects.length);
    await user.command("main-menu").click();
    await user.shot("files-recent");
    await user.command("recent-0").click();
    await user.until((stage) => stage.scene.title);
    assert.deepEqual(await saveByKeys(), ["Act 1.json", "Half a thought"]);
  });

  await step("a record that the first release stored still opens", {
    ...PERSIST,
    before: `localStorage.work = ${JSON.stringify(STORED)}`,
  }, async (user) => {
    await user.until((stage) => stage.scene.objects.length > 0);
    assert.deepEqual(await user.scene(), JSON.parse(STORED).document);
  });

  await step("corrupt storage is reported, and kept until the user says otherwise", {
    ...PERSIST,
    before: 'localStorage.work = "{broken"',
  }, async (user) => {
    await notice(user, /cannot be opened/);
    await addStickman(user, 0);
    await user.page.evaluate(() => dispatchEvent(new Event("pagehide")));
    assert.equal(await stored(user), "{broken");
    await user.shot("files-corrupt");
    await user.command("overwrite").click();
    assert.deepEqual(JSON.parse(await stored(user)).document, await user.scene());
  });

  await step("full storage is reported, and what it held stays", PERSIST, async (user) => {
    await addStickman(user, 0);
    await user.until(() => localStorage.work);
    const before = await stored(user);
    await user.page.evaluate(() => {
      for (let size = 1 << 22, key = 0; size >= 1;) {
        try {
          localStorage.setItem(key++, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await addStickman(user, 1000);
    await notice(user, /storage is full/);
    assert.deepEqual([await stored(user), await idsOf(user)], [before, ["ada", "bob"]]);
  });

  const block = () =>
    Object.defineProperty(globalThis, "localStorage", {
      get: () => {
        throw new DOMException("No", "SecurityError");
      },
    });
  await step("blocked storage is reported, and work goes on", { ...PERSIST, before: block }, async (user) => {
    await notice(user, /does not let the page store/);
    await addStickman(user, 0);
    assert.deepEqual(await idsOf(user), ["ada"]);
  });

  await step("two tabs do not overwrite each other", PERSIST, async (first) => {
    const second = await studio.open({ ...PERSIST, context: first.page.context() });
    await addStickman(second, 0);
    await second.until(() => localStorage.work);
    const theirs = await stored(second);
    await first.page.bringToFront();
    await notice(first, /another tab/);
    await first.command("area").click();
    await first.click(0, -1200);
    await first.page.evaluate(() => dispatchEvent(new Event("pagehide")));
    assert.equal(await stored(first), theirs);
    await first.command("load-other").click();
    await first.until((stage) => stage.scene.objects[0].id === "ada");
    await first.command("undo").click();
    assert.deepEqual(await idsOf(first), ["area"]);
  });
});
