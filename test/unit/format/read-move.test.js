import Ajv from "ajv";
import assert from "node:assert/strict";
import { readMarkup, readScene } from "../../../src/core/scenes.ts";
import { writeMarkup } from "../../../src/core/write-markup.ts";
import { readMove } from "../../../src/features/moves/read-move.ts";
import { writeScene } from "../../../src/format/write-scene.ts";
import { jsonOf, textOf } from "../../support/format-samples.js";
import { stageNode } from "../../support/markup-tree.js";

const STORED_MOVE = "test/fixtures/stored/move-1.move.json";
const STORED_SCENE = "test/fixtures/stored/scene-1-moves.scene.json";
const HOP = { keys: [{ at: 0.5, hips: { x: 0, y: -700 } }] };
const doing = (name, more) => ({
  objects: [{ type: "actor", actions: [{ type: "gesture", name }] }],
  ...more,
});
const messagesOf = ({ warnings }) => warnings.map(({ message }) => message);
const keys = (count) => ({ keys: Array.from({ length: count }, (_, at) => ({ at })) });

Deno.test("a stored move and a stored scene with moves open whole, and fit their schemas", async () => {
  assert.deepEqual(await readMove(textOf(STORED_MOVE)), { value: jsonOf(STORED_MOVE), warnings: [] });
  const scene = await readScene(textOf(STORED_SCENE));
  assert.deepEqual(scene, { value: jsonOf(STORED_SCENE), warnings: [] });
  assert.deepEqual(JSON.parse(writeScene(scene.value)), jsonOf(STORED_SCENE));

  const [isMove, isScene] = ["move", "scene"].map((name) =>
    new Ajv({ strict: false }).compile(jsonOf(`schemas/${name}.schema.json`))
  );
  for (const path of [STORED_MOVE, "stickmen/backflip.move.json", "stickmen/push-ups.move.json"]) {
    assert.ok(isMove(jsonOf(path)), path);
    assert.deepEqual((await readMove(textOf(path))).warnings, []);
  }
  for (const move of [{}, keys(0), keys(2001), { keys: [{ at: 1, left_hand: "nose" }] }, { keys: [{}] }]) {
    assert.ok(!isMove(move));
    await assert.rejects(readMove(move));
  }
  assert.ok(isScene(jsonOf(STORED_SCENE)));
  assert.ok(!isScene({ ...jsonOf(STORED_SCENE), moves: undefined }));
  assert.ok(!isScene({ ...jsonOf(STORED_SCENE), moves: { wave: HOP } }));
});

Deno.test("a move as people type it reads as a clean one", async () => {
  const typed = `{ // a hop
    "Keys": [{ "AT": "0.5", "Hips": "0, −700", "left-hand": " Eyes ", "ease": "Linear", },] }`;
  assert.deepEqual((await readMove(typed)).value, {
    keys: [{ ...HOP.keys[0], left_hand: "eyes", ease: "linear" }],
  });
});

Deno.test("a fault in a move is named with its place", async () => {
  const faults = [
    [{ keys: [{ at: 1, left_hand: "eye" }] }, 'keys[0].left_hand: "eye" is unknown; did you mean "eyes"?'],
    [{ keys: [{ at: 1, left_foot: "head" }] }, /^keys\[0\]\.left_foot/],
    [
      { keys: [{ at: 1 }, { at: 1 }] },
      "keys[1].at: expected a time after the key before, which is at 1, found 1",
    ],
    [{ key: [] }, 'keys: is missing; did you mean "keys" for "key"?'],
    [keys(2001), "keys: more than the limit of 2000 keys"],
    [{ version: 2, keys: [] }, /^version: .*only version 1/],
    [{ objects: [] }, "this is a scene, not a move"],
  ];
  for (const [move, message] of faults) await assert.rejects(readMove(move), { name: "StkError", message });
  assert.deepEqual(messagesOf(await readMove({ keys: [{ at: 1, rotaton: 5, ease: "liner" }] })), [
    'keys[0].rotaton: unknown key; did you mean "rotation"?',
    'keys[0].ease: "liner" is unknown; did you mean "linear"?',
  ]);
  const spin = async (at) => messagesOf(await readMove({ keys: [{ at: 1 }, { at, rotation: 720 }] })).join();
  assert.match(await spin(2), /^keys\[1\].rotation: .*allow more time$/);
  assert.equal(await spin(2.5), "");
  await assert.rejects(readScene(HOP), /this is a move, not a scene/);
});

