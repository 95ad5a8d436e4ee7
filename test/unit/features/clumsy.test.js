// Scripts that ask for what cannot quite be done.

import assert from "node:assert/strict";
import { runBehind } from "../../../src/core/create-run.ts";
import { renderSvg } from "../../../src/core/render-svg.ts";
import { editRun } from "../../../src/engine/edit-run.ts";
import { ARTWORK } from "../../../src/features/objects/prop/artwork.ts";
import { actor, gesture, rule, speak, wait, walk } from "../engine/scenes.js";
import { act, film, longestStep, prop, touches } from "./things.js";

const bottomOf = ({ outline }) => Math.round(Math.max(...outline.map(({ y }) => y))) + 0;
const hipsOf = ({ joints }) => -joints.hips.y;

/** Edits a run at a tick, and plays on. */
async function editAt({ run, playOn, frames, results }, tick, edit) {
  await run.seek(tick / 60);
  frames.length = results.length = 0;
  const engine = runBehind(run);
  editRun(engine, {
    ...engine.scene,
    objects: engine.scene.objects.flatMap((object) => edit(object) ?? object),
  });
  await engine.loaded();
  return playOn();
}

Deno.test("what someone else holds is fetched from them, unless they are to have it", async () => {
  const cast = (target) => [
    actor("a", 0, [act("give", { item: "key", target })]),
    actor("b", -1200, [], { holding: "key" }),
    actor("c", 1200),
  ];
  const { frames, last, warnings } = await film(cast("c"));
  assert.ok(frames.some(({ a }) => a.holding === "key"));
  assert.deepEqual([last.b.holding, last.c.holding, warnings], [null, "key", []]);
  const already = await film(cast("b"));
  assert.deepEqual([already.results, already.last.a.x, already.last.b.holding], [["give done"], 0, "key"]);
});

Deno.test("what lies right behind a barrel is picked up from its far side", async () => {
  for (const kind of ["key", "box", "ball"]) {
    for (const x of [1530, 1610, 1710, 1810, -1610]) {
      const { results, last } = await film([
        { id: "barrel", type: "prop", kind: "barrel", x: 1200 * Math.sign(x) },
        { id: "it", type: "prop", kind, x },
        actor("a", 0, [act("pick_up", { item: "it" })]),
      ]);
      assert.deepEqual([results, last.a.holding], [["pick_up done"], "it"], `a ${kind} at ${x}`);
    }
  }
});

Deno.test("full hands are emptied first", async () => {
  const { last } = await film([
    actor("a", 0, [act("give", { item: "key", target: "b" })], { holding: "cup" }),
    actor("b", 2000, [], { holding: "book" }),
    prop("key", -900),
  ]);
  assert.deepEqual([last.a.holding, last.b.holding, bottomOf(last.cup), bottomOf(last.book)], [
    null,
    "key",
    0,
    0,
  ]);
});

Deno.test("what cannot be done warns, and the queue goes on", async () => {
  const cases = [
    [act("put_down"), /nothing in hand/],
    [act("pick_up", { item: "cloud" }), /"cloud" is out of reach/],
    [act("pick_up", { item: "lock" }), /"lock" cannot be carried/],
    [act("pick_up", { item: "b" }), /"b" cannot be carried/],
    [act("pick_up", { item: "kye" }), /"kye" is not there/],
    [act("shake_hands", { target: "a" }), /not another actor/],
    [act("give", { item: "key", target: "b", at: 2 }), /"b" is lying down/],
  ];
  for (const [action, warning] of cases) {
    const { results, warnings } = await film([
      actor("a", 0, [action, wait(0.1)]),
      actor("b", 1500, action.at ? [act("ragdoll")] : []),
      prop("key", 500),
      prop("cloud", 900, { y: -1800 }),
      prop("lock", -600, { frozen: true }),
    ]);
    assert.match(warnings.at(-1), warning);
    assert.deepEqual(results.slice(-2), [`${action.type} blocked`, "wait done"]);
  }
});

Deno.test("a holder who falls drops the thing, and fetches it again to finish the errand", async () => {
  for (const kind of ["envelope", "box"]) {
    const { frames, last, results } = await film([
      actor("a", 0, [act("give", { target: "b" })], { holding: kind }),
      actor("b", 3000),
    ], {
      rules: [
        rule("trip", { type: "timer", params: { seconds: 1, once: true } }, act("ragdoll", { actor: "a" })),
      ],
    });
    assert.ok(
      frames.some((frame) => !frame.a.holding && !frame.b.holding && Math.abs(bottomOf(frame[kind])) < 10),
    );
    assert.deepEqual([results.at(-1), last.b.holding], ["give done", kind]);
    assert.ok(longestStep(frames, kind) < 130);
  }
});

