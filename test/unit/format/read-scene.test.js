import * as fc from "fast-check";
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readActions, readScene } from "../../../src/core/scenes.ts";
import { readPose } from "../../../src/format/read-action.ts";
import { writeScene } from "../../../src/format/write-scene.ts";
import {
  anyScene,
  jsonOf,
  refusal,
  rewrite,
  SEEDED,
  textOf,
  withValue,
} from "../../support/format-samples.js";

const clean = jsonOf("test/fixtures/stored/scene-1.scene.json");
const changed = (path, value) => withValue(clean, path.split("."), value);
const bracketed = (path) => path.replace(/\.(\d+)/g, "[$1]");
const messages = async (reading) => (await reading).warnings.map(({ message }) => message);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const AS_PEOPLE_BRING_THEM = {
  "every value as text": rewrite(clean, { value: (value, key) => key === "steps" ? value : String(value) }),
  "keys in upper case with hyphens": rewrite(clean, {
    key: (key) => /pole|steps/.test(key) ? key : key.toUpperCase().replaceAll("_", "-"),
  }),
  "names in another spelling": rewrite(clean, {
    value: (value, key) =>
      /^(type|gait|facing|variant|gesture|action|until)$/.test(key)
        ? value.toUpperCase().replace("_", "-")
        : value,
  }),
  "a bare attribute": changed("objects.3.frozen", ""),
  "an attribute set to its own name": changed("objects.3.frozen", "frozen"),
  "a view as text": changed("view", "-3000 -2000 6000 2200"),
  "a scale as text": changed("objects.2.scale", "1 2"),
  "points as text": changed("objects.1.points", "-400 0, 0 -150, 400 0"),
  "points as in SVG": changed("objects.1.points", "-400,0 0,-150 400,0"),
  "a kind as an asset path": changed("objects.3.kind", "res://Props\\SIGN.tscn"),
  "a star for any source": changed("rules.1.trigger.source", "*"),
  "-1 for any source": changed("rules.1.trigger.source", -1),
  "null for an optional key": changed("objects.5.color", null),
  "no y": changed("objects.5.y", undefined),
  "no format": changed("format", undefined),
  "comments, in UTF-16": Buffer.from(`\ufeff// mine\r\n${JSON.stringify(clean)}`, "utf16le"),
};

for (const [name, input] of Object.entries(AS_PEOPLE_BRING_THEM)) {
  Deno.test(`a scene with ${name} reads as the clean one`, async () => {
    assert.deepEqual(await readScene(input), { value: clean, warnings: [] });
  });
}

Deno.test('"false" is off, and Windows-1252 loads with a warning', async () => {
  const { value, warnings } = await readScene(Buffer.from('{"title":"Café","ground":"False"}', "latin1"));
  assert.deepEqual(value, {
    format: "stk-scene",
    version: 1,
    title: "Caf\ufffd",
    ground: false,
    objects: [],
  });
  assert.match(warnings[0].message, /not UTF-8.*save it as UTF-8/);
});

Deno.test("JSON that another encoding has broken says to save it as UTF-8", async () => {
  // In Shift JIS, the second byte of 表 is a backslash.
  await assert.rejects(readScene(Buffer.from('{"title":"\x95\x5c"}', "latin1")), /save it as UTF-8/);
});

Deno.test("reading leaves the caller's scene alone, is idempotent, and survives saving", async () => {
  await fc.assert(
    fc.asyncProperty(anyScene, async (input) => {
      const before = structuredClone(input);
      const first = await readScene(input);
      assert.deepEqual(input, before);
      assert.deepEqual(await readScene(first.value), first);
      assert.deepEqual(await readScene(writeScene(first.value)), first);
    }),
    SEEDED,
  );
});

Deno.test("the value shares nothing with the caller's object, and gains no defaults", async () => {
  const action = { type: "signal", name: "go", detail: { list: [] } };
  const input = { notes: { list: [] }, objects: [{ id: "a", type: "actor", actions: [action] }] };
  const { value } = await readScene(input);
  input.notes.list.push(1);
  action.detail.list.push(1);
  assert.deepEqual(value.notes, { list: [] });
  assert.deepEqual(value.objects, [
    { id: "a", type: "actor", x: 0, y: 0, actions: [{ ...action, detail: { list: [] } }] },
  ]);
});

Deno.test("missing ids are made up around those in use", async () => {
  const objects = [{ type: "actor" }, { type: "area" }, { type: "actor" }, { type: "prop", id: "actor-2" }];
  const { value } = await readScene({ objects, rules: [{ trigger: { type: "clicked" } }] });
  assert.deepEqual(value.objects.map(({ id }) => id), ["actor-1", "area-1", "actor-3", "actor-2"]);
  assert.deepEqual(value.rules, [{ id: "rule-1", trigger: { type: "clicked" }, actions: [] }]);
});

