import assert from "node:assert/strict";
import { renderSvg } from "../../../src/core/render-svg.ts";
import { readScene, startRun } from "../../../src/core/scenes.ts";
import { editRun } from "../../../src/engine/edit-run.ts";
import { objectAt } from "../../../src/engine/hit-test.ts";
import { sceneNeeds } from "../../../src/engine/needs.ts";
import { inSlices } from "../../../src/engine/slices.ts";
import { FEATURES } from "../../../src/features/index.ts";
import { jsonOf } from "../../support/format-samples.js";
import { textsOf } from "../../support/svg-texts.js";
import { actor, play, rule, sceneOf, speak, start, walk } from "../engine/scenes.js";

const EVERYTHING = jsonOf("test/fixtures/stored/scene-1-staging.scene.json");
const crate = (more) => ({ id: "crate", type: "prop", x: 800, y: -150, ...more });
const wordsAt = async (scene, at) => textsOf(await renderSvg(scene, { at })).map(({ text }) => text);

async function runOf(file, tick = 0) {
  const run = startRun((await readScene(file)).value, new Map());
  await inSlices(run.seek(tick));
  return run;
}

Deno.test("a caption holds the script, and shows until it is replaced or cleared", async () => {
  const script = [
    { type: "caption", text: "One", seconds: 1 },
    speak("Hi", { actor: "ada", seconds: 1 }),
    { type: "caption", text: "Two" },
    { type: "caption", text: "" },
  ];
  const { run, of } = await start([actor("ada", 0)], [], { script });
  const captions = new Set();
  do {
    run.step();
    captions.add(run.snapshot().caption);
    if (run.tick === 100) assert.deepEqual(await wordsAt(run), ["One", "Hi"]);
  } while (!run.ended);
  assert.deepEqual([...captions], ["One", "Two", null]);
  assert.deepEqual(of("step_started").map(({ tick }) => tick), [0, 60, 120, 210]);
});

Deno.test("what is hidden is not drawn, hit or bumped into, until it is shown", async () => {
  const objects = [
    actor("ada", 0, [walk(2400)]),
    crate({ visible: false, label: "Crate" }),
    actor("eve", 1600, [], { visible: false, say: "Boo" }),
  ];
  const bump = rule("bump", { type: "collided" }, { type: "signal", name: "ouch" });
  const hidden = await play(objects, [bump]);
  assert.deepEqual(hidden.of("signal"), []);
  assert.deepEqual(["ada", "crate"].map((id) => [hidden.see(id).x, hidden.see(id).visible]), [[2400, true], [
    800,
    false,
  ]]);
  assert.deepEqual(await wordsAt(sceneOf(objects), 0), []);
  const { state } = await runOf(sceneOf(objects));
  for (const x of [800, 1600]) assert.equal(objectAt(state, { x, y: -200 }, { slop: 10 }), undefined);

  const script = [{ type: "show", target: "crate" }];
  const shown = await play(objects, [bump], { script });
  assert.ok(shown.see("crate").visible && shown.see("crate").x > 1500 && shown.of("signal").length);
  assert.deepEqual(await wordsAt(sceneOf(objects, [], { script }), 0.4), ["Crate"]);
});

Deno.test("move_to slides a text, a loose prop, a platform with its rider, and an actor", async () => {
  const objects = [
    { id: "note", type: "text", x: 0, y: -900, text: "Hi" },
    crate(),
    { id: "lift", type: "terrain", x: -2000, y: -100, width: 800, height: 200 },
    actor("rider", -2000, [], { y: -200 }),
    actor("ada", 3000),
  ];
  const move = (target, to) => ({ type: "move_to", target, seconds: 0.5, together: true, ...to });
  const script = [
    move("note", { x: 500 }),
    move("crate", { x: 1500, y: -900 }),
    move("lift", { y: -600 }),
    move("ada", { x: 3500 }),
  ];
  const { see } = await play(objects, [], { script });
  const near = (id) => [see(id).x, see(id).y].map((value) => Math.round(value / 50) * 50 + 0);
  assert.deepEqual(["note", "crate", "rider", "ada"].map(near), [[500, -900], [1500, -150], [-2000, -700], [
    3500,
    0,
  ]]);
});

