import assert from "node:assert/strict";
import { randomAt } from "../../../src/math/random.ts";
import { actor, gesture, speak, walk } from "../engine/scenes.js";
import { act, apart, film, longestStep, prop, touches } from "./things.js";

const FIGURES = ["kid", "wizard", undefined, "cat", "robot", "astronaut"];
const KINDS = [
  "key",
  "envelope",
  "cup",
  "flag",
  "parcel",
  "laptop",
  "phone",
  "🍕",
  "chair",
  "box",
  "ball",
  "barrel",
];
/** Units a tick: a hand at its fastest, on a body that runs. */
const FASTEST = 130;

function pick(list, seed, at) {
  return list[Math.floor(randomAt(seed, at) * list.length)];
}

Deno.test("hands meet whatever they take, whoever they belong to, and it never jumps", async () => {
  for (let seed = 0; seed < 30; seed++) {
    const place = (at) => Math.round(randomAt(seed, at) * 3000 - 1500);
    const kind = KINDS[seed % KINDS.length];
    const figures = seed < 24
      ? ["kid", "wizard"].toSorted(() => seed < 12 ? 1 : -1)
      : [pick(FIGURES, seed, 1), pick(FIGURES, seed, 2)];
    const side = seed % 5 < 2 ? -1 : 1;
    const name = `${seed}: ${figures} with a ${kind}`;
    const { frames, results, warnings, last } = await film([
      actor("a", side * -2000, [], { figure: figures[0], facing: pick(["left", "right"], seed, 3) }),
      actor("b", side * 2000, [], { figure: figures[1], facing: pick(["left", "right"], seed, 4) }),
      prop("it", place(5), { kind }),
    ], {
      script: [
        act("give", { actor: "a", item: "it", target: "b" }),
        walk(side * 3600, { actor: "b", gait: "run" }),
        act("throw", { actor: "b", target: "a" }),
        act("put_down", { actor: "a" }),
      ],
    });
    assert.deepEqual(
      [results, warnings],
      [["give done", "walk_to done", "throw done", "put_down done"], []],
      name,
    );
    const takers = [];
    frames.forEach((frame, tick) => {
      for (const [id, other] of ["ab", "ba"]) {
        if (!frame[id].holding) continue;
        assert.ok(touches(frame[id], frame.it), `${name}: ${id} has no hand on it at ${tick}`);
        if (frames[tick - 1][id].holding) continue;
        takers.push(id);
        if (frames[tick - 1][other].holding) {
          assert.ok(touches(frame[other], frame.it), `${name}: let go early`);
        }
      }
    });
    assert.deepEqual(takers, ["a", "b", "a"], name);
    assert.ok(
      longestStep(frames, "it") < FASTEST,
      `${name}: it moved ${longestStep(frames, "it")} in a tick`,
    );
    assert.ok(
      Math.abs(Math.max(...last.it.outline.map(({ y }) => y))) < 10,
      `${name}: it is not on the ground`,
    );
  }
});

Deno.test("any two shake hands with their hands together", async () => {
  for (const [at, first] of FIGURES.entries()) {
    for (const second of FIGURES.slice(0, 3)) {
      const { frames, results } = await film([
        actor("a", at % 2 ? 900 : -100, [act("shake_hands", { target: "b" })], { figure: first }),
        actor("b", 0, [], { figure: second }),
      ]);
      const clasped = frames.filter(({ a, b }) => apart(a.joints.right_hand, b.joints.right_hand) < 10);
      const heights = clasped.map(({ a }) => a.joints.right_hand.y);
      assert.deepEqual(results, ["shake_hands done"]);
      assert.ok(clasped.length > 50, `${first} and ${second}: ${clasped.length} ticks`);
      assert.ok(Math.max(...heights) - Math.min(...heights) > 50, `${first} and ${second} do not shake`);
    }
  }
});

Deno.test("a thing is carried through a walk, a turn, a jump, a gesture and talk, and turns with its holder", async () => {
  for (const kind of ["flag", "key", "parcel", "box"]) {
    const actions = [walk(600), walk(0, { gait: "run" }), act("jump"), gesture("cheer"), speak("Mine.")];
    const { frames, last } = await film([actor("a", 0, actions, { holding: kind })]);
    for (const frame of frames) assert.ok(frame.a.holding === kind && touches(frame.a, frame[kind]), kind);
    assert.ok(longestStep(frames, kind) < FASTEST, `${kind}: ${longestStep(frames, kind)}`);
    assert.deepEqual([frames[0][kind].turn, last[kind].turn], [1, -1]);
    assert.ok(frames[0][kind].x > 100 && last[kind].x < last.a.x - 100);
  }
});

Deno.test("a seek to any moment gives what playing gave", async () => {
  const { run, frames } = await film([
    actor("a", -900, [], { figure: "kid", holding: "cup" }),
    actor("b", 1200, [], { holding: "ball" }),
    prop("box", 0),
    prop("chair", 1800),
  ], {
    script: [
      act("throw", { actor: "b", x: 4000 }),
      act("sit", { actor: "b", target: "chair", together: true }),
      act("give", { actor: "a", item: "box", target: "b" }),
      act("shake_hands", { actor: "a", target: "b" }),
      act("ragdoll", { actor: "b" }),
      act("stand", { actor: "b" }),
    ],
  });
  assert.ok(frames.some(({ b }) => b.holding === "box"));
  for (let count = 0; count < 16; count++) {
    const tick = count && Math.floor(randomAt(7, count) * frames.length);
    await run.seek(tick / 60);
    assert.equal(run.snapshot().hash, frames[tick].hash, `tick ${tick}`);
  }
});