Deno.test("one who walks off is followed, and two who go to each other both get there", async () => {
  const chase = await film([
    actor("a", 0, [act("give", { target: "b" })], { holding: "key" }),
    actor("b", 900, [walk(2500), walk(1800)]),
  ]);
  assert.equal(chase.last.b.holding, "key");
  const { results } = await film([
    actor("a", -900, [act("shake_hands", { target: "b" })]),
    actor("b", 900, [act("shake_hands", { target: "a" })]),
  ]);
  assert.deepEqual(results, ["shake_hands done", "shake_hands done"]);
});

Deno.test("edits: a held thing stays held, and falls when its holder is deleted; a deleted one leaves the hand", async () => {
  const stage = () =>
    film([actor("a", 0, [act("give", { target: "b" })], { holding: "key" }), actor("b", 3000)]);
  const resized = await editAt(
    await stage(),
    30,
    (object) => object.id === "key" ? { ...object, scale: 0.8 } : object,
  );
  assert.ok(resized.b.holding === "key" && touches(resized.b, resized.key));
  const without = (id) => (object) => object.id === id ? [] : object;
  assert.equal(bottomOf((await editAt(await stage(), 30, without("a"))).key), 0);
  assert.equal((await editAt(await stage(), 30, without("key"))).a.holding, null);
  const lonely = await stage();
  assert.equal((await editAt(lonely, 30, without("b"))).a.holding, "key");
  assert.deepEqual(lonely.results, ["give cancelled"]);
});

Deno.test("things go on a desk side by side, beside what is too high, and down when the desk is taken", async () => {
  const put = (item, target) => act("put_down", { item, target });
  const objects = (...more) => [
    actor("a", 0, [put("cup", "desk"), put("book", "desk"), put("key", "door"), ...more], { figure: "kid" }),
    ...[prop("cup", 400), prop("book", -400), prop("key", -900), prop("desk", 1400), prop("door", -2000)],
  ];
  const { last } = await film(objects());
  assert.deepEqual([last.cup, last.book, last.key].map(bottomOf), [-340, -340, 0]);
  assert.ok(last.book.x - last.cup.x > 195 && Math.abs(last.key.x + 1560) < 100);
  assert.equal(bottomOf((await film(objects(act("pick_up", { item: "desk" })))).last.cup), 0);
});

Deno.test("a thrown ball shoves a box, and a thrown letter lands near its mark", async () => {
  const thrower = (holding) => actor("a", 0, [act("throw", { x: 1900, y: -200 })], { holding });
  assert.ok((await film([thrower("ball"), prop("box", 2100, { mass: 1 })])).last.box.x > 2130);
  const { envelope } = (await film([thrower("envelope")])).last;
  assert.ok(bottomOf(envelope) === 0 && envelope.rotation === 0 && Math.abs(envelope.x - 2050) < 200);
});

Deno.test("a seated actor talks, gestures, turns and takes a gift without getting up, and gets up to walk", async () => {
  const seats = {
    chair: [prop("chair", 700), 187],
    box: [prop("box", 700), 300],
    ground: [prop("key", 0), 0],
  };
  for (const [name, [seat, height]] of Object.entries(seats)) {
    for (const figure of [undefined, "kid"]) {
      const steps = [
        speak("Hi."),
        gesture("nod"),
        gesture("cheer"),
        act("face", { direction: "left" }),
        act("point_at", { x: -900, y: -900 }),
      ];
      const { frames, results, last, warnings } = await film([
        actor("a", 0, [], { figure }),
        actor("b", -1500, [], { holding: "cup" }),
        seat,
      ], {
        script: [
          act("sit", { actor: "a", target: height ? name : undefined }),
          ...steps.map((step) => ({ ...step, actor: "a" })),
          act("give", { actor: "b", target: "a" }),
          walk(-900, { actor: "a" }),
        ],
      });
      assert.deepEqual([results.filter((result) => !result.endsWith("done")), warnings], [[], []]);
      const seated = frames.slice(
        frames.findIndex(({ a }) => a.speech),
        frames.findIndex(({ a }) => a.holding),
      );
      const hips = seated.map(({ a }) => hipsOf(a) - height);
      assert.ok(
        hips.length > 300 && Math.min(...hips) > 0 && Math.max(...hips) < 90,
        `${figure} on ${name}: ${Math.max(...hips)}`,
      );
      assert.ok(Math.abs(hipsOf(last.a) - hipsOf(frames[0].a)) < 10);
    }
  }
});

