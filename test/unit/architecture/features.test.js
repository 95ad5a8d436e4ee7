import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import ts from "typescript";
import { Run } from "../../../src/engine/run.ts";
import { FEATURES } from "../../../src/features/index.ts";
import { readSceneWith } from "../../../src/format/read-scene.ts";
import { sceneFields } from "../../../src/format/scene-fields.ts";
import { ROOT } from "../../support/root.js";
import { importsOf, nodesOf, parse, sourceFiles } from "../../support/source-files.js";

/** An actor is the engine's own: it is what runs actions. */
const NAMES = new Set([FEATURES.actions, FEATURES.objects, FEATURES.triggers].flatMap(Object.keys));
NAMES.delete("actor");

const isType = (node) => /(^|\.)type$/.test(node.getText());
const isName = (node) => ts.isStringLiteral(node) && NAMES.has(node.text);

function comparesName(node) {
  if (ts.isCaseClause(node)) return isName(node.expression) && isType(node.parent.parent.expression);
  return ts.isBinaryExpression(node) && /^[=!]==$/.test(node.operatorToken.getText()) && isType(node.left) &&
    isName(node.right);
}

const comparisons = (file) =>
  [...nodesOf(file)].filter(comparesName).map((node) => `${file.fileName}: ${node.getText()}`);

Deno.test("nothing outside the features switches on a feature's name", () => {
  assert.equal(
    comparisons(parse("sample.ts", 'a.type !== "area"; switch (type) { case "jump": }')).length,
    2,
  );
  // The pose tool edits the one action that it is the tool for, and a story's verbs are words for actions.
  const isExempt = ({ fileName }) => /^src\/(features|story)\/|\/pose-tool\.ts$/.test(fileName);
  assert.deepEqual(
    sourceFiles("src", "components").filter((file) => !isExempt(file)).flatMap(comparisons),
    [],
  );
});

Deno.test("every feature is in the list", () => {
  const listed = importsOf(
    sourceFiles("src/features").find(({ fileName }) => fileName === "src/features/index.ts"),
  );
  for (const kind of ["actions", "objects", "triggers", "aspects"]) {
    for (const name of readdirSync(`${ROOT}/src/features/${kind}`)) {
      assert.ok(
        listed.some((path) => `${path}/`.startsWith(`src/features/${kind}/${name}/`)),
        `${kind}/${name}`,
      );
    }
  }
});

Deno.test("a reader and a run take an action that they are given, and a run holds until its code has loaded", async () => {
  const slide = {
    begin: (_context, _actor, _action, task) => void (task.state.left = 3),
    step(_context, actor, { by }, task) {
      actor.x += by;
      if (!--task.state.left) return "done";
    },
  };
  const behaviour = () => Promise.resolve(behaviour.loaded = { behaviour: slide });
  const feature = { type: "slide", fields: { by: { kind: "number" } }, channels: () => ["legs"], behaviour };
  const tables = { ...FEATURES, actions: { ...FEATURES.actions, slide: Object.freeze(feature) } };
  const features = { ...tables, fields: sceneFields(tables) };
  const file = { objects: [{ id: "ada", type: "actor", actions: [{ type: "slide", by: "10" }] }] };

  await assert.rejects(readSceneWith(FEATURES, file), /"slide" is unknown/);
  const run = new Run(features, (await readSceneWith(features, file)).value, new Map());
  assert.equal(run.step(), false);
  await run.loaded();
  for (let tick = 0; tick < 5; tick++) run.step();
  assert.equal(run.snapshot().objects.ada.x, 30);
});
