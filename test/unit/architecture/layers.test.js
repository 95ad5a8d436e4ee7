import assert from "node:assert/strict";
import { importsOf, sourceFiles } from "../../support/source-files.js";

/** A layer may import itself and those after it. */
const LAYERS = [
  "components/",
  "src/cli/",
  "src/markdown/",
  "src/authoring/",
  "src/core",
  "src/story/",
  "src/comic/",
  "src/features/",
  "src/render/",
  "src/world/",
  "src/engine/",
  "src/animation/",
  "src/rig/",
  "src/format/",
  "src/math/",
  "src/lazy.ts",
];
const layerOf = (path) => LAYERS.findIndex((layer) => path.startsWith(layer));

const files = sourceFiles("src", "components");
const imports = files.flatMap((file) => importsOf(file).map((to) => ({ from: file.fileName, to })));
const offenders = (isWrong) => imports.filter(isWrong).map(({ from, to }) => `${from} imports ${to}`);

Deno.test("every module belongs to a layer", () => {
  assert.ok(imports.length > files.length);
  assert.deepEqual(files.map((file) => file.fileName).filter((path) => layerOf(path) < 0), []);
});

/** The unions of all actions and objects, and the contracts of features, are types that every layer may name. */
function namesFeatureTypes({ from, to }) {
  const { text } = files.find(({ fileName }) => fileName === from);
  const statements = text.match(/^(import|export) [^;]*features\/(index|types)\.ts";/gm) ?? [];
  return /^src\/features\/(index|types)\.ts$/.test(to) && statements.every((each) => /^\w+ type /.test(each));
}

Deno.test("imports point one way", () => {
  const pointsUp = ({ from, to }) => layerOf(to) >= 0 && layerOf(to) < layerOf(from);
  assert.deepEqual(offenders((edge) => pointsUp(edge) && !namesFeatureTypes(edge)), []);
  assert.deepEqual(offenders(({ to }) => /^(demo|test|scripts)\//.test(to)), []);
});

Deno.test("only the elements know Lit", () => {
  assert.deepEqual(
    offenders(({ from, to }) => /^(lit|@lit)\b/.test(to) && !from.startsWith("components/")),
    [],
  );
});

Deno.test("only the command line and the Markdown plugins know Node", () => {
  const knowsNode = ({ to }) => to.startsWith("node:") || to.startsWith("src/cli/");
  assert.deepEqual(offenders((edge) => knowsNode(edge) && !/^src\/(cli|markdown)\//.test(edge.from)), []);
});

Deno.test("only the physics knows planck", () => {
  assert.deepEqual(
    offenders(({ from, to }) => /planck/.test(to) && !from.startsWith("src/world/physics/")),
    [],
  );
});
