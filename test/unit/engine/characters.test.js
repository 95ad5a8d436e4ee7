import assert from "node:assert/strict";
import { characterOf, withCharacters } from "../../../components/shared/bundled-figures.ts";
import { createRun, readFigure, readScene, writeFigure } from "../../../src/core.ts";
import { CHARACTERS } from "../../../src/format/characters.ts";
import { textOf } from "../../support/format-samples.js";

const fileOf = (name) => JSON.parse(textOf(`stickmen/${name}.stk`));
const sceneOf = (actor, figures) => ({ figures, objects: [{ id: "ada", type: "actor", ...actor }] });

async function jointsOf(scene) {
  const run = await createRun(scene, { onWarning: ({ message }) => assert.fail(message) });
  run.step(5);
  return run.snapshot().objects.ada.joints;
}

Deno.test("the characters are those of stickmen/index.json, and each moves as its file does", async () => {
  assert.deepEqual(CHARACTERS, JSON.parse(textOf("stickmen/index.json")).map(({ name }) => name));
  for (const character of CHARACTERS) {
    const fromFile = await jointsOf(sceneOf({ figure: "own" }, { own: fileOf(character) }));
    assert.deepEqual(await jointsOf(sceneOf({ character })), fromFile, character);
  }
  assert.notDeepEqual(await jointsOf(sceneOf({ character: "kid" })), await jointsOf(sceneOf({})));
});

Deno.test("an actor's figure wins over its character, even one of the same name", async () => {
  const scene = sceneOf({ character: "robot", figure: "robot" }, { robot: fileOf("kid") });
  assert.deepEqual(await jointsOf(scene), await jointsOf(sceneOf({ character: "kid" })));
});

Deno.test("an unknown character gets a suggestion", async () => {
  const { warnings } = await readScene(sceneOf({ character: "robbot" }));
  assert.match(warnings[0].message, /objects\[0\]\.character.*did you mean "robot"\?/);
});

Deno.test("each character is recognised after the editor has saved it", async () => {
  for (const name of CHARACTERS) {
    const saved = writeFigure((await readFigure(fileOf(name))).value);
    assert.equal(await characterOf(JSON.parse(saved)), name);
  }
});

Deno.test("an embed names a bundled figure, and keeps one that was changed", async () => {
  const mine = fileOf("cat");
  mine.proportions = { ...mine.proportions, upper_leg_length: 321 };
  const { value } = await readScene({
    figures: { pet: fileOf("cat"), mine },
    objects: [{ id: "a", type: "actor", figure: "pet" }, { id: "b", type: "actor", figure: "mine" }],
  });
  const { figures, objects } = await withCharacters(value);
  assert.deepEqual(Object.keys(figures), ["mine"]);
  assert.deepEqual(objects.map(({ figure, character }) => [figure, character]), [[undefined, "cat"], [
    "mine",
    undefined,
  ]]);
});
