// Files that people have saved must go on opening. Add to test/fixtures/stored; never edit what is there.

import assert from "node:assert/strict";
import { readScene } from "../../../src/core/scenes.ts";
import { readFigure } from "../../../src/format/read-figure.ts";
import { writeScene } from "../../../src/format/write-scene.ts";
import { writeFigure } from "../../../src/rig/write-figure.ts";
import { jsonOf, textOf } from "../../support/format-samples.js";

for (const name of ["scene-1", "scene-1-script", "scene-1-staging", "scene-1-things"]) {
  Deno.test(`the stored ${name} opens whole and saves unchanged`, async () => {
    const path = `test/fixtures/stored/${name}.scene.json`;
    const result = await readScene(textOf(path));
    assert.deepEqual(result, { value: jsonOf(path), warnings: [] });
    assert.deepEqual(JSON.parse(writeScene(result.value)), jsonOf(path));
  });
}

for (const name of ["figure-1.5", "figure-face-1.5"]) {
  Deno.test(`the stored ${name} opens whole and saves unchanged`, async () => {
    const path = `test/fixtures/stored/${name}.stk`;
    const result = await readFigure(textOf(path));
    assert.deepEqual(result, { value: jsonOf(path), warnings: [] });
    assert.deepEqual(JSON.parse(writeFigure(result.value)), jsonOf(path));
  });
}

Deno.test("a stored 1.0 figure opens whole", async () => {
  const { value, warnings } = await readFigure(textOf("test/fixtures/stored/figure-1.0.stk"));
  const diamond = [{ x: 100, y: 0 }, { x: 0, y: 100 }, { x: -100, y: 0 }, { x: 0, y: -100 }];
  const line = [{ x: 90, y: 20 }, { x: 90, y: 130 }];
  assert.deepEqual(warnings, []);
  assert.deepEqual(value.body_parts, {
    head: { shapes: [{ shape_type: "circle", points: diamond, color: "#ffcc66ff", closed: true }] },
    torso: { shapes: [{ shape_type: "line", points: line, color: "#222222ff", closed: false }] },
  });
});