Deno.test("an actor whose first step is enter starts hidden, walks to its place, and exit takes it off", async () => {
  const script = [{ type: "enter", actor: "bob" }, speak("Hi", { actor: "bob" }), {
    type: "exit",
    actor: "bob",
    side: "left",
  }];
  const { run, see, finish } = await start([actor("ada", -600), actor("bob", 600)], [], { script });
  assert.equal(see("bob").visible, false);
  run.step();
  assert.ok(see("bob").visible && see("bob").x > 2400 && see("bob").facing === "left");
  while (!see("bob").speech) run.step();
  assert.equal(see("bob").x, 600);
  finish();
  assert.ok(!see("bob").visible && see("bob").x < -2400);
});

Deno.test("a message to or from what is hidden or gone warns, and the script goes on", async () => {
  const script = [
    { type: "send", from: "ada", to: "eve" },
    { type: "send", from: "nobody", to: "ada" },
    { type: "set", target: "ada", text: "An actor has none" },
    { type: "caption", text: "End" },
  ];
  const { run, of } = await play([actor("ada", 0), actor("eve", 900, [], { visible: false })], [], {
    script,
  });
  assert.deepEqual(of("warning").map(({ message }) => message.match(/^Step \d/)?.[0]), [
    "Step 1",
    "Step 2",
    "Step 3",
  ]);
  assert.equal(run.snapshot().caption, "End");
});

Deno.test("a rule runs the stage's actions in a scene with no script", async () => {
  const timer = rule("soon", { type: "timer", params: { seconds: 0.5, once: true } }, {
    type: "caption",
    text: "Later",
  }, {
    type: "set",
    target: "ada",
    label: "Countess",
  });
  const scene = sceneOf([actor("ada", 0, [], { label: "Ada" })], [timer]);
  assert.deepEqual([await wordsAt(scene, 0), await wordsAt(scene, 1)], [["Ada"], ["Countess", "Later"]]);
});

Deno.test("every staged action gives the same run and picture after a seek, and loads no physics", async () => {
  const run = await runOf(EVERYTHING);
  assert.equal(
    sceneNeeds({ ...run, features: FEATURES, state: run.state, policy: run.policy }).physics,
    false,
  );
  const seen = [];
  for (let tick = 45; tick < 700; tick += 45) {
    await inSlices(run.seek(tick));
    seen.unshift([tick, run.snapshot().hash, structuredClone(run.state.stage)]);
  }
  for (const [tick, hash, stage] of seen) {
    await inSlices(run.seek(tick));
    assert.deepEqual([run.snapshot().hash, run.state.stage], [hash, stage]);
  }
});

Deno.test("a live edit keeps what actions changed, unless it edits that very thing", async () => {
  const run = await runOf(EVERYTHING, 420);
  const edit = (changes) =>
    editRun(run, {
      ...run.scene,
      objects: run.scene.objects.map((each) => ({ ...each, ...changes[each.id] })),
    });
  const look = (id) => run.state.byId.get(id).source;
  edit({ ada: { color: "#ff0000" } });
  assert.deepEqual([look("crate").label, look("crate").visible, look("bob").visible, look("note").x], [
    "Store",
    true,
    true,
    300,
  ]);
  edit({ crate: { label: "Mine" } });
  assert.deepEqual([look("crate").label, look("crate").text], ["Mine", "Full"]);
});

Deno.test("an arrow's end is a point if it is two numbers, and else an id", async () => {
  const arrow = (from, to) => ({ type: "arrow", from, to });
  const { value, warnings } = await readScene({
    objects: [actor("web 2", 0), arrow("100, −20.5", "web 2"), arrow([1, 2], "wbe 2")],
  });
  assert.deepEqual(value.objects.slice(1).map(({ from, to }) => [from, to]), [
    [{ x: 100, y: -20.5 }, "web 2"],
    [{ x: 1, y: 2 }, "wbe 2"],
  ]);
  assert.match(
    warnings.map(({ message }) => message).join(),
    /objects\[2\]\.to.*no object is called "wbe 2"/,
  );
});

Deno.test("a scene with no script, label or staged action does not load the staging", async () => {
  const needs = async (file) => {
    const run = await runOf(file);
    return sceneNeeds({ ...run, state: run.state, policy: run.policy }).code.includes(FEATURES.staging);
  };
  assert.equal(await needs(sceneOf([actor("ada", 0, [speak("Hi")]), crate({ visible: false })])), false);
  assert.equal(await needs(sceneOf([actor("ada", 0, [], { label: "Ada" })])), true);
});