Deno.test("a scene's moves are named wherever a gesture is, and each may be as long as the limit", async () => {
  const moves = { "back-flip": keys(2000), other: keys(2000) };
  assert.equal(
    (await readScene(doing("Back Flip", { moves }))).value.objects[0].actions[0].name,
    "back-flip",
  );
  await assert.rejects(readScene(doing("backflop", { moves })), /did you mean "back-flip"/);
  await assert.rejects(
    readScene({ moves: { "Shake-Head": HOP } }),
    /^StkError: moves.Shake-Head: "shake_head" is built in/,
  );
  await assert.rejects(readScene({ moves: { run: HOP } }), /"run" is built in/);
  await assert.rejects(readScene({ moves: { hop: { keys: [{}] } } }), { path: "moves.hop.keys[0].at" });
  await assert.rejects(readScene(doing("constructor", { moves })), /is unknown/);
});

Deno.test("a scene copies the moves that it uses from a library, and its own win", async () => {
  const unused = () => assert.fail("an unused move was loaded");
  const library = new Map([["hop", () => HOP], ["own", unused], ["spare", unused]]);
  const objects = [{ type: "actor", gesture: "hop", actions: [{ type: "gesture", name: "own" }] }];
  assert.deepEqual((await readScene({ moves: { own: keys(2) }, objects }, library)).value.moves, {
    own: keys(2),
    hop: HOP,
  });
  assert.ok(!("moves" in (await readScene(doing("wave"), library)).value));
});

Deno.test("moves are written as tags that read back the same", async () => {
  const scene = jsonOf(STORED_SCENE);
  scene.moves["a <b>"] = jsonOf(STORED_MOVE);
  const inner = (markup) => stageNode(markup.replace(/^.*\n|\n.*$/g, ""));
  assert.match(writeMarkup(scene), /<stk-move name="hop">\s+<stk-key at="0.2" hips="0 -250"><\/stk-key>/);
  const read = await readMarkup(inner(writeMarkup(scene)));
  assert.deepEqual([read.value, read.warnings], [scene, []]);
  // Tags would lose a key that the kit does not know.
  scene.moves.hop.keys[0].note = "crouch";
  assert.deepEqual((await readMarkup(inner(writeMarkup(scene)))).value, scene);
});

Deno.test("a fault in a move's tags is named by tag and attribute", async () => {
  const read = (children, name = "hop") =>
    readMarkup(stageNode(`<stk-move name="${name}">${children}</stk-move>`));
  await assert.rejects(read(`<stk-key at="1"></stk-key><stk-key at="2" left-hand="chests"></stk-key>`), {
    message:
      '<stk-key> 2 of <stk-move name="hop">, attribute left-hand: "chests" is unknown; did you mean "chest"?',
  });
  await assert.rejects(read(""), { message: '<stk-move name="hop">: a move needs at least one key' });
  await assert.rejects(read("", "wave"), /<stk-move name="wave">: "wave" is built in/);
  await assert.rejects(read("", ""), { message: "<stk-move>: a move needs a name" });
  const sloppy = await read(`<p><stk-key at="1" hip="0 0" /><stk-key at="2" class="last" /></p>`);
  assert.deepEqual(sloppy.value.moves.hop.keys, [{ at: 1 }, { at: 2 }]);
  assert.match(
    messagesOf(sloppy).join("\n"),
    /^<stk-key> 1 .*no self-closing tags.*\n.*attribute hip: unknown key; did you mean "hips"\?$/,
  );
});
