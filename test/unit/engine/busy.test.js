// Scenes with a great deal to do at one moment. test/bench/freeze.js times them.

import * as fc from "fast-check";
import assert from "node:assert/strict";
import { createRun } from "../../../src/core/create-run.ts";
import { RULE_CASES } from "../../support/heavy-rules.js";
import { actor, area, play, rule, start, wait } from "./scenes.js";

const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));
const signal = (name) => ({ type: "signal", name: `${name}` });
const onSignal = (name) => ({ type: "signal", params: { signal: `${name}` } });

function mostInATick(events) {
  return Math.max(...[...Map.groupBy(events, ({ tick }) => tick).values()].map(({ length }) => length));
}

Deno.test("a chain of rules runs in one tick and in order, however the rules are listed", async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 5000 }), fc.boolean(), async (length, isReversed) => {
      const rules = times(length, (place) => rule(`r${place}`, onSignal(place), signal(place + 1)));
      const { run, of } = await start([actor("ada", 0, [signal(0)])], isReversed ? rules.reverse() : rules);
      run.step();
      assert.deepEqual(of("signal").map(({ name }) => +name), times(length + 1, (place) => place));
    }),
    { seed: 1, numRuns: 4, examples: [[5000, false]] },
  );
});

Deno.test("rules for one signal and for any fire in the scene's order", async () => {
  const names = fc.array(fc.constantFrom("go", "stop", "*"), { maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(names, fc.array(fc.boolean()), async (names, namesSource) => {
      const rules = names.map((name, at) =>
        rule(`${at}`, { ...onSignal(name), source: namesSource[at] ? "ada" : "*" })
      );
      const { run, of } = await start([actor("ada", 0, [signal("go")])], rules);
      run.step();
      assert.deepEqual(
        of("rule_fired").map(({ rule }) => +rule),
        [...names.keys()].filter((at) => names[at] !== "stop"),
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});

Deno.test("more instant actions than a tick takes are spread over ticks, in order, and none is lost", async () => {
  const steps = times(12_000, signal);
  for (const [objects, more] of [[[actor("ada", 0, steps)]], [[], { script: steps }]]) {
    const heard = (await play(objects, [], more)).of("signal");
    assert.deepEqual(heard.map(({ name }) => +name), [...steps.keys()]);
    assert.equal(mostInATick(heard), 10_000);
  }
});

Deno.test("a signal releases a wait that began after another signal of the same tick", async () => {
  const { run, story } = await start([
    actor("ada", 0, [signal("early")]),
    actor("bob", 900, [wait(undefined, { until: "signal", on: "go" })]),
    actor("cy", 1800, [signal("go")]),
  ]);
  run.step(2);
  assert.equal(story("bob"), "+wait -wait");
});

Deno.test("overlaps are noticed a part at a time, and those past the limit get one warning", async () => {
  const objects = [...times(330, (at) => actor(`a${at}`, 0)), ...times(330, (at) => area(`z${at}`, 0))];
  const { run, of } = await start(objects);
  run.step(50);
  const entered = of("entered_area");
  assert.ok(mostInATick(entered) < 2330);
  assert.ok(entered.length >= 100_000 && entered.length < 100_330);
  assert.deepEqual(of("warning").map(({ message }) => /More than 100000 pairs/.test(message)), [true]);
});

Deno.test("rules start no more scripts than the limit, and say so", async () => {
  const rules = times(
    101,
    (at) => ({ ...rule(`r${at}`, { type: "queue_finished" }, wait(9)), in_turn: true }),
  );
  const { run, of } = await start(times(100, (at) => actor(`a${at}`, at * 900, [signal(at)])), rules);
  run.step();
  assert.match(of("warning")[0].message, /"r1" gives actions faster than they can be done/);
});

Deno.test("a seek into a busy moment lands on the run as it was played", async () => {
  const name = fc.constantFrom(...Object.keys(RULE_CASES));
  await fc.assert(
    fc.asyncProperty(name, fc.integer({ min: 1, max: 30 }), fc.nat(130), async (name, pairs, tick) => {
      const run = await createRun(RULE_CASES[name].scene(2 * pairs));
      run.step(tick);
      const { hash } = run.snapshot();
      run.step(131 - tick);
      await run.seek(tick / 60);
      assert.equal(run.snapshot().hash, hash);
    }),
    { seed: 1, numRuns: 12, examples: [["a script that sends everyone to one spot", 200, 121]] },
  );
});
