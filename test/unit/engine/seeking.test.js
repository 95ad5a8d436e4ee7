import * as fc from "fast-check";
import assert from "node:assert/strict";
import { startRun } from "../../../src/core/scenes.ts";
import { inSlices } from "../../../src/engine/slices.ts";
import { surveyScene } from "../../../src/engine/survey.ts";
import { actor, area, gesture, play, rule, sceneOf, speak, start, wait, walk } from "./scenes.js";

const OBJECTS = [
  area("door", 0),
  actor("ada", -900, [walk(300), speak("Hello"), gesture("dance"), walk(-1500, { gait: "run" })]),
  actor("bob", 900, [], { gesture: "think" }),
];
const RULES = [
  rule("greet", { type: "entered_area" }, gesture("wave", { actor: "bob" })),
  rule("poke", { type: "clicked" }, gesture("shrug"), speak("What?")),
];

Deno.test("any series of seeks lands on the uninterrupted run, clicks included, and reports nothing", async () => {
  const { run, events } = await start(OBJECTS, RULES);
  const hashes = [run.snapshot().hash];
  while (run.tick < 600) {
    if (run.tick === 130 || run.tick === 240) run.click("ada");
    run.step();
    hashes.push(run.snapshot().hash);
  }
  assert.equal(new Set(hashes).size, hashes.length);
  events.length = 0;
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 0, max: 600 }), async (tick) => {
      await run.seek(tick / 60);
      assert.equal(run.snapshot().hash, hashes[tick]);
    }),
    { seed: 3, numRuns: 60 },
  );
  assert.deepEqual(events, []);
});

Deno.test("playing on from an earlier time drops the later clicks, and a reset drops all", async () => {
  const untouched = await start(OBJECTS, RULES);
  untouched.run.step(400);
  const { run } = await start(OBJECTS, RULES);
  for (const goBack of [() => run.seek(1), () => run.reset()]) {
    await run.seek(200 / 60);
    run.click("bob");
    run.step(200);
    assert.notEqual(run.snapshot().hash, untouched.run.snapshot().hash);
    await goBack();
    run.step();
    await run.seek(400 / 60);
    assert.equal(run.snapshot().hash, untouched.run.snapshot().hash);
  }
});

Deno.test("a seek past one hour, or to no number, is refused and changes nothing", async () => {
  const { run } = await start(OBJECTS);
  await assert.rejects(run.seek(3601), /limit is 3600/);
  await assert.rejects(run.seek(NaN), /Cannot seek/);
  assert.equal(run.tick, 0);
});

Deno.test("long work pauses whenever a slice's time is up, and stops when aborted", async () => {
  const run = startRun(sceneOf([actor("ada", 0)]), new Map());
  const controller = new AbortController();
  let clock = 0;
  const pausedAt = [];
  const pause = () => Promise.resolve(pausedAt.push(run.tick) === 3 && controller.abort());
  await assert.rejects(inSlices(run.seek(1000), { now: () => clock++, pause, signal: controller.signal }), {
    name: "AbortError",
  });
  assert.deepEqual(pausedAt, [12, 24, 36]);
});

Deno.test("a survey finds the end, the marks and the ground covered", async () => {
  const { run, of } = await play(OBJECTS, RULES);
  const survey = await inSlices(surveyScene(startRun(run.scene, new Map())));
  assert.equal(survey.ticks, run.tick);
  assert.deepEqual(survey.marks.map(({ kind, label }) => `${kind} ${label}`).slice(0, 2), [
    "rule greet",
    "speech Hello",
  ]);
  assert.equal(survey.marks[0].tick, of("rule_fired")[0].tick);
  assert.ok(survey.extent.left < -1500 && survey.extent.right > 900);

  const tour = sceneOf([actor("ada", 0, [speak("Next?", { until: "click" }), wait(1)])]);
  assert.equal((await inSlices(surveyScene(startRun(tour, new Map())))).ticks, 36000);
});
