import * as fc from "fast-check";
import assert from "node:assert/strict";
import { runBehind } from "../../../src/core/create-run.ts";
import { editRun } from "../../../src/engine/edit-run.ts";
import { inSlices } from "../../../src/engine/slices.ts";
import { surveyScene } from "../../../src/engine/survey.ts";
import { actor, gesture, play, rule, speak, start, wait, walk } from "../engine/scenes.js";

const by = (id, action, more = {}) => ({ actor: id, ...action, ...more });
const line = (id, text, more) => by(id, speak(text, { seconds: 0.5 }), more);
const PAIR = [actor("ada", 0, [], { facing: "left" }), actor("bob", 1000)];
const starts = (stage) => stage.of("step_started").map(({ tick }) => tick);
const said = (stage) => stage.of("action_started").map(({ actor, action }) => `${actor} ${action.text}`);

Deno.test("steps go in turn, a group ends with its last member, and one channel is used by one step at a time", async () => {
  const script = [
    line("ada", "One"),
    line("bob", "Two"),
    { ...wait(1), together: true },
    line("ada", "Three"),
    line("ada", "Four", { together: true }),
    by("ada", gesture("nod", { seconds: 0.25 }), { together: true }),
    { type: "signal", name: "end" },
  ];
  const stage = await play(PAIR, [], { script });
  const started = stage.of("step_started").map(({ index, tick }) => [index, tick]);
  assert.deepEqual(started, [[0, 0], [1, 30], [2, 30], [3, 90], [5, 90], [4, 120], [6, 150]]);
  assert.deepEqual(stage.of("step_started")[1].step, script[1]);
  assert.deepEqual([stage.of("signal")[0].tick, runBehind(stage.run).world], [150, null]);
});

Deno.test("an overlap step holds nothing up, and `at` is the earliest second", async () => {
  const script = [
    line("ada", "Long", { seconds: 3, overlap: true }),
    line("bob", "Now"),
    line("bob", "Late", { at: 2 }),
  ];
  const stage = await play(PAIR, [], { script });
  assert.deepEqual(starts(stage), [0, 0, 120]);
  assert.ok(stage.run.tick >= 180);
});

Deno.test("a step interrupts an actor's own action, which then resumes", async () => {
  const stage = await play([actor("ada", 0, [walk(1500)])], [], {
    script: [wait(0.5), by("ada", gesture("bow"))],
  });
  assert.equal(stage.story("ada"), "+walk_to +gesture -gesture -walk_to");
  assert.equal(stage.see("ada").x, 1500);
});

Deno.test("a blocked step, or one with nobody to do it or go to, warns and the script goes on", async () => {
  const wall = { id: "wall", type: "terrain", x: -600, y: -800, width: 400, height: 1600, color: "red" };
  const script = [
    by("ada", walk(-3000)),
    by("eve", gesture("wave")),
    by("bob", { type: "walk_to", target: "gone" }),
    line("bob", "Still here"),
  ];
  const stage = await play([...PAIR, wall], [], { script });
  assert.deepEqual(stage.of("warning").map(({ message }) => message), [
    'Step 1 of the script, walk_to by "ada", was blocked.',
    'Step 2 of the script, gesture by "eve", has no actor, and is skipped.',
    'Step 3 of the script, walk_to by "bob", has lost its target, and is skipped.',
  ]);
  assert.equal(said(stage).at(-1), "bob Still here");
});

Deno.test("a rule speaks in turn if it says so, and starts over when it fires again", async () => {
  const chat = rule(
    "chat",
    { type: "clicked" },
    speak("A", { seconds: 0.5 }),
    line("bob", "B"),
    speak("C", { seconds: 0.5 }),
  );
  const stage = await start(PAIR, [{ ...chat, in_turn: true }]);
  stage.run.click("ada");
  stage.run.step(40);
  assert.deepEqual([stage.see("ada").speech, stage.see("bob").speech], [null, "B"]);
  stage.run.click("ada");
  stage.finish();
  assert.deepEqual(said(stage), ["ada A", "bob B", "ada A", "bob B", "ada C"]);
  assert.deepEqual(stage.of("step_started"), []);
});

