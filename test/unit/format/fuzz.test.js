// Whatever a reader is given, it ends in a usable result or in an StkError that says where.

import * as fc from "fast-check";
import assert from "node:assert/strict";
import { readScene } from "../../../src/core/scenes.ts";
import { StkError } from "../../../src/format/problem.ts";
import { readFigure } from "../../../src/format/read-figure.ts";
import { writeScene } from "../../../src/format/write-scene.ts";
import { mountFigure } from "../../../src/rig/mount.ts";
import { writeFigure } from "../../../src/rig/write-figure.ts";
import { jsonOf, pathsIn, SEEDED, textOf, withValue } from "../../support/format-samples.js";

const RUNS = { seed: SEEDED.seed, numRuns: 500 };
/** Faults of the file as a whole have no place. */
const WHOLE_FILE = /^(this (is|looks like) |the file is empty|expected an object, found)/;

async function useFigure(figure) {
  for (const { outline } of Object.values(mountFigure(figure).parts)) {
    assert.ok(outline.every(Number.isFinite));
  }
  await readFigure(writeFigure(figure));
}

async function useScene(scene) {
  const text = writeScene(scene);
  assert.equal(writeScene((await readScene(text)).value), text);
}

const awkward = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.double(),
  fc.constantFrom(
    undefined,
    "",
    " ",
    "*",
    "__proto__",
    "toString",
    "1 2",
    [],
    [[]],
    { toString: 1 },
    1e7,
    5e-324,
  ),
);

for (
  const [name, read, use, path] of [
    ["figure", readFigure, useFigure, "test/fixtures/stored/figure-1.5.stk"],
    ["scene", readScene, useScene, "test/fixtures/stored/scene-1.scene.json"],
  ]
) {
  const holdsFor = (inputs) =>
    fc.assert(
      fc.asyncProperty(inputs, (input) =>
        read(input).then(({ value }) => use(value), (error) => {
          assert.ok(error instanceof StkError, error);
          assert.ok(
            error.path || (error.line && error.column) || WHOLE_FILE.test(error.message),
            error.message,
          );
        })),
      RUNS,
    );

  Deno.test(`the ${name} reader survives wrong values anywhere`, () => {
    const sample = jsonOf(path);
    const changes = fc.array(fc.tuple(fc.constantFrom(...pathsIn(sample)), awkward), {
      minLength: 1,
      maxLength: 2,
    });
    return holdsFor(changes.map((list) => list.reduce((data, change) => withValue(data, ...change), sample)));
  });

  Deno.test(`the ${name} reader survives damaged bytes`, () => {
    const bytes = new TextEncoder().encode(textOf(path));
    const damage = fc.tuple(
      fc.nat(bytes.length),
      fc.constantFrom(0, 1, 9, 1e6),
      fc.uint8Array({ maxLength: 2 }),
    );
    return holdsFor(
      damage.map(([at, cut, added]) =>
        Uint8Array.of(...bytes.slice(0, at), ...added, ...bytes.slice(at + cut))
      ),
    );
  });

  Deno.test(`the ${name} reader survives noise`, () => {
    const tokens = fc.array(fc.constantFrom(...'{}[],:"\\/*-1e \n'.split(""), '"a"', "null", "//"));
    return holdsFor(
      fc.oneof(fc.uint8Array(), fc.string({ unit: "binary" }), tokens.map((list) => list.join(""))),
    );
  });
}
