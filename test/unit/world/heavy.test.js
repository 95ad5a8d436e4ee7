// How long these take is for test/bench/freeze.js. Here they must play rightly, and seek exactly.

import assert from "node:assert/strict";
import { createRun, runBehind } from "../../../src/core/create-run.ts";
import { editRun } from "../../../src/engine/edit-run.ts";
import { atOnce } from "../../../src/engine/slices.ts";
import { hills, pile, platforms } from "../../support/heavy-scenes.js";
import { actor, play, sceneOf, start, walk } from "../engine/scenes.js";
import { between, block, polygon, prop, sweep } from "./watch.js";

Deno.test("a long search is spread over ticks, and a seek into it finds the route on the same tick", async () => {
  const { objects } = platforms(600);
  const { run, see, of, finish } = await start([
    ...objects,
    prop("ball", "ball", 350, -9000),
    actor("bob", -3000, [walk(-200)]),
  ]);
  const hashes = [run.snapshot().hash];
  const setOffAt = {};
  while (run.tick < 130) {
    run.step();
    const { hash, objects: { ada, bob } } = run.snapshot();
    hashes.push(hash);
    if (ada.x !== -500) setOffAt.ada ??= run.tick;
    if (bob.x !== -3000) setOffAt.bob ??= run.tick;
  }
  assert.ok(setOffAt.ada > 2 && setOffAt.ada < 60 && setOffAt.bob === 1, JSON.stringify(setOffAt));
  for (const tick of [1, 129, setOffAt.ada - 1, setOffAt.ada, 90]) {
    await run.seek(tick / 60);
    assert.equal(run.snapshot().hash, hashes[tick], `tick ${tick}`);
  }
  finish();
  assert.deepEqual([see("ada").x, see("ada").y, of("action_finished").at(-1).result], [7000, -18020, "done"]);
});

Deno.test("a checkpoint in the middle of searches replays them, though they have since ended", async () => {
  const wall = block("wall", 8000, 9000, 40000);
  const walkers = [0, 1, 2, 3].map((at) =>
    actor(`walker${at}`, -500 * at, [{ type: "wait", seconds: 1.9 }, walk(12000)])
  );
  const { run } = await start([...platforms(200).objects.slice(0, -1), wall, ...walkers]);
  const engine = runBehind(run);
  run.step(120);
  assert.ok(engine.state.actors.some((walker) => engine.world.footingOf(walker).journey.search));
  run.step(80);
  const { hash, objects } = run.snapshot();
  assert.ok(walkers.every(({ id, x }) => objects[id].x > x));
  await run.seek(121 / 60);
  run.step(79);
  assert.equal(run.snapshot().hash, hash);
});

Deno.test("props rest on terrain of any number of points, where they would on a few", () =>
  sweep(
    {
      points: between(1100, 6000),
      fall: between(-600, 600),
      thickness: between(5, 900),
      x: between(-1500, 1500),
    },
    [],
    async ({ points, fall, thickness, x }) => {
      const top = Array.from({ length: points }, (_, at) => (at / (points - 1) - 0.5) * 2)
        .map((across) => [across * 2000, -2000 + across * fall]);
      const slope = polygon("slope", ...top, ...[top.at(-1), top[0]].map(([x, y]) => [x, y + thickness]));
      const { see } = await play([slope, prop("crate", "box", x, -2400 + x * fall / 2000, { friction: 1 })]);
      const above = (-2000 + see("crate").x * fall / 2000 - see("crate").y) * 2000 / Math.hypot(2000, fall);
      assert.ok(Math.abs(above - 150) < 6, `its centre is ${above} above`);
    },
  ));

Deno.test("a ball rolls far over intricate terrain, seeks exactly, and falls when that is deleted", async () => {
  const run = await createRun(hills(3000, prop("ball", "ball", 1900, -900)));
  run.step(250);
  const { hash, objects: { ball } } = run.snapshot();
  assert.ok(ball.x > 0 && ball.y < -220, `it is at ${ball.x}, ${ball.y}`);
  await run.seek(1.5);
  run.step(160);
  assert.equal(run.snapshot().hash, hash);
  const engine = runBehind(run);
  editRun(engine, { ...engine.scene, objects: engine.scene.objects.slice(1) });
  run.step(120);
  assert.ok(run.snapshot().objects.ball.y > -110);
});

for (const kind of ["box", "ball"]) {
  Deno.test(`a pile of one ${kind} on another has contacts in step with its size, and stays on the ground`, async () => {
    const { run } = await start(pile(120, kind).objects);
    run.step(1);
    const firstBytes = atOnce(runBehind(run).world.save()).bytes;
    const small = (await start(pile(30, kind).objects)).run;
    small.step(1);
    assert.ok(firstBytes < 7 * atOnce(runBehind(small).world.save()).bytes);
    run.step(20);
    assert.ok(Object.values(run.snapshot().objects).every(({ y }) => y < 0));
  });
}

Deno.test("too many loose props on one spot are refused, but not frozen or spread ones", async () => {
  await createRun(pile(200));
  await assert.rejects(createRun(pile(2000)), /objects\[\d+\].*starts inside 1999 others.*limit of 20000/);
  const { objects } = pile(300);
  await createRun(sceneOf(objects.map((crate) => ({ ...crate, frozen: true }))));
  await createRun(sceneOf(objects.map((crate, at) => ({ ...crate, x: at * 100 }))));
});

Deno.test("a scale that takes an object past the ground's reach is refused", async () => {
  const shapes = [
    { type: "terrain", width: 1e7 },
    { type: "terrain", points: [[0, 0], [-5e6, 0], [0, 1]] },
    { type: "prop", kind: "ball", height: 1e7 },
    { type: "area", width: 1e7 },
  ];
  for (const shape of shapes) {
    await createRun(sceneOf([{ ...shape, scale: 20 }]));
    for (const scale of [21, { x: 1e7, y: 1 }]) {
      await assert.rejects(
        createRun(sceneOf([{ ...shape, scale }])),
        /objects\[0\]\.scale.*limit of ±100000000/,
      );
    }
  }
});

Deno.test("small balls poured into a bin do not sink into each other", async () => {
  const balls = Array.from(
    { length: 64 },
    (_, at) =>
      prop(`ball${at}`, "ball", at % 8 * 62 - 225 + at % 3, -40 - Math.floor(at / 8) * 200, { width: 60 }),
  );
  const { run } = await start([block("left", -600, -260, 3000), block("right", 260, 600, 3000), ...balls]);
  run.step(70);
  const spots = Object.values(run.snapshot().objects).slice(2);
  const gaps = spots.flatMap((a, at) => spots.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  assert.ok(Math.min(...gaps) > 48, `two are ${Math.min(...gaps)} apart`);
});

Deno.test("among many moving balls, a quick one still does not pass through a plank", async () => {
  const falling = Array.from({ length: 100 }, (_, at) => prop(`ball${at}`, "ball", 9000 + at * 400, -5000));
  for (const x of [0, 13, 27, 41]) {
    const { run, see } = await start([
      ...falling,
      prop("plank", "plank", 1000, -400, { width: 12, height: 800, mass: 500 }),
      prop("shot", "ball", x, -400, { width: 20, height: 20 }),
    ]);
    run.step();
    runBehind(run).world.physics.launch("shot", { x: 9000, y: 0 });
    run.step(20);
    assert.ok(see("shot").x < see("plank").x, `from ${x} it got to ${see("shot").x}`);
  }
});
