import assert from "node:assert/strict";
import { editRun } from "../../../src/engine/edit-run.ts";
import { actor, gesture, speak, wait, walk } from "../engine/scenes.js";
import { block, film, filmed, polygon, prop, shelf, worstStep } from "./watch.js";

const near = (value, wanted, slack = 1) =>
  assert.ok(Math.abs(value - wanted) <= slack, `${value} is not within ${slack} of ${wanted}`);
const feetOf = ({ joints }) => [joints.left_foot, joints.right_foot];
const hipsRise = (before, after) => Math.abs(after.joints.hips.y - before.joints.hips.y);
const STAIRS = [0, 1, 2, 3, 4].map((step) => block(`step${step}`, 600 + step * 300, 3000, (step + 1) * 140));

Deno.test("a walk over a concave hill keeps a foot on the surface, and none in it", async () => {
  const corners = [[500, 0], [1500, -600], [2200, -250], [3000, -700], [4200, 0]];
  const surface = (x) => {
    const next = corners.findIndex(([cornerX]) => cornerX > x);
    if (next < 1) return 0;
    const [[fromX, fromY], [toX, toY]] = corners.slice(next - 1);
    return fromY + (toY - fromY) * (x - fromX) / (toX - fromX);
  };
  const { track, states, results } = await filmed([
    polygon("hill", ...corners),
    actor("ada", 0, [walk(4800)]),
  ]);
  assert.deepEqual([states("ada"), results("ada")], ["idle walking idle", ["done"]]);
  const depths = track("ada").map((ada) => Math.max(...feetOf(ada).map(({ x, y }) => y - surface(x))));
  for (const { x, y } of track("ada")) near(y, surface(x), 2);
  assert.ok(Math.max(...depths) <= 2, `sinks ${Math.max(...depths)}`);
  const grounded = depths.filter((depth) => depth > -2).length / depths.length;
  assert.ok(grounded > 0.9, `on the ground for ${grounded} of the time`);
});

for (const gait of ["walk", "run"]) {
  Deno.test(`stairs are taken at a ${gait}, up and down, without a jump or a jolt`, async () => {
    const { track, states } = await filmed([
      ...STAIRS,
      actor("ada", 0, [walk(2500, { gait }), walk(0, { gait })]),
    ]);
    assert.doesNotMatch(states("ada"), /airborne/);
    assert.deepEqual([Math.min(...track("ada").map(({ y }) => y)), track("ada").at(-1).y], [-700, 0]);
    const jolt = worstStep(track("ada"), hipsRise);
    assert.ok(jolt <= (gait === "run" ? 60 : 40), `the hips move ${jolt} in a tick`);
  });
}

Deno.test("a gap is jumped if it is within reach; otherwise the walk is blocked at the edge", async () => {
  const across = (gap) =>
    filmed(
      [
        block("near", -1000, 1000, 200, { y: 100 }),
        block("far", 1000 + gap, 5000, 200, { y: 100 }),
        actor("ada", 0, [walk(4000), speak("Well", { seconds: 0.1 })]),
      ],
      [],
      { ground: false },
    );
  const narrow = await across(1100);
  assert.match(narrow.states("ada"), /walking airborne landing/);
  assert.deepEqual([narrow.see("ada").x, narrow.see("ada").y, narrow.results("ada")], [4000, 0, [
    "done",
    "done",
  ]]);
  const wide = await across(1800);
  assert.deepEqual([wide.see("ada").y, wide.results("ada")], [0, ["blocked", "done"]]);
  near(wide.see("ada").x, 900, 100);
});

Deno.test("a ledge is jumped onto, or climbed, and dropped off; a wall too high blocks", async () => {
  for (const [height, result] of [[600, "done"], [1300, "done"], [1600, "blocked"]]) {
    const { see, track, results } = await filmed([
      block("wall", 1000, 2000, height),
      actor("ada", 0, [walk(3000)]),
    ]);
    assert.deepEqual([results("ada"), see("ada").y], [[result], 0], `${height} high`);
    near(see("ada").x, result === "done" ? 3000 : 850, result === "done" ? 0 : 100);
    assert.ok(
      track("ada").every(({ joints: { hips } }) => hips.x < 1000 || hips.x > 2000 || hips.y < -height),
    );
  }
});

Deno.test("`y` chooses the level, even when the way there starts in the other direction", async () => {
  const bridge = block("bridge", 2000, 6000, 100, { y: -1350 });
  const ramp = polygon("ramp", [-500, 0], [2000, -1400], [2000, 0]);
  const up = await filmed([bridge, ramp, actor("ada", -1000, [walk(4000, { y: -1400 })])]);
  assert.deepEqual([up.see("ada").x, up.see("ada").y], [4000, -1400]);
  const down = await filmed([bridge, ramp, actor("ada", 4000, [walk(4000, { y: 0 })], { y: -1400 })]);
  assert.deepEqual([down.see("ada").x, down.see("ada").y, down.results("ada")], [4000, 0, ["done"]]);
});

Deno.test("a one-way platform is walked through, jumped or climbed onto from below, and dropped through", async () => {
  const through = await filmed([shelf("shelf", 500, 1500, 500), actor("ada", 0, [walk(2000)])]);
  assert.ok(through.track("ada").every(({ y }) => y === 0));
  for (const height of [500, 1300]) {
    const actions = [walk(1000, { y: -height }), wait(0.2), walk(1000, { y: 0 })];
    const { until, finish, see, results } = await film([
      shelf("shelf", -3000, 5000, height),
      actor("ada", 0, actions),
    ]);
    until(() => results("ada").length);
    assert.deepEqual([see("ada").x, see("ada").y], [1000, -height]);
    finish();
    assert.deepEqual([see("ada").y, results("ada")], [0, ["done", "done", "done"]]);
  }
});

