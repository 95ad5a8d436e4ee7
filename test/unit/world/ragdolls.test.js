import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { apart } from "../animation/observer.js";
import { actor, gesture, wait, walk } from "../engine/scenes.js";
import {
  block,
  film,
  filmed,
  jointGap,
  limbMove,
  polygon,
  prop,
  ragdoll,
  RECOVER,
  shelf,
  worstStep,
} from "./watch.js";

const pointsOf = ({ joints }) => Object.values(joints);
const hipsMove = (before, after) => apart(before.joints.hips, after.joints.hips);
const figures = (name) => ({
  figures: {
    [name]: JSON.parse(readFileSync(new URL(`../../../stickmen/${name}.stk`, import.meta.url), "utf8")),
  },
});

Deno.test("a fall of over 2,000 units makes a ragdoll, and a shorter one a landing", async () => {
  const [short, long] = [
    await filmed([actor("ada", 0, [], { y: -1990 })]),
    await filmed([actor("ada", 0, [], { y: -2050 })]),
  ];
  assert.equal(short.states("ada"), "idle airborne landing idle");
  assert.equal(long.states("ada"), "idle airborne ragdoll");
});

Deno.test("a heavy prop that falls on an actor fells it, and a light one bounces off", async () => {
  for (const [mass, state] of [[20, "ragdoll"], [0.5, "idle"]]) {
    const { see } = await filmed([actor("ada", 0), prop("ball", "ball", 30, -2500, { mass })]);
    assert.equal(see("ada").state, state);
  }
});

Deno.test("a ragdoll in full flight bowls over whoever it meets", async () => {
  const { see } = await filmed([
    actor("ada", 0, [ragdoll(4000, -1200)]),
    actor("bob", 1500),
    actor("cy", -800),
  ]);
  assert.deepEqual([see("bob").state, see("cy").state], ["ragdoll", "idle"]);
});

Deno.test("a ragdoll takes over the pose and the speed of a runner, at any point of the stride", async () => {
  for (let tick = 30; tick < 66; tick += 3) {
    const trip = {
      id: "trip",
      trigger: { type: "timer", params: { seconds: tick / 60 } },
      actions: [{ actor: "ada", type: "ragdoll" }],
    };
    const { until, see, track } = await film([actor("ada", 0, [walk(9000, { gait: "run" })])], [trip]);
    until(() => see("ada").state === "ragdoll");
    const [before, after] = track("ada").slice(-2);
    assert.ok(Math.abs(after.joints.hips.x - before.joints.hips.x - 2000 / 60) < 12, `hips at ${tick}`);
    // No further than the limbs of the run itself move.
    assert.ok(limbMove(before, after) <= 86, `a joint moves ${limbMove(before, after)} at ${tick}`);
  }
});

Deno.test("a ragdoll comes to rest on the ground, which ends its action and the scene", async () => {
  const { run, see, of } = await filmed([actor("ada", 0, [ragdoll(1500, -1500)])]);
  const resting = see("ada");
  assert.ok(of("action_finished")[0].tick < 240);
  assert.ok(pointsOf(resting).every(({ y }) => y < 5 && y > -350) && resting.joints.hips.y > -120);
  run.step(60);
  assert.deepEqual(see("ada"), resting);
});

Deno.test("the `ragdoll` action ends after 5 s though the body still moves", async () => {
  const { until, of, see } = await film([
    polygon("hill", [-500, -60000], [40000, 0], [-500, 0]),
    actor("ada", 0, [ragdoll(2000)], { y: -60000 }),
  ]);
  until(() => of("action_finished").length);
  assert.equal(of("action_finished")[0].tick - of("action_started")[0].tick, 300);
  assert.equal(see("ada").state, "ragdoll");
});

for (const name of ["basic", "kid", "robot"]) {
  Deno.test(`thrown at 15 m/s, ${name} opens no joint over 15 units and passes through no thin wall`, async () => {
    const room = [
      block("left", -2020, -2000, 3000),
      block("right", 2000, 2020, 3000),
      block("roof", -2020, 2020, 20, { y: -3010 }),
    ];
    for (let degrees = 0; degrees < 360; degrees += 30) {
      const [vx, vy] = [Math.cos, Math.sin].map((part) => 7500 * part(degrees * Math.PI / 180));
      const { run, engine, see } = await film(
        [...room, actor("ada", 0, [ragdoll(vx, vy)], { figure: name, y: -800 })],
        [],
        figures(name),
      );
      while (run.tick < 75) {
        run.step();
        const gap = jointGap(engine.state.byId.get("ada"));
        assert.ok(gap <= 15, `${degrees}°, tick ${run.tick}: a joint is ${gap} open`);
        assert.ok(
          pointsOf(see("ada")).every(({ x, y }) => Math.abs(x) < 2015 && y < 15 && y > -3015),
          `${degrees}°, tick ${run.tick}`,
        );
      }
    }
  });
}

Deno.test("a prop thrown at 15 m/s passes through no thin wall", async () => {
  for (const kind of ["box", "ball", "plank", "barrel", "sign"]) {
    const { run, engine, see } = await film([
      block("wall", 2000, 2012, 5000),
      prop("it", kind, 0, -1500, { scale: 0.4 }),
    ]);
    engine.input({ kind: "grab", id: "it", x: 0, y: -1500 });
    engine.input({ kind: "release", vx: 7500, vy: 0 });
    run.step(10);
    assert.ok(see("it").x > 1000, kind);
    run.step(40);
    assert.ok(see("it").x < 2000, kind);
  }
});

