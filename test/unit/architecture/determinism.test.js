// The simulation may use only what every JavaScript engine computes alike.

import assert from "node:assert/strict";
import ts from "typescript";
import { nodesOf, parse, sourceFiles } from "../../support/source-files.js";

/** The language defines these to the last bit. */
const EXACT_MATH = /^(abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|[A-Z\d_]+)$/;
const FORBIDDEN_NAME =
  /^(Date|performance|crypto|Intl|setTimeout|setInterval|requestAnimationFrame|measureText|localeCompare|toLocale\w+)$/;

function isUnsafe(node) {
  if (ts.isBinaryExpression(node)) return node.operatorToken.getText().startsWith("**");
  if (!ts.isIdentifier(node)) return false;
  if (node.text !== "Math") return FORBIDDEN_NAME.test(node.text);
  return !ts.isPropertyAccessExpression(node.parent) || !EXACT_MATH.test(node.parent.name.text);
}

function unsafeUses(file) {
  return [...nodesOf(file)].filter(isUnsafe).map((node) =>
    `${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`
  );
}

Deno.test("the check knows engine-dependent code when it sees it", () => {
  const count = (code) => unsafeUses(parse("sample.ts", code)).length;
  for (
    const code of [
      "Math.sin(x)",
      "x ** 0.3",
      "x **= y",
      "const { cos } = Math",
      "Date.now()",
      "Math.random()",
    ]
  ) {
    assert.equal(count(code), 1, code);
  }
  assert.equal(count("/** Not Math.sin. */ Math.sqrt(x) * Math.PI"), 0);
});

Deno.test("the simulation uses no engine-dependent Math, clock or locale", () => {
  const files = sourceFiles(
    "src/math",
    "src/rig",
    "src/animation",
    "src/engine",
    "src/world",
    "src/features",
  ).filter(({ fileName }) => !/\/draw[\w-]*\.ts$/.test(fileName));
  assert.ok(files.length > 20);
  assert.deepEqual(files.flatMap(unsafeUses), []);
});
