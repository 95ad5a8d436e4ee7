import assert from "node:assert/strict";
import { actor, area, gesture, play, rule, speak, start, wait, walk } from "./scenes.js";

const entering = (source, target, params) => ({ type: "entered_area", source, target, params });
const signal = (name, more) => ({ type: "signal", name, ...more });
const onSignal = (name) => ({ type: "signal", params: { signal: name } });
const fired = ({ of }) => of("rule_fired").map(({ rule, trigger }) => `${rule}:${trigger.source}`);

Deno.test("a rule fires on each entry of its own source into its own area", async () => {
  const stage = await play([
    area("door", 0),
    area("gate", 9000),
    actor("ada", -1400, [walk(0), wait(3), walk(1200), walk(-1400)]),
    actor("bob", 1400, [walk(-900)]),
  ], [
    rule("greet", entering("ada", "door"), speak("Hi", { actor: "bob" })),
    rule("never", entering("ada", "gate"), speak("No")),
  ]);
  assert.deepEqual(fired(stage), ["greet:ada", "greet:ada"]);
  const greetings = stage.of("action_started").filter(({ reactive }) => reactive);
  assert.deepEqual(
    greetings.map(({ actor, tick }) => [actor, tick]),
    stage.of("rule_fired").map(({ tick }) => ["bob", tick]),
  );
  assert.equal(stage.run.scene.objects[3].actions.length, 1);
});

Deno.test("every spelling of a wildcard fires once for each mover, and `once` once a run", async () => {
  const objects = [area("door", 0), actor("ada", -900, [walk(0)]), actor("bob", 1500, [walk(0)])];
  for (const any of [undefined, "*", -1]) {
    const stage = await play(objects, [rule("r", entering(any, any), speak("Hi"))]);
    assert.deepEqual(fired(stage), ["r:ada", "r:bob"]);
    assert.match(stage.story("bob"), /\+speak/);
  }
  const stage = await play(objects, [rule("r", entering("*", "door", { once: true }), speak("Hi"))]);
  stage.run.reset();
  stage.finish();
  assert.deepEqual(fired(stage), ["r:ada", "r:ada"]);
});

Deno.test("the body enters before the feet do, and `position` is still the feet", async () => {
  const { of } = await play([area("door", 0), actor("ada", -900, [walk(0)])]);
  const [{ position, action }] = of("entered_area");
  assert.ok(position.x < -240 && position.y === 0);
  assert.equal(action.type, "walk_to");
});

Deno.test("a turned area is the turned rectangle, not its box", async () => {
  const beam = (rotation) => area("beam", 0, { y: -1500, width: 4000, height: 50, rotation });
  const entries = async (rotation) => (await play([beam(rotation), actor("ada", 1000)])).of("entered_area");
  assert.deepEqual((await entries(45)).map(({ tick }) => tick), [1]);
  assert.deepEqual(await entries(-45), []);
});

Deno.test("fidgeting at the edge of an area does not fire again", async () => {
  for (let x = -340; x < -280; x += 4) {
    const stage = await start([area("door", 0), actor("ada", x)]);
    stage.run.step(600);
    assert.ok(stage.of("entered_area").length <= 1 && !stage.of("exited_area").length);
  }
});

Deno.test("stay_in_area fires once after an unbroken stay, and keeps the scene going until then", async () => {
  const stay = rule("stay", { type: "stay_in_area", target: "door", params: { seconds: 4 } }, speak("Hm"));
  const { of } = await play([area("door", 0), actor("ada", 0, [wait(1), walk(900), walk(0)])], [stay]);
  assert.equal(of("exited_area").length, 1);
  assert.deepEqual(of("rule_fired").map(({ tick }) => tick), [of("entered_area")[1].tick + 240]);
});

Deno.test("actors collide without physics, whichever the rule names first", async () => {
  const stage = await play([actor("ada", 0, [walk(2000)]), actor("bob", 1000)], [
    rule("a", { type: "collided", source: "ada", target: "bob" }, speak("Sorry")),
    rule("b", { type: "collided", source: "bob" }, speak("Ow")),
  ]);
  assert.deepEqual(fired(stage), ["a:ada", "b:bob"]);
  assert.equal(stage.of("collided").length, 1);
});

Deno.test("timers, clicks, finished actions and finished queues fire their rules", async () => {
  const stage = await play(
    [actor("ada", 0, [wait(0.5), gesture("nod", { seconds: 1 })]), actor("bob", 900)],
    [
      rule("nodded", { type: "action_finished", source: "ada", params: { action: "gesture" } }, speak("a")),
      rule("idle", { type: "queue_finished", source: "ada" }, wait(0.1)),
      rule("late", { type: "timer", params: { seconds: 7 } }, signal("bell")),
      rule("poked", { type: "clicked", source: "bob" }, speak("Hey")),
    ],
  );
  stage.run.click("ada");
  stage.run.click("bob");
  stage.finish();
  assert.deepEqual(fired(stage), ["nodded:ada", "idle:ada", "late:null", "poked:bob"]);
  assert.deepEqual(stage.of("signal").map(({ name, tick }) => [name, tick]), [["bell", 420]]);
});

