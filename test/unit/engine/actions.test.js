import assert from "node:assert/strict";
import { actor, area, gesture, play, rule, speak, start, wait, walk } from "./scenes.js";

const span = ({ of }, place = 0) => of("action_finished")[place].tick - of("action_started")[place].tick;

Deno.test("actions run in order, and the queue says once that it has finished", async () => {
  const stage = await play([actor("ada", 0, [walk(700), speak("Hi"), gesture("wave"), wait(1)])]);
  assert.equal(stage.story("ada"), "+walk_to -walk_to +speak -speak +gesture -gesture +wait -wait");
  assert.ok(stage.of("action_finished").every(({ result, reactive }) => result === "done" && !reactive));
  assert.equal(stage.of("queue_finished").length, 1);
  assert.equal(span(stage, 3), 60);
  assert.equal(stage.see("ada").x, 700);
});

Deno.test("each gait has its speed, and `speed` overrides it", async () => {
  for (
    const [more, speed] of [[{}, 700], [{ gait: "run" }, 2000], [{ gait: "sneak" }, 350], [{ speed: 90 }, 90]]
  ) {
    const { run, see } = await start([actor("ada", 0, [walk(-50000, more)])]);
    run.step(60);
    const from = see("ada").x;
    run.step(60);
    assert.ok(Math.abs(from - see("ada").x - speed) < 1e-6);
    assert.deepEqual([see("ada").state, see("ada").facing], ["walking", "left"]);
  }
});

Deno.test("a walk passes through a waypoint on its way without stopping", async () => {
  const straight = await play([actor("ada", 0, [walk(2000)])]);
  const routed = await play([actor("ada", 0, [walk(1000), walk(2000)])]);
  assert.ok(routed.of("queue_finished")[0].tick - straight.of("queue_finished")[0].tick <= 1);
});

Deno.test("a walk to an actor stops beside it, and to an area in its middle", async () => {
  const { see } = await play([
    actor("ada", 0, [{ type: "walk_to", target: "bob" }]),
    actor("bob", 2000),
    actor("cy", 0, [{ type: "walk_to", target: "door" }]),
    area("door", -900),
  ]);
  assert.ok(see("ada").x > 1300 && see("ada").x < 1800);
  assert.equal(see("cy").x, -900);
});

Deno.test("`at` holds an action back, and the queue counts as finished meanwhile", async () => {
  const { of } = await play([actor("ada", 0, [wait(0.5), wait(1, { at: 2 })])]);
  assert.deepEqual(of("action_started").map(({ tick }) => tick), [0, 120]);
  assert.deepEqual(of("queue_finished").map(({ tick }) => tick), [30, 180]);
});

Deno.test("speech lasts a reading time, covers `say`, and can overlap the next action", async () => {
  const short = await play([actor("ada", 0, [speak("Hi")])]);
  const long = await play([actor("ada", 0, [speak("Hi there. ".repeat(10))])]);
  assert.ok(span(short) >= 60 && span(long) > 3 * span(short));

  const stage = await start([
    actor("ada", 0, [speak("Off I go", { overlap: true, seconds: 3 }), walk(500)], { say: "Hm" }),
  ]);
  assert.equal(stage.see("ada").speech, "Hm");
  stage.run.step(20);
  assert.deepEqual([stage.see("ada").speech, stage.see("ada").state], ["Off I go", "walking"]);
  stage.finish();
  assert.equal(stage.story("ada"), "+speak +walk_to -walk_to -speak");
  assert.equal(stage.see("ada").speech, "Hm");
  assert.equal(stage.of("queue_finished")[0].tick, 180);
});

Deno.test("a pose is reached, mirrors with the facing, and holds until the next body action", async () => {
  const pose = { type: "pose", right_hand: { x: 250, y: -850 } };
  const { run, see } = await start([actor("ada", 100, [pose, wait(2), gesture("nod")], { facing: "left" })]);
  const miss = () => Math.hypot(see("ada").joints.right_hand.x + 150, see("ada").joints.right_hand.y + 850);
  run.step(140);
  assert.ok(miss() < 5, `${miss()}`);
  run.step(200);
  assert.ok(miss() > 200);
});

Deno.test("face and point_at turn towards their target", async () => {
  const { run, see } = await start([
    actor("ada", 0, [{ type: "face", target: "bob" }]),
    actor("bob", -900, [{ type: "face", direction: "left" }, {
      type: "point_at",
      x: 3000,
      y: -700,
      seconds: 3,
    }]),
  ]);
  run.step(120);
  assert.deepEqual([see("ada").facing, see("bob").facing], ["left", "right"]);
  const { left_hand, right_hand } = see("bob").joints;
  assert.ok([left_hand, right_hand].some(({ x, y }) => x > -620 && Math.abs(y + 700) < 80));
});

Deno.test("`until` waits for its own click or signal, however long that takes", async () => {
  const stage = await start([
    actor("ada", 0, [speak("Well?", { until: "click" }), { type: "wait", until: "signal", on: "go" }]),
  ]);
  const { run, story } = stage;
  run.signal("go");
  run.step(900);
  assert.deepEqual([story("ada"), run.ended], ["+speak", false]);
  run.click();
  run.step(5);
  run.signal("stop");
  run.click();
  run.step(5);
  assert.equal(story("ada"), "+speak -speak +wait");
  run.signal("go");
  stage.finish();
  assert.equal(story("ada"), "+speak -speak +wait -wait");
});

Deno.test("an action whose target is not there is skipped", async () => {
  const stage = await play([actor("ada", 0, [{ type: "walk_to", target: "nobody" }, wait(0.1)])]);
  assert.equal(stage.story("ada"), "+wait -wait");
});

Deno.test("a scene ends at its `duration`, busy or not, and a signal runs it on", async () => {
  assert.equal((await play([actor("ada", 0)], [], { duration: 2 })).run.time, 2);
  assert.equal((await play([actor("ada", 0, [wait(9)])], [], { duration: 2 })).run.time, 2);

  const answer = rule("answer", { type: "signal" }, speak("Yes?", { actor: "ada", seconds: 1 }));
  for (const more of [{}, { duration: 2 }]) {
    const stage = await play([actor("ada", 0)], [answer], more);
    stage.run.signal("hello");
    assert.equal(stage.run.ended, false);
    stage.finish();
    assert.equal(stage.story("ada"), "+speak -speak");
  }
});

Deno.test("a scene that never rests ends after ten minutes", async () => {
  const again = rule("again", { type: "action_finished" }, wait(5));
  const stage = await start([actor("ada", 0, [wait(1)])], [again]);
  stage.finish(40000);
  assert.equal(stage.run.time, 600);
});

Deno.test("an action queued mid-run keeps its timing after a reset", async () => {
  const stage = await start([actor("ada", 0, [wait(0.5)])]);
  const { run, of } = stage;
  run.step(97);
  await run.enqueue("ada", walk(600), gesture("bow"));
  assert.equal(of("queue_changed").length, 1);
  run.step(100);
  const live = run.snapshot();
  assert.equal(run.scene.objects[0].actions[1].at, 97 / 60);
  run.reset();
  run.step(197);
  assert.deepEqual(run.snapshot(), live);
  await assert.rejects(run.enqueue("bob", wait(1)), /no actor "bob"/);
});