Deno.test("a one-way platform lets a body up through it, holds it, and lets the hand pull it down", async () => {
  const { run, engine, finish, see } = await film([
    shelf("shelf", -3000, 3000, 1500),
    actor("ada", 0, [ragdoll(200, -4800)]),
  ]);
  finish();
  const { hips } = see("ada").joints;
  const lowest = Math.max(...pointsOf(see("ada")).map(({ y }) => y));
  assert.ok(hips.y < -1500 && lowest > -1550, `${hips.y}, ${lowest}`);
  engine.input({ kind: "grab", id: "ada", ...hips });
  engine.input({ kind: "drag", x: hips.x, y: -600 });
  run.step(60);
  assert.ok(see("ada").joints.hips.y > -800);
});

Deno.test("a ragdoll that is snatched up comes to dangle, and one let go in mid-swing drops straight", async () => {
  for (const ticks of [12, 180]) {
    const { run, engine, see } = await film([actor("ada", 0, [ragdoll()])]);
    engine.input({ kind: "grab", id: "ada", ...see("ada").joints.neck });
    engine.input({ kind: "drag", x: 1500, y: -9000 });
    run.step(60);
    engine.input({ kind: "drag", x: 3000, y: -9000 });
    run.step(ticks);
    const { hips, neck } = see("ada").joints;
    if (ticks > 100) assert.ok(Math.abs(hips.x - neck.x) < 100 && hips.y > neck.y, "it hangs");
    engine.input({ kind: "release", vx: 0, vy: 0 });
    run.step(90);
    assert.ok(Math.abs(see("ada").joints.hips.x - hips.x) < 250, `let go after ${ticks} ticks`);
  }
});

/** The ticks of getting up, with one on either side. */
function risingIn(track) {
  const isRising = ({ state }) => state === "recovering";
  return track.slice(track.findIndex(isRising) - 1, track.findLastIndex(isRising) + 2);
}

Deno.test("from any tumble on flat ground an actor gets up in place, on feet that do not slide", async () => {
  const lies = new Set();
  for (
    const [vx, vy] of [[1200, -1200], [-1500, -1200], [0, 0], [3000, -500], [-3000, -3000], [0, 3000], [
      -300,
      0,
    ], [400, -3500]]
  ) {
    const rising = risingIn((await filmed([actor("ada", 0, [ragdoll(vx, vy), RECOVER])])).track("ada"));
    const [{ joints: lay }, stands] = [rising[0], rising.at(-1)];
    const place = `thrown at ${vx}, ${vy}`;
    lies.add(Math.sign(lay.head.x - lay.hips.x));
    assert.ok(stands.state === "idle" && stands.y === 0 && Math.abs(stands.x - lay.hips.x) < 200, place);
    assert.ok(worstStep(rising, hipsMove) < 25 && worstStep(rising, limbMove) <= 90, place);
    assert.ok(rising.every((ada) => pointsOf(ada).every(({ y }) => y < 12)), place);
    for (const foot of ["left_foot", "right_foot"]) {
      let planted;
      for (const { joints } of rising) {
        // Once the hips are off the ground, the feet bear weight.
        planted = joints.hips.y < -60 && joints[foot].y > -2 ? planted ?? joints[foot] : null;
        assert.ok(
          !planted || apart(planted, joints[foot]) < 12,
          `${place}: ${planted && apart(planted, joints[foot])}`,
        );
      }
    }
  }
  assert.equal(lies.size, 2);
});

Deno.test("getting up on stairs, against a wall or at an edge is smooth, and ends on the surface", async () => {
  const stairs = Array.from(
    { length: 8 },
    (_, step) => block(`step${step}`, 300 + step * 300, 4000, (step + 1) * 140),
  );
  for (const terrain of [stairs, [block("wall", 900, 1500, 3000)], [block("table", 500, 1500, 300)]]) {
    for (const [vx, facing] of [[1500, "right"], [2500, "right"], [1800, "left"], [3200, "left"]]) {
      const { track, states } = await filmed([
        ...terrain,
        actor("ada", 0, [ragdoll(vx, -1600), RECOVER], { facing }),
      ]);
      const place = `${terrain[0].id} at ${vx}: ${worstStep(risingIn(track("ada")), hipsMove)}`;
      assert.equal(states("ada"), "idle ragdoll recovering idle", place);
      assert.ok(worstStep(risingIn(track("ada")), hipsMove) < 30, place);
    }
  }
});

Deno.test("an actor that goes limp on the spot falls over, and is not left kneeling", async () => {
  for (const at of [0, 0.7, 3]) {
    const { see } = await filmed([actor("ada", 0, [{ type: "ragdoll", at }])]);
    assert.ok(see("ada").joints.neck.y > -250, `at ${at}`);
  }
});

Deno.test("a body that is tossed straight up soon comes to rest", async () => {
  for (const figure of ["wizard", "cat", "coder", "robot"]) {
    const { of } = await filmed([actor("ada", 0, [ragdoll(200, -2200)], { figure })], [], figures(figure));
    assert.ok(of("action_finished")[0].tick < 200, figure);
  }
});

Deno.test("a lying actor can wait, gets up for a gesture, and `recover` takes no time when it stands", async () => {
  const { of, track } = await filmed([actor("ada", 0, [RECOVER, ragdoll(900), wait(0.5), gesture("wave")])]);
  const [recovered, , waited] = of("action_finished");
  assert.equal(recovered.tick, 0);
  assert.equal(track("ada")[waited.tick].state, "ragdoll");
  assert.equal(track("ada")[of("action_started")[3].tick - 1].state, "recovering");
});