Deno.test("a jump peaks at its height, lands where it is aimed and stops at a ceiling", async () => {
  const jump = { type: "jump", x: 1500, height: 800 };
  const peakOf = ({ track }) => -Math.min(...track("ada").map(({ y }) => y));
  const free = await filmed([actor("ada", 0, [jump])]);
  assert.equal(free.states("ada"), "idle gesturing airborne landing idle");
  near(peakOf(free), 800, 15);
  near(free.see("ada").x, 1500, 0.01);
  const roofed = await filmed([block("roof", -500, 2000, 100, { y: -1150 }), actor("ada", 0, [jump])]);
  assert.ok(peakOf(roofed) < 450, `peaks at ${peakOf(roofed)}`);
});

Deno.test("a fall follows gravity, and its landing crouch holds the queue, across a seek too", async () => {
  const { run, until, finish, see, track, of } = await film([actor("ada", 0, [speak("Ow")], { y: -1225 })]);
  until(() => see("ada").state === "landing");
  near(run.tick, 60 * Math.sqrt(2 * 1225 / 4900));
  finish();
  const crouch = track("ada").flatMap(({ state, joints }, tick) =>
    state === "landing" ? { tick, ...joints } : []
  );
  assert.ok(crouch.length >= 12 && crouch.some(({ hips }) => hips.y > -300));
  assert.ok(of("action_started")[0].tick > crouch.at(-1).tick);

  await run.seek(crouch[3].tick / 60);
  run.step(crouch.length - 4);
  assert.deepEqual([see("ada").state, see("ada").speech], ["landing", null]);
  run.step(2);
  assert.equal(see("ada").speech, "Ow");
});

Deno.test("an actor that falls out of a scene with no ground is blocked, and the scene ends", async () => {
  const { results } = await filmed([actor("ada", 0, [walk(500), gesture("wave")])], [], { ground: false });
  assert.equal(results("ada")[0], "blocked");
});

for (const gait of ["walk", "run"]) {
  Deno.test(`a light crate is pushed steadily at a ${gait}, by hands that reach it`, async () => {
    const { track, see, results } = await filmed([
      prop("crate", "box", 1200, -200, { width: 400, height: 400 }),
      actor("ada", 0, [walk(3000, { gait })]),
    ]);
    assert.deepEqual([see("ada").x, results("ada")], [3000, ["done"]]);
    near(see("crate").x, 3500, 150);
    const crates = track("crate");
    assert.ok(crates.every(({ rotation }) => Math.abs(rotation) < 10));
    for (const [tick, { x, joints }] of track("ada").entries()) {
      if (x > 1400 && x < 2800) near(joints.left_hand.x, crates[tick].x - 200, 70);
    }
  });
}

Deno.test("a crate that is heavy, frozen or wedged is climbed over", async () => {
  for (const more of [{ mass: 100 }, { frozen: true }]) {
    const { see } = await filmed([prop("crate", "box", 1000, -150, more), actor("ada", 0, [walk(2000)])]);
    assert.equal(see("ada").x, 2000);
    near(see("crate").x, 1000, 5);
  }
  const { see } = await filmed([
    prop("crate", "box", 1000, -150),
    block("wall", 1500, 2500, 500),
    actor("ada", 0, [walk(2000)]),
  ]);
  assert.deepEqual([see("ada").x, see("ada").y], [2000, -500]);
  near(see("crate").x, 1350, 10);
});

Deno.test("a walk to a prop stops short of it, and a kick sends a light one further than a heavy one", async () => {
  const distances = [];
  for (const mass of [1, 20]) {
    const actions = [{ type: "walk_to", target: "ball" }, gesture("kick")];
    const { until, finish, see, results } = await film([
      prop("ball", "ball", 1500, -100, { mass }),
      actor("ada", 0, actions),
    ]);
    until(() => results("ada").length);
    near(see("ball").x, 1500, 2);
    finish();
    distances.push(see("ball").x - 1500);
  }
  assert.ok(distances[0] > 3000 && distances[0] > 2 * distances[1] && distances[1] > 300, `${distances}`);
});

Deno.test("an actor stands on a crate, rides it when it is pushed, and falls when it is deleted", async () => {
  const { engine, finish, see } = await film([
    prop("crate", "box", 1000, -250, { width: 600, height: 500, mass: 6 }),
    actor("ada", 1000, [], { y: -500 }),
    actor("bob", 0, [walk(1500)]),
  ]);
  finish();
  assert.ok(see("crate").x > 1800);
  near(see("ada").x, see("crate").x, 20);
  near(see("ada").y, -500, 5);
  editRun(engine, { ...engine.scene, objects: engine.scene.objects.slice(1) });
  finish();
  assert.deepEqual([see("ada").y, see("ada").state], [0, "idle"]);
});

Deno.test("a slide down a steep face stops under an overhang", async () => {
  const face = polygon("face", [-1000, 0], [-1000, -3000], [0, -1500], [1000, 0]);
  const overhang = block("overhang", 300, 1500, 200, { y: -1600 });
  const { see } = await filmed([face, overhang, actor("ada", -300, [], { y: -2300 })]);
  assert.ok(see("ada").state === "idle" && see("ada").y < -900);
});

Deno.test("a ball between a pushed crate and a wall is not pressed into the wall", async () => {
  const { track } = await filmed([
    block("wall", 1500, 2500, 500),
    prop("ball", "ball", 1400, -100, { mass: 0.1 }),
    prop("crate", "box", 900, -200, { width: 400, height: 400, mass: 20 }),
    actor("ada", 0, [walk(2000)]),
  ]);
  assert.ok(track("ball").every(({ x, y }) => x < 1430 && y < -70));
});