Deno.test("signals pass from the host to rules, and from actions to the host and to rules", async () => {
  const stage = await start([actor("ada", 0)], [
    rule("ask", onSignal("ping"), signal("pong", { actor: "ada", detail: { n: 1 } })),
    rule("hear", onSignal("pong"), speak("Pong")),
  ]);
  stage.run.signal("ping");
  stage.run.step();
  assert.deepEqual(stage.of("signal").at(-1), { tick: 0, type: "signal", name: "pong", detail: { n: 1 } });
  assert.equal(stage.see("ada").speech, "Pong");
});

Deno.test("reactive speech runs over a walk; a gesture interrupts it, and it resumes", async () => {
  const timer = { type: "timer", params: { seconds: 1 } };
  const stage = await start([actor("ada", 0, [walk(3000), wait(0.1)])], [
    rule("talk", { type: "timer", params: { seconds: 0.5 } }, speak("La", { actor: "ada", seconds: 0.3 })),
    rule("bow", timer, gesture("bow", { actor: "ada" }), gesture("nod", { actor: "ada" })),
  ]);
  stage.run.step(40);
  assert.deepEqual([stage.see("ada").state, stage.see("ada").speech], ["walking", "La"]);
  stage.run.step(50);
  assert.equal(stage.see("ada").state, "gesturing");
  stage.finish();
  assert.equal(
    stage.story("ada"),
    "+walk_to +speak -speak +gesture -gesture +gesture -gesture -walk_to +wait -wait",
  );
  assert.equal(stage.see("ada").x, 3000);
});

Deno.test("an interrupted wait keeps the time it has left", async () => {
  const nod = rule(
    "nod",
    { type: "timer", params: { seconds: 1 } },
    gesture("nod", { actor: "ada", seconds: 1 }),
  );
  const { of } = await play([actor("ada", 0, [wait(2)])], [nod]);
  assert.equal(of("queue_finished")[0].tick, 180);
});

Deno.test("a rule's lines are said in turn, and a later rule cuts in", async () => {
  const { run, see } = await start([actor("ada", 0)], [
    rule(
      "chat",
      onSignal("chat"),
      ...["One", "Two"].map((text) => speak(text, { actor: "ada", seconds: 1 })),
    ),
    rule("cut", onSignal("cut"), speak("Stop", { actor: "ada" })),
  ]);
  const after = (ticks) => (run.step(ticks), see("ada").speech);
  run.signal("chat");
  assert.deepEqual([after(30), after(60)], ["One", "Two"]);
  run.signal("cut");
  assert.equal(after(1), "Stop");
});

Deno.test("rules that feed each other stay bounded", async () => {
  const echo = await play([actor("ada", 0, [signal("a")])], [
    rule("ab", onSignal("a"), signal("b"), signal("b")),
    rule("ba", onSignal("b"), signal("a"), signal("a")),
  ]);
  assert.ok(echo.of("rule_fired").length < 10);

  const breed = rule("breed", { type: "action_finished" }, wait(0), wait(0), wait(0));
  const stage = await start([actor("ada", 0, [wait(0)])], [breed]);
  stage.run.step(2000);
  assert.equal(stage.of("warning").length, 1);
  assert.ok(stage.of("action_started").length <= 2001);
});

Deno.test("a rule whose actor is gone skips that action alone", async () => {
  const stage = await play([area("door", 0), actor("ada", 0)], [
    rule("r", entering("ada", "door"), speak("Boo", { actor: "ghost" }), speak("Hi")),
    rule("stale", entering("ghost", "door"), speak("Boo")),
  ]);
  assert.deepEqual(stage.of("action_started").map(({ action }) => action.text), ["Hi"]);
  assert.deepEqual(stage.of("warning"), []);
});

Deno.test("a walker that a rule stops at the edge still enters only once", async () => {
  for (const reaction of [gesture("wave"), gesture("sit"), { type: "face", direction: "left" }]) {
    for (let x = -900; x > -1300; x -= 70) {
      const stage = await play([area("door", 100), actor("ada", x, [walk(1500)])], [
        rule("stop", entering("ada", "door"), reaction),
      ]);
      assert.deepEqual([fired(stage).length, stage.of("exited_area").length], [1, 1]);
    }
  }
});