Deno.test("what is doubtful warns at its path and is kept as written", async () => {
  const cases = [
    ["rules.0.trigger.source", "adda", /no object is called "adda".*did you mean "ada"/],
    ["rules.0.trigger.source", "Ada", /did you mean "ada"/],
    ["rules.0.actions.0.actor", "zelda", /"zelda", so this is skipped$/],
    ["rules.0.trigger.target", "bob", /expected area, found the actor "bob"/],
    ["objects.5.actions.1.target", "sing", /did you mean "sign"/],
    ["objects.5.colour", "red", /unknown key; did you mean "color"/],
    ["objects.3.kind", "barel", /did you mean "barrel"/],
    ["objects.3.kind", "piano", /expected one of box, ball/],
    ["objects.4.figure", "pol", /did you mean "pole"/],
    ["figures.pole.body_parts.tail", {}, /unknown part/],
    ["objects.5.actions.9", { type: "face" }, /needs direction or target/],
  ];
  for (const [path, value, message] of cases) {
    const result = await readScene(changed(path, value));
    assert.deepEqual(result.value, changed(path, value));
    assert.deepEqual(result.warnings.map((warning) => warning.path), [bracketed(path)]);
    assert.match(result.warnings[0].message, message);
  }
});

Deno.test("a bad colour or optional word warns and is left out", async () => {
  for (const [path, value] of [["objects.4.color", "url(//x.test/a)"], ["objects.4.gesture", "dnace"]]) {
    const result = await readScene(changed(path, value));
    assert.deepEqual(result.value, JSON.parse(JSON.stringify(changed(path, undefined))));
    assert.deepEqual(result.warnings.map((warning) => warning.path), [bracketed(path)]);
  }
});

Deno.test("what cannot be played is refused at its path", async () => {
  const cases = [
    ["version", 2, /found 2.*version 1/],
    ["format", "lottie", /expected "stk-scene"/],
    ["objects.5.id", "bob", /duplicate id "bob": objects\[4\]/],
    ["rules.1.id", "in", /duplicate id "in"/],
    ["objects.0.type", "terain", /did you mean "terrain"/],
    ["objects.0.type", "constructor", /expected one of actor/],
    ["objects.0.type", undefined, /is missing/],
    ["objects.5.actions.0.type", "wlak_to", /did you mean "walk_to"/],
    ["objects.5.actions.0.type", "walk", /did you mean "walk_to"/],
    ["objects.5.actions.3.type", "say", /did you mean "speak"/],
    ["objects.5.actions.4.name", "wvae", /did you mean "wave"/],
    ["objects.5.actions.0.speed", 0, /more than 0/],
    ["objects.5.actions.3.seconds", "2s", /finite number, found "2s"/],
    ["objects.3.frozen", "maybe", /true or false/],
    ["objects.3.scale", "1,5", /finite number/],
    ["objects.1.points", "0 0, 1 1", /at least 3 points/],
    ["rules.0.trigger.type", "enter_area", /did you mean "entered_area"/],
    // Dropping either of these would make the rule fire for everything.
    ["rules.0.trigger.source", "", /expected an id/],
    ["rules.4.trigger.params.action", "jmup", /did you mean "jump"/],
    ["rules.0.trigger", undefined, /is missing/],
    ["figures.pole.proportions.torso_length", -1, /at least 0/],
    ["duration", 3601, /at most 3600/],
  ];
  for (const [path, value, message] of cases) {
    await refusal(readScene(changed(path, value)), message, { path: bracketed(path) });
  }
  await refusal(readScene(textOf("test/fixtures/stored/figure-1.5.stk")), /a figure, not a scene/);
});

Deno.test("a scene at the limits opens, and one past them is refused", async () => {
  const actor = (actions) => ({ type: "actor", actions: many(actions, () => ({ type: "recover" })) });
  const rule = (actions) => ({ trigger: { type: "clicked" }, actions: actor(actions).actions });
  const limits = [
    [/5000 objects/, (more) => ({ objects: many(5000 + more, () => actor(0)) })],
    [/5000 rules/, (more) => ({ rules: many(5000 + more, () => rule(0)) })],
    [/50000 actions/, (more) => ({ objects: [actor(49_000)], rules: [rule(1000 + more)] })],
    [/2000 characters/, (more) => changed("objects.4.say", "😀".repeat(2000 + more))],
    [/2000 characters/, (more) => changed("objects.5.actions.3.text", "x".repeat(2000 + more))],
    [/16 MB/, (more) => "{}".padEnd(16 * 1024 * 1024 + more)],
  ];
  for (const [message, make] of limits) {
    assert.deepEqual(await messages(readScene(make(0))), []);
    await refusal(readScene(make(1)), message);
  }
});

Deno.test("past a hundred, warnings are only counted", async () => {
  const objects = many(500, (index) => ({ type: "actor", id: `actor${index}` }));
  const rules = many(500, (index) => ({ trigger: { type: "clicked", source: `actr${index}` } }));
  const warnings = await messages(readScene({ objects, rules }));
  assert.match(warnings[99], /did you mean "actor99"/);
  assert.deepEqual(warnings.slice(100), ["and 400 more warnings"]);
});

Deno.test("actions and poses are read by themselves as they are in a scene", async () => {
  const list = [{ type: "Walk-To", target: "dor" }];
  assert.deepEqual(await readActions(list), { value: [{ type: "walk_to", target: "dor" }], warnings: [] });
  assert.match((await messages(readActions(list, ["door"])))[0], /^actions\[0\].target: .*"door"/);
  await refusal(readActions([{ type: "speak", txt: "Hi" }]), /is missing; did you mean "text" for "txt"/);
  assert.deepEqual((await readPose({ leftHand: "1 -2" })).value, { left_hand: { x: 1, y: -2 } });
  await refusal(readPose({ head: { x: 1 } }), /is missing/, { path: "pose.head.y" });
});