Deno.test("a script waits for the reader, with or without an actor", async () => {
  const script = [
    { type: "wait", until: "signal", on: "go" },
    by("ada", speak("Ready?", { until: "click" })),
    line("bob", "Yes"),
  ];
  const stage = await start(PAIR, [], { script });
  for (const answer of [() => stage.run.signal("go"), () => stage.run.click()]) {
    stage.run.step(60);
    assert.deepEqual([runBehind(stage.run).waitsForReader, stage.run.ended], [true, false]);
    answer();
  }
  stage.finish();
  assert.deepEqual(starts(stage), [0, 61, 121]);
});

Deno.test("people who talk face each other, and the others look on", async () => {
  const cast = [...PAIR, actor("eve", -1500, [], { facing: "left" })];
  const script = [line("ada", "Hi"), line("bob", "Hello"), line("ada", "And you?", { to: "eve" })];
  const stage = await start(cast, [], { script });
  const facings = () => ["ada", "bob", "eve"].map((id) => stage.see(id).facing).join();
  const eve = () => runBehind(stage.run).state.byId.get("eve");
  stage.run.step(29);
  assert.deepEqual([facings(), eve().motion.body.glancing], ["right,left,left", true]);
  stage.finish();
  assert.deepEqual([facings(), eve().lookAt], ["left,left,right", null]);
});

Deno.test("nobody that a script sends anywhere ends up inside anybody", async () => {
  const ids = ["a", "b", "c", "d"];
  const where = fc.oneof(
    fc.record({ x: fc.constantFrom(0, 100, 700, -900) }),
    fc.record({ target: fc.constantFrom(...ids) }),
  );
  const step = fc.tuple(fc.constantFrom(...ids), fc.constantFrom(0, 100, 700, -900), fc.boolean());
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(...ids),
      where,
      async (steps, last, aim) => {
        const script = steps.map(([id, x, together]) => by(id, walk(x, { gait: "run" }), { together }));
        script.push(by(last, { type: "walk_to", gait: "run", ...aim }));
        const stage = await play(ids.map((id, place) => actor(id, place * 800 - 1200)), [], { script });
        const xs = ids.map((id) => stage.see(id).x).sort((a, b) => a - b);
        assert.ok(xs.slice(1).every((x, place) => x - xs[place] >= 399), `${xs}`);
      },
    ),
    { seed: 3, numRuns: 25 },
  );
});

Deno.test("an edited script carries on in its new order, and repeats nothing", async () => {
  const stage = await start(PAIR, [], {
    script: ["1", "2", "3", "4", "5"].map((text, place) => line(PAIR[place % 2].id, text)),
  });
  const run = runBehind(stage.run);
  stage.run.step(40);
  const [one, two, three, four] = run.scene.script;
  editRun(run, { ...run.scene, script: [one, { ...two, text: "2!" }, three, four, run.scene.script[4]] });
  stage.run.step(5);
  editRun(run, { ...run.scene, script: [one, run.scene.script[1], four, three] });
  stage.finish();
  assert.deepEqual(said(stage), ["ada 1", "bob 2", "bob 2!", "bob 4", "ada 3"]);
});

Deno.test("a survey gives a stop for each group, at which its words still show", async () => {
  const script = [
    line("ada", "One"),
    line("bob", "Two"),
    { ...wait(0.2), together: true },
    line("ada", "Three"),
  ];
  const stage = await start(PAIR, [], { script });
  const { stops, stepStarts } = await inSlices(surveyScene(runBehind(stage.run)));
  assert.deepEqual([stops, stepStarts], [[29, 59, 89], [0, 30, 30, 60]]);
  await stage.run.seek(59 / 60);
  assert.equal(stage.see("bob").speech, "Two");
});
