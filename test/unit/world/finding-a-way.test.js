// Each test sweeps one kind of ground that a person would get over. WORLD_RUNS=300 makes a long sweep.

import * as fc from "fast-check";
import assert from "node:assert/strict";
import { editRun } from "../../../src/engine/edit-run.ts";
import { randomAt } from "../../../src/math/random.ts";
import { actor, play, walk } from "../engine/scenes.js";
import { between, block, film, filmed, polygon, prop, sweep, worstStep } from "./watch.js";

const side = fc.constantFrom(1, -1);
const gait = fc.constantFrom("walk", "run");
const resultsOf = ({ of }) => of("action_finished").map(({ result }) => result);
const comeTo = (target, more) => ({ type: "walk_to", target, ...more });

Deno.test("rough ground is walked over without a hop or a jolt", () =>
  sweep(
    { rough: between(5, 150), spacing: between(4, 200), grade: between(0, 40), seed: fc.nat(), side, gait },
    [{ rough: 30, spacing: 20, grade: 0, seed: 1, side: 1, gait: "walk" }],
    async ({ rough, spacing, grade, seed, side, gait }) => {
      const tops = Array.from({ length: Math.ceil(1500 / spacing) }, (_, at) => [
        side * (500 + at * spacing),
        -20 - rough * randomAt(seed, at) - Math.min(at * spacing, 1500 - at * spacing) * grade / 200,
      ]);
      const ground = polygon("rough", [side * 499, 0], ...tops, [side * 2000, 0]);
      const { states, results, track } = await filmed([
        ground,
        actor("ada", 0, [walk(side * 2300, { gait })]),
      ]);
      assert.deepEqual(results("ada"), ["done"]);
      if (rough > 100) return;
      assert.equal(states("ada"), "idle walking idle");
      const jolt = worstStep(track("ada"), (a, b) => Math.abs(b.joints.hips.y - a.joints.hips.y));
      assert.ok(jolt <= (gait === "run" ? 70 : 40), `the hips move ${jolt} in a tick`);
    },
  ));

Deno.test("a bank of any steepness is got up and down, if a wall as high would be", () =>
  sweep(
    { height: between(200, 1400), degrees: between(45, 90), start: between(0, 49), side, gait },
    [{ height: 800, degrees: 75, start: 0, side: 1, gait: "walk" }],
    async ({ height, degrees, start, side, gait }) => {
      const run = height / Math.tan(degrees * Math.PI / 180);
      const corners = [[500, 0], [500 + run, -height], [3000, -height], [3000, 0]];
      const { results, track } = await filmed([
        polygon("bank", ...corners.map(([x, y]) => [x * side, y])),
        actor("ada", start * side, [walk(side * (900 + run), { gait }), walk(0, { gait })]),
      ]);
      assert.deepEqual(results("ada"), ["done", "done"]);
      for (const { joints: { hips, neck } } of track("ada")) {
        for (const { x, y } of [hips, neck]) {
          assert.ok(
            y < -height || x * side < 500 - y * run / height,
            "inside",
          );
        }
      }
    },
  ));

Deno.test("a pointed hill is climbed to its summit, and over", () =>
  sweep(
    {
      height: between(300, 1350),
      up: between(50, 88),
      down: between(50, 88),
      start: between(0, 49),
      side,
      gait,
    },
    [{ height: 1100, up: 55, down: 55, start: 0, side: 1, gait: "walk" }],
    async ({ height, up, down, start, side, gait }) => {
      const [near, far] = [up, down].map((degrees) => height / Math.tan(degrees * Math.PI / 180));
      const { results, track } = await filmed([
        polygon("peak", [side * 600, 0], [side * (600 + near), -height], [side * (600 + near + far), 0]),
        actor("ada", side * start, [600 + near, 1500 + near + far].map((x) => walk(side * x, { gait }))),
      ]);
      assert.deepEqual(results("ada"), ["done", "done"]);
      assert.ok(track("ada").some(({ y, state }) => state !== "airborne" && Math.abs(y + height) <= 51));
    },
  ));

Deno.test("a bank higher than any wall that is climbed still blocks", async () => {
  const bank = polygon("bank", [500, 0], [950, -1700], [3000, -1700], [3000, 0]);
  assert.deepEqual(resultsOf(await play([bank, actor("ada", 0, [walk(2000)])])), ["blocked"]);
});

Deno.test("balls before a wall do not keep a walker from it", () =>
  sweep(
    { count: between(1, 12), size: between(120, 360), wall: between(200, 1300), room: between(0, 600), gait },
    [{ count: 15, size: 200, wall: 400, room: 330, gait: "walk" }],
    async ({ count, size, wall, room, gait }) => {
      const left = 700 + count * (size + 5) + room;
      const balls = Array.from(
        { length: count },
        (_, at) => prop(`ball${at}`, "ball", 700 + size / 2 + at * (size + 5), -size / 2, { width: size }),
      );
      const stage = await play([
        ...balls,
        block("wall", left, left + 200, wall),
        actor("ada", 0, [walk(left + 800, { gait })]),
      ]);
      assert.deepEqual(resultsOf(stage), ["done"]);
    },
    5,
  ));