Deno.test("the ground does for a seat that is too high or taken", async () => {
  const sit = (target, at) => act("sit", { target, at });
  const high = await film([actor("a", 0, [sit("server")]), prop("server", 900)]);
  assert.match(high.warnings[0], /"server" is too high, so the ground will do/);
  assert.ok(hipsOf(high.last.a) < 40);
  const { last, warnings } = await film([
    actor("a", 0, [sit("chair")]),
    actor("b", 3000, [sit("chair")]),
    prop("chair", 900),
  ]);
  assert.match(warnings[0], /"chair" is taken/);
  assert.deepEqual([last.a.x, hipsOf(last.b) < 40], [900, true]);
});

Deno.test("a ledge is climbed and sat on with the legs over its edge", async () => {
  const ledge = { id: "ledge", type: "terrain", x: 1500, y: -350, width: 1000, height: 700 };
  const { last: { a }, warnings } = await film([actor("a", 0, [act("sit", { target: "ledge" })]), ledge]);
  assert.deepEqual(warnings, []);
  assert.ok(Math.abs(hipsOf(a) - 720) < 20 && a.joints.left_foot.y > -560 && a.joints.left_foot.x < 1000);
});

Deno.test("`stand` gets up from a seat and from a fall, and so does one whose chair is deleted", async () => {
  for (const down of [act("sit"), act("ragdoll")]) {
    const { frames, last, results } = await film([actor("a", 0, [down, act("stand")])]);
    assert.ok(frames.some(({ a }) => hipsOf(a) < 250) && hipsOf(last.a) > 370 && results[1] === "stand done");
  }
  const stage = await film([actor("a", 0, [act("sit", { target: "chair" }), wait(2)]), prop("chair", 0)]);
  assert.ok(hipsOf((await editAt(stage, 120, (object) => object.id === "chair" ? [] : object)).a) > 370);
});

Deno.test("a hidden item or actor is warned of, and what a hidden actor holds is not drawn", async () => {
  const cast = (action) => [
    actor("a", 0, [action], { holding: "cup" }),
    actor("b", 900, [], { visible: false, holding: "flag" }),
    prop("key", 500, { visible: false }),
  ];
  for (
    const action of [
      act("pick_up", { item: "key" }),
      act("pick_up", { item: "flag" }),
      act("give", { target: "b" }),
      act("throw", { target: "b" }),
    ]
  ) {
    const { run, results, warnings, last } = await film(cast(action));
    assert.deepEqual([results, last.a.holding], [[`${action.type} blocked`], "cup"]);
    assert.match(warnings[0], /is hidden/);
    const svg = await renderSvg(run);
    assert.deepEqual([svg.includes(ARTWORK.cup.color), svg.includes(ARTWORK.flag.color)], [true, false]);
  }
});

Deno.test("an action that names nothing goes to the nearest prop or actor", async () => {
  const { last, warnings } = await film([
    actor("a", 0, [act("pick_up"), act("give"), act("shake_hands")]),
    ...[actor("far", -3000), actor("near", 1500), prop("cup", -900), prop("key", 600)],
  ]);
  assert.deepEqual([last.near.holding, warnings], ["key", []]);
});

Deno.test("a thing is picked up from right over it", async () => {
  for (const kind of ["key", "parcel", "box"]) {
    for (let x = -60; x <= 60; x += 20) {
      const { results } = await film([actor("a", 0, [act("pick_up")]), prop(kind, x, { solid: false })]);
      assert.deepEqual(results, ["pick_up done"], `a ${kind} at ${x}`);
    }
  }
});

Deno.test("a prop behind another is fetched by going over that one", async () => {
  for (const kind of ["box", "ball"]) {
    const { results } = await film([
      actor("a", -1500, [act("pick_up", { item: "far" })]),
      prop("near", 0, { kind }),
      prop("far", 360, { kind: "box" }),
    ]);
    assert.deepEqual(results, ["pick_up done"], kind);
  }
});
