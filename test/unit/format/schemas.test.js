import Ajv from "ajv";
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { SCHEMA_FILES } from "../../../scripts/write-schemas.ts";
import { readScene } from "../../../src/core/scenes.ts";
import { readFigure } from "../../../src/format/read-figure.ts";
import { writeScene } from "../../../src/format/write-scene.ts";
import { writeFigure } from "../../../src/rig/write-figure.ts";
import {
  anyFigure,
  anyScene,
  filesIn,
  jsonOf,
  pathsIn,
  SEEDED,
  withValue,
} from "../../support/format-samples.js";

const FORMATS = [
  {
    name: "figure",
    ending: ".stk",
    read: readFigure,
    write: writeFigure,
    anyFile: anyFigure,
    stored: "figure-1.5",
  },
  {
    name: "scene",
    ending: ".scene.json",
    read: readScene,
    write: writeScene,
    anyFile: anyScene,
    stored: "scene-1",
  },
];

for (const { name, ending, read, write, anyFile, stored } of FORMATS) {
  const file = `${name}.schema.json`;
  const schema = jsonOf(`schemas/${file}`);
  const isValid = new Ajv({ strictTypes: false }).compile(schema);
  const assertValid = (data, label) =>
    assert.ok(isValid(data), `${label}: ${JSON.stringify(isValid.errors)}`);

  Deno.test(`${file} matches the reader's tables`, () => {
    assert.deepEqual(schema, JSON.parse(SCHEMA_FILES[file]), "run: deno run -A scripts/write-schemas.ts");
  });

  Deno.test(`every ${name} in stickmen/ fits the schema and reads without a warning`, async () => {
    for (const path of [...filesIn("stickmen", ending), ...filesIn("test/fixtures/stored", ending)]) {
      assertValid(jsonOf(path), path);
      assert.deepEqual((await read(jsonOf(path))).warnings, [], path);
    }
  });

  Deno.test(`every ${name} that the kit writes fits the schema`, async () => {
    await fc.assert(
      fc.asyncProperty(
        anyFile,
        async (input) => assertValid(JSON.parse(write((await read(input)).value)), name),
      ),
      SEEDED,
    );
  });

  Deno.test(`the ${name} schema refuses each value that the reader refuses`, async () => {
    const sample = jsonOf(`test/fixtures/stored/${stored}${ending}`);
    let refused = 0;
    for (const path of pathsIn(sample)) {
      for (const value of [-1, 1e8, "odd", {}]) {
        const data = withValue(sample, path, value);
        if (!isValid(data)) refused++;
        else await assert.doesNotReject(read(data), path.join("."));
      }
    }
    assert.ok(refused > 100);
  });
}
