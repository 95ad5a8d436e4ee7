import { expect } from "@open-wc/testing";
import { createRun } from "../../../src/core/create-run.ts";
import { randomAt } from "../../../src/math/random.ts";
import { container, mount } from "../support/page.js";
import { pictureOf, untilDrawn } from "../support/pixels.js";
import {
  actor,
  DOOR_URL,
  framesByHand,
  LONG_WALK,
  playToEnd,
  sceneOf,
  stageWith,
  TUMBLE_URL,
  wait,
  walk,
} from "../support/stage.js";
import { frames, nextEvent, recordEvents, until } from "../support/waiting.js";

const SHORT = sceneOf([actor("ada", 0, walk(700))]);
const ON_SIGNAL = [{
  id: "go",
  trigger: { type: "signal", params: { signal: "go" } },
  actions: [
    { actor: "ada", type: "speak", text: "Going", seconds: 1 },
    { actor: "ada", type: "signal", name: "gone", detail: [1] },
  ],
}];

describe("<stk-stage> playing", () => {
  it("goes through its modes, reflects them and reports each once", async () => {
    const stage = await stageWith(LONG_WALK);
    const changes = recordEvents(stage, "stk-mode-change");
    const start = stage.snapshot();
    expect(stage.getAttribute("mode")).to.equal("edit");
    stage.play();
    stage.play();
    expect((await nextEvent(stage, "stk-time-update")).time).to.be.above(0);
    stage.pause();
    const paused = stage.snapshot();
    await frames(3);
    expect([stage.getAttribute("mode"), stage.snapshot()]).to.deep.equal(["direct", paused]);
    stage.reset();
    expect(stage.snapshot()).to.deep.equal(start);
    stage.pause();
    expect(changes.map(({ mode }) => mode)).to.deep.equal(["play", "direct", "edit", "direct"]);
  });

  it("carries out calls made before it is ready, in order", async () => {
    const page = container();
    page.innerHTML = `<stk-stage src="${DOOR_URL}" autoplay></stk-stage>`;
    const stage = page.firstChild;
    expect([stage.snapshot(), stage.duration, stage.time]).to.deep.equal([null, NaN, 0]);
    stage.play();
    stage.seek(3);
    stage.enqueue("bob", walk(0));
    stage.pause();
    await stage.seek(4);
    expect([stage.mode, stage.time]).to.deep.equal(["direct", 4]);
    expect(stage.scene.objects[2].actions).to.deep.equal([walk(0, { at: 3 })]);
  });

  it("knows its duration, ends there once, and runs on for a signal or an action", async () => {
    const stage = await stageWith({ ...SHORT, rules: ON_SIGNAL });
    expect(stage.duration).to.be.NaN;
    const { duration } = await nextEvent(stage, "stk-duration-change");
    const events = recordEvents(stage, "stk-ended", "stk-signal");
    await playToEnd(stage);
    await frames(3);
    expect([stage.time, stage.duration, stage.mode]).to.deep.equal([duration, duration, "play"]);

    stage.signal("go", { from: "page" });
    await nextEvent(stage, "stk-ended");
    expect(events.map(({ type, name, detail }) => name ? [name, detail] : type)).to.deep.equal([
      "stk-ended",
      ["go", { from: "page" }],
      ["gone", [1]],
      "stk-ended",
    ]);
    stage.enqueue("ada", walk(0));
    await nextEvent(stage, "stk-ended");
    expect(stage.snapshot().objects.ada.x).to.equal(0);
    await until(() => stage.duration === stage.time);
  });

  it("sends events that leave a shadow root, with plain data that a listener cannot do harm with", async () => {
    const ACTION = ["action", "actor", "reactive", "tick"];
    const KEYS = {
      "stk-load": [],
      "stk-ended": [],
      "stk-warning": ["message", "path"],
      "stk-mode-change": ["mode"],
      "stk-time-update": ["time"],
      "stk-queue-changed": ["actor", "tick"],
      "stk-queue-finished": ["actor", "tick"],
      "stk-action-started": ACTION,
      "stk-action-finished": [...ACTION, "result"],
      "stk-trigger": ["type", "source", "target", "position", "tick", "action"],
      "stk-rule-fired": ["rule", "trigger", "tick"],
      "stk-signal": ["name", "detail", "tick"],
    };
    const page = container();
    const heard = {};
    const spoil = (data) =>
      Object.entries(data ?? {}).forEach(([key, value]) =>
        typeof value === "object" ? spoil(value) : Reflect.set(data, key, "spoilt")
      );
    for (const name of [...Object.keys(KEYS), "stk-change"]) {
      page.addEventListener(name, ({ detail }) => {
        (heard[name] ??= []).push(structuredClone(detail));
        spoil(detail);
      });
    }
    const objects = [actor("ada", -900, walk(0)), { id: "door", type: "area", x: 0, y: 0, colour: "red" }];
    const rules = [{ ...ON_SIGNAL[0], trigger: { type: "entered_area" } }];
    const root = page.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
    const stage = await stageWith(sceneOf(objects, rules), "", root);
    await stage.enqueue("ada", wait(0.1));
    const reference = await createRun(stage.scene);
    await playToEnd(stage);

    expect(heard).to.have.all.keys(Object.keys(KEYS));
    for (const [name, keys] of Object.entries(KEYS)) {
      for (const detail of heard[name]) expect(Object.keys(detail ?? {}), name).to.have.members(keys);
    }
    expect(JSON.parse(JSON.stringify(heard))).to.deep.equal(heard);
    expect(heard["stk-trigger"].find(({ type }) => type === "entered_area").action).to.deep.equal(walk(0));
    await reference.seek(stage.time);
    expect([stage.snapshot(), stage.scene.rules]).to.deep.equal([reference.snapshot(), rules]);
  });

  it("gives a snapshot with each actor's state, speech and joints", async () => {
    const stage = await stageWith(
      sceneOf([actor("ada", 0, { type: "speak", text: "Off", overlap: true }, walk(900))]),
    );
    await stage.seek(0.5);
    const { tick, time, hash, objects: { ada } } = stage.snapshot();
    const limbs = ["shoulder", "elbow", "hand", "knee", "foot"].flatMap((
      name,
    ) => [`left_${name}`, `right_${name}`]);
    expect([tick, time, typeof hash, ada.state, ada.speech]).to.deep.equal([
      30,
      0.5,
      "string",
      "walking",
      "Off",
    ]);
    expect(ada.joints).to.have.all.keys("hips", "neck", "head", ...limbs);
    expect(ada.joints.hips.x).to.be.above(100).and.closeTo(ada.x, 50);
  });

  it("holds an action until the page signals, and tells the page when it has gone on", async () => {
    const actions = [{ type: "wait", until: "signal", on: "go" }, { type: "signal", name: "gone" }];
    const stage = await stageWith({ ...sceneOf([actor("ada", 0, ...actions)]), duration: 600 }, "autoplay");
    const signals = recordEvents(stage, "stk-signal");
    await nextEvent(stage, "stk-action-started");
    stage.signal("other");
    const { tick } = await nextEvent(stage, "stk-signal");
    await until(() => stage.snapshot().tick > tick + 3);
    stage.signal("go");
    await nextEvent(stage, "stk-queue-finished");
    expect(signals.map(({ name }) => name)).to.deep.equal(["other", "go", "gone"]);
  });

  it("starts again when played at its end", async () => {
    const stage = await stageWith(SHORT);
    await playToEnd(stage);
    stage.play();
    expect(stage.time).to.equal(0);
    await nextEvent(stage, "stk-ended");
  });

  it(`loops, but not for loop="false"`, async () => {
    const stage = await stageWith(SHORT, `autoplay loop speed="20"`);
    const events = recordEvents(stage, "stk-action-finished", "stk-ended");
    await until(() => events.length >= 3);
    expect(events.map(({ type }) => type)).not.to.include("stk-ended");
    stage.setAttribute("loop", "false");
    await nextEvent(stage, "stk-ended");
  });

  it("seeks in silence, keeps playing, and lets the latest seek win", async () => {
    const stage = await stageWith(LONG_WALK);
    const events = recordEvents(stage, "stk-action-started", "stk-action-finished");
    await Promise.all([stage.seek(3000), stage.seek(50), stage.seek(5)]);
    expect([stage.time, stage.snapshot().tick, stage.mode, events]).to.deep.equal([5, 300, "direct", []]);
    stage.play();
    await stage.seek(1);
    expect(stage.mode).to.equal("play");
    await until(() => stage.time > 1);
  });

  it("gives the page turns during a long seek, which a reset cuts short", async () => {
    const stage = await stageWith(
      sceneOf(Array.from({ length: 200 }, (_, at) => actor(`a${at}`, at * 900, wait(3000)))),
    );
    const seeking = stage.seek(3000);
    await frames(3);
    expect(stage.snapshot().tick).to.be.within(1, 179999);
    stage.reset();
    await seeking;
    await frames(3);
    expect([stage.time, stage.mode]).to.deep.equal([0, "edit"]);
  });

  it("refuses what it cannot do, and stays as it was", async () => {
    const stage = await stageWith(SHORT);
    const why = (promise) => promise.then(() => "accepted", ({ message }) => message);
    expect(await why(stage.seek(3601))).to.include("3600");
    expect(await why(stage.seek(NaN))).to.include("NaN");
    expect(await why(stage.enqueue("eve", walk(0)))).to.include(`"eve"`);
    expect(await why(stage.enqueue("ada", walk(0), { type: "wlak_to" }))).to.include(`"walk_to"`);
    expect([stage.mode, stage.scene]).to.deep.equal(["edit", SHORT]);
  });

  it("replays signals in a seek, and drops them in a reset", async () => {
    const stage = await stageWith({ ...LONG_WALK, rules: ON_SIGNAL });
    await stage.seek(1);
    stage.signal("go");
    const speechAt = async (time) => (await stage.seek(time), stage.snapshot().objects.ada.speech);
    expect([await speechAt(1.5), await speechAt(0.5), await speechAt(1.5)]).to.deep.equal([
      "Going",
      null,
      "Going",
    ]);
    stage.reset();
    expect(await speechAt(1.5)).to.equal(null);
  });

  it("draws between ticks, and follows `speed`", async () => {
    const stage = await stageWith(LONG_WALK, `speed="0.25"`);
    await stage.seek(1);
    await untilDrawn(stage);
    const frame = await framesByHand(60);
    stage.play();
    frame();
    const pictures = Array.from({ length: 11 }, () => (frame(), pictureOf(stage)));
    expect(new Set(pictures).size).to.equal(11);
    expect(stage.snapshot().tick).to.equal(63);
  });

  it("leaves an actor lying after a long fall, as a run with no page does", async () => {
    const stage = await stageWith(sceneOf([{ ...actor("ada", 0), y: -4000 }]));
    const reference = await createRun(stage.scene);
    await Promise.all([stage.seek(10), reference.seek(10)]);
    expect(stage.snapshot().objects.ada.state).to.equal("ragdoll");
    expect(stage.snapshot().hash).to.equal(reference.snapshot().hash);
  });

  for (const url of [DOOR_URL, TUMBLE_URL]) {
    for (const [rate, pauses] of [[30, false], [60, false], [144, false], [60, true]]) {
      it(`gives the hashes of a bare run at ${rate} frames a second${pauses ? " with pauses" : ""}: ${url}`, async () => {
        const stage = await mount(`<stk-stage src="${url}"></stk-stage>`);
        stage.style.width = "160px";
        const reference = await createRun(stage.scene);
        await until(() => stage.duration > 0);
        await untilDrawn(stage);
        const frame = await framesByHand(rate);
        stage.play();
        for (let count = 0; frame(); count++) {
          const { tick, hash } = stage.snapshot();
          reference.step(tick - reference.tick);
          expect(hash, `tick ${tick}`).to.equal(reference.snapshot().hash);
          if (!pauses || randomAt(7, count) > 0.1 || reference.ended) continue;
          stage.pause();
          frame();
          stage.play();
        }
        expect(stage.time).to.equal(stage.duration);
      });
    }
  }
});
