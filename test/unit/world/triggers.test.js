import assert from "node:assert/strict";
import { actor, area, gesture, rule, speak, walk } from "../engine/scenes.js";
import { block, film, filmed, prop, ragdoll, RECOVER } from "./watch.js";

const signal = (name) => ({ actor: "judge", type: "signal", name });
const JUDGE = actor("judge", -9000);
const firings = ({ of }) => of("rule_fired").map(({ rule, trigger }) => `${rule} ${trigger.source}`);
const AREA_RULES = [
  rule("in", { type: "entered_area" }, signal("in")),
  rule("out", { type: "exited_area" }, signal("out")),
  rule("stay", { type: "stay_in_area", params: { seconds: 1 } }, signal("stay")),
];

Deno.test("a falling prop enters and leaves one area and stays in another, and a frozen one does neither", async () => {
  const stage = await filmed([
    area("high", 0, { y: -1800, height: 200 }),
    area("low", 0, { y: -200, width: 2000, height: 400 }),
    prop("crate", "box", 0, -2600),
    prop("fixed", "box", 600, -150, { frozen: true }),
    JUDGE,
  ], AREA_RULES);
  assert.deepEqual(firings(stage), ["in crate", "out crate", "in crate", "stay crate"]);
  const { tick, position } = stage.of("entered_area")[0];
  const { x, y } = stage.track("crate")[tick];
  assert.deepEqual(position, { x, y });
});

Deno.test("a ragdoll is inside an area by where its body is", async () => {
  const overhead = area("overhead", 0, { y: -1000, width: 4000, height: 400 });
  const stage = await filmed(
    [overhead, actor("ada", 0, [ragdoll(600), RECOVER]), JUDGE],
    AREA_RULES.slice(0, 2),
  );
  assert.deepEqual(firings(stage), ["in ada", "out ada", "in ada"]);
});

Deno.test("`collided` fires once as contact begins, for each kind of pair, whichever is named first", async () => {
  const pairs = [
    [prop("a", "box", 0, -900), prop("b", "box", 0, -150)],
    [prop("a", "box", 0, -900), block("b", -500, 500, 200)],
    [actor("a", 0, [walk(1500)]), prop("b", "box", 700, -150)],
    [actor("a", 0, [{ type: "jump", x: 900 }]), block("b", 500, 1500, 200)],
    [actor("a", 0, [ragdoll(1500, -1200)]), block("b", 600, 4000, 100)],
    [actor("a", 0, [gesture("kick")]), prop("b", "ball", 300, -100)],
  ];
  for (const [place, pair] of pairs.entries()) {
    const rules = ["ab", "ba"].map(([source, target]) =>
      rule(source, { type: "collided", source, target }, signal("hit"))
    );
    const { of } = await filmed([...pair, JUDGE], rules);
    assert.deepEqual(of("rule_fired").map(({ rule }) => rule).sort(), ["a", "b"], `pair ${place}`);
  }
});

Deno.test("things that start out touching have not collided", async () => {
  const stack = [block("table", -500, 500, 200), prop("a", "box", 0, -350), prop("b", "box", 0, -650), JUDGE];
  assert.deepEqual(firings(await filmed(stack, [rule("hit", { type: "collided" }, signal("hit"))])), []);
});

Deno.test("a timer, a click on a prop and a signal each fell an actor, whose walk then resumes", async () => {
  const triggers = [
    [{ type: "timer", params: { seconds: 0.5 } }, () => {}],
    [{ type: "clicked", source: "button" }, (run) => run.click("button")],
    [{ type: "signal", params: { signal: "trip" } }, (run) => run.signal("trip")],
  ];
  for (const [trigger, cause] of triggers) {
    const { run, until, finish, states, see, story } = await film(
      [prop("button", "box", -2000, -150), actor("ada", 0, [walk(2000)])],
      [rule("trip", trigger, { actor: "ada", ...ragdoll(900) })],
    );
    until(() => run.tick === 30);
    cause(run);
    finish();
    assert.equal(states("ada"), "idle walking ragdoll recovering idle walking idle", trigger.type);
    assert.deepEqual([story("ada"), see("ada").x], ["+walk_to +ragdoll -ragdoll -walk_to", 2000]);
  }
});

Deno.test("a finished ragdoll and a finished queue fire their rules, and a lying actor can speak", async () => {
  const stage = await filmed([actor("ada", 0, [{ type: "jump" }, ragdoll(900)]), JUDGE], [
    rule("down", { type: "action_finished", params: { action: "ragdoll" } }, speak("Ow")),
    rule("over", { type: "queue_finished", source: "ada" }, signal("over")),
  ]);
  assert.deepEqual(firings(stage), ["down ada", "over ada"]);
  assert.ok(stage.track("ada").some(({ state, speech }) => state === "ragdoll" && speech === "Ow"));
});