Deno.test("of two who walk to each other across a gap, one crosses, and they stand side by side", () =>
  sweep(
    {
      gap: between(100, 1300),
      a: between(20, 1500),
      b: between(20, 1500),
      rise: between(0, 900),
      gait,
      pit: fc.boolean(),
    },
    [600, 1300].map((gap) => ({
      gap,
      a: 1500 - gap / 2,
      b: 1500 - gap / 2,
      rise: 0,
      gait: "walk",
      pit: false,
    })),
    async ({ gap, a, b, rise, gait, pit }) => {
      const floors = [
        block("left", -3000, 0, 2000),
        block("right", gap, 4000, 2000 + rise),
      ];
      const walkers = [
        actor("ada", -a, [comeTo("bob", { gait })], { y: -2000 }),
        actor("bob", gap + b, [comeTo("ada")], { y: -2000 - rise }),
      ];
      const stage = await filmed([...floors, ...walkers], [], { ground: pit });
      assert.deepEqual(resultsOf(stage), ["done", "done"]);
      const [ada, bob] = [stage.see("ada"), stage.see("bob")];
      const apart = Math.abs(ada.x - bob.x);
      assert.ok(apart <= 520 && apart >= Math.min(200, gap), `${apart} apart`);
      assert.ok(ada.y <= -2000 && bob.y <= -2000);
      assert.ok((stage.states("ada") + stage.states("bob")).split("airborne").length <= 2);
    },
    16,
  ));

Deno.test("two whom a gap keeps apart both give up at its edges", async () => {
  const floors = [block("left", -3000, 0, 200, { y: 100 }), block("right", 2000, 5000, 200, { y: 100 })];
  const walkers = [actor("ada", -900, [comeTo("bob")]), actor("bob", 3500, [comeTo("ada")])];
  const stage = await play([...floors, ...walkers], [], { ground: false });
  assert.deepEqual(resultsOf(stage), ["blocked", "blocked"]);
  assert.ok(stage.see("bob").x - stage.see("ada").x < 2300);
});

Deno.test("a crate is pushed all the way over slabs, and does not trip on their seams", () =>
  sweep(
    {
      slab: fc.constantFrom(230, 500, 800, 6400),
      top: between(0, 900),
      start: between(-350, -250),
      side,
      gait,
    },
    [800, 6400].map((slab) => ({ slab, top: 600, start: -300, side: 1, gait: "walk" })),
    async ({ slab, top, start, side, gait }) => {
      const slabs = Array.from(
        { length: Math.ceil(4500 / slab) },
        (_, at) => block(`slab${at}`, 0, slab, 600, { x: side * (-1500 + (at + 0.5) * slab), y: 300 - top }),
      );
      const { track, see, states } = await filmed([
        ...slabs,
        prop("crate", "box", side * start, -top - 150),
        actor("ada", side * -1100, [walk(side * 2000, { gait })], { y: -top }),
      ]);
      assert.equal(states("ada"), "idle walking idle");
      assert.ok(see("crate").x * side > 2200, `left at ${see("crate").x}`);
      const tilt = Math.max(...track("crate").map(({ rotation }) => Math.abs(rotation)));
      assert.ok(tilt < 10, `tilts by ${tilt}`);
    },
  ));

Deno.test("thin terrain holds a crate up at any slant, and so does a thin trough", () =>
  sweep(
    { thickness: between(1, 16), fall: between(-400, 400), isTrough: fc.boolean(), width: between(300, 500) },
    [{ thickness: 8, fall: 150, isTrough: false, width: 300 }],
    async ({ thickness, fall, isTrough, width }) => {
      const top = [[-1000, -1000 - fall], [0, -1000], [1000, -1000 + (isTrough ? -fall : fall)]];
      const ramp = polygon("ramp", ...top, ...top.map(([x, y]) => [x, y + thickness]).reverse());
      const level = -1000 - fall / 2;
      const { see } = await play([ramp, prop("load", "box", -500, level - 260, { width, friction: 1 })]);
      const { x, y } = see("load");
      const above = -1000 + fall * (isTrough ? -Math.abs(x) : x) / 1000 - y;
      assert.ok(above > 140 && above < 260, `${above} above it`);
    },
  ));

Deno.test("a ragdoll under a low roof crawls out before it stands up", () =>
  sweep(
    { roof: between(300, 800), vx: between(1500, 5000), side },
    [{ roof: 336, vx: 2269, side: 1 }],
    async ({ roof, vx, side }) => {
      const { track, results } = await filmed([
        block("roof", 0, 3000, 1100, { x: side * 2000, y: -roof - 550 }),
        actor("ada", side * -600, [{ type: "ragdoll", vx: side * vx, vy: 633 }, { type: "recover" }]),
      ]);
      assert.deepEqual(results("ada"), ["done", "done"]);
      for (const { joints } of track("ada").filter(({ state }) => state !== "ragdoll")) {
        for (const { x, y } of [joints.neck, joints.hips]) {
          assert.ok(y > -roof || Math.abs(x * side - 2000) > 1500, `in the roof at ${x}, ${y}`);
        }
      }
    },
  ));

Deno.test("a ragdoll with no way out from under a roof stays down, and its actions end", async () => {
  const roof = block("roof", -40000, 40000, 100, { y: -450 });
  const actions = [{ type: "ragdoll" }, { type: "recover" }, walk(500), { type: "jump" }];
  const { engine, finish, until, see, results } = await film([actor("ada", 0, actions.slice(0, 1))]);
  until(() => results("ada").length);
  const [ada] = engine.scene.objects;
  editRun(engine, {
    ...engine.scene,
    objects: [{ ...ada, actions: [...ada.actions, ...actions.slice(1)] }, roof],
  });
  await engine.loaded();
  finish();
  assert.deepEqual([see("ada").state, results("ada")], ["ragdoll", [
    "done",
    "blocked",
    "blocked",
    "blocked",
  ]]);
});
