// Figures and scenes for the tests of the readers: files from the repository, and seeded random ones.

import * as fc from "fast-check";
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { FEATURES } from "../../src/features/index.ts";
import { PART_NAMES } from "../../src/format/figure.ts";
import { StkError } from "../../src/format/problem.ts";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const SEEDED = { seed: 1509, numRuns: 150 };

/** The paths, from the repository's root, of a folder's files with some ending. */
export function filesIn(folder, ending) {
  const names = readdirSync(ROOT + folder).filter((name) => name.endsWith(ending)).sort();
  assert.ok(names.length, `no *${ending} in ${folder}`);
  return names.map((name) => `${folder}/${name}`);
}

export const textOf = (path) => readFileSync(ROOT + path, "utf8");
export const jsonOf = (path) => JSON.parse(textOf(path));

/** The StkError that a reading ends in, checked against a message and a place. */
export async function refusal(reading, message, place = {}) {
  const error = await reading.then(() => assert.fail(`accepted; expected ${message}`), (error) => error);
  assert.ok(error instanceof StkError, error);
  assert.match(error.message, message);
  for (const key in place) assert.equal(error[key], place[key], error.message);
  return error;
}

/** Compares nested lists of numbers. */
export function assertClose(actual, expected, tolerance, where = "") {
  if (typeof expected === "number") {
    return assert.ok(Math.abs(actual - expected) <= tolerance, `${where}: ${actual} is not ${expected}`);
  }
  assert.deepEqual(Object.keys(actual).sort(), Object.keys(expected).sort(), where);
  for (const key in expected) assertClose(actual[key], expected[key], tolerance, `${where}/${key}`);
}

const hundredths = (limit) => fc.integer({ min: -100 * limit, max: 100 * limit }).map((count) => count / 100);
// Round values make the ties and the flat parts that random ones would never hit.
const coordinate = fc.oneof(hundredths(500), fc.constantFrom(0, 50, 100));
export const anyPoint = fc.record({ x: coordinate, y: coordinate }, { noNullPrototype: true });
const stretch = fc.oneof(hundredths(4), fc.constantFrom(1, -1, 0));
const some = (model, requiredKeys = []) => fc.record(model, { requiredKeys, noNullPrototype: true });

const anyShape = some({
  points: fc.array(anyPoint, { maxLength: 6 }),
  closed: fc.boolean(),
  color: fc.constantFrom("#123", "ffcc66ff", "tomato"),
  fill: fc.constantFrom("none", "#fff"),
  width: fc.nat(60),
}, ["points"]);

export const anyPart = some({
  shapes: fc.array(anyShape, { maxLength: 3 }),
  rotation: fc.oneof(hundredths(360), fc.constantFrom(90, 180, 270, -90)),
  scale: some({ x: stretch, y: stretch }, ["x", "y"]),
  guide_offset: anyPoint,
  fit: fc.constantFrom("bone", "none"),
}, ["shapes"]);

export const anyFigure = some({
  version: fc.constantFrom("1.0", "1.1", "1.4", "1.5"),
  proportions: some({
    torso_length: fc.nat(900),
    upper_arm_length: fc.nat(400),
    upper_leg_length: fc.nat(400),
  }),
  body_parts: some(Object.fromEntries(PART_NAMES.map((name) => [name, anyPart]))),
}, ["version", "body_parts"]);

const IDS = ["ada", "bob", "door", "crate"];

function anyRecord(fields, fixed = {}) {
  const entries = Object.entries(fields).map(([key, field]) => [key, anyValue(field)]);
  const requiredKeys = [...Object.keys(fixed), ...Object.keys(fields).filter((key) => fields[key].required)];
  return some({ ...Object.fromEntries(entries), ...fixed }, requiredKeys);
}

function anyValue(field) {
  const anyOfKind = {
    number: () => field.positive || field.min === 0 ? fc.integer({ min: 1, max: 3000 }) : coordinate,
    text: () => fc.string({ unit: "grapheme", maxLength: 8 }),
    name: () => fc.stringMatching(/^[a-z]{12}$/),
    boolean: () => fc.boolean(),
    color: () => fc.constantFrom("#d9480f", "teal"),
    choice: () => fc.constantFrom(...field.choices),
    reference: () => fc.constantFrom(...IDS),
    point: () => anyPoint,
    points: () => fc.array(anyPoint, { minLength: 3, maxLength: 5 }),
    scale: () => fc.oneof(stretch, anyPoint),
    view: () => fc.constant({ x: -900, y: -1200, width: 1800, height: 1300 }),
    json: () => fc.constantFrom(1, "text", [null], { deep: { er: true } }),
    nested: () => fc.constant({}),
    record: () => anyRecord(field.fields),
    typed: () =>
      fc.oneof(
        ...Object.entries(field.types).map(([type, own]) =>
          anyRecord({ ...field.common, ...own }, { type: fc.constant(type) })
        ),
      ),
    list: () => fc.array(anyValue(field.item), { maxLength: 4 }),
  };
  return anyOfKind[field.kind]();
}

/** Objects and rules are named by their place, so that ids never clash. */
export const anyScene = anyRecord(FEATURES.fields.scene, {
  format: fc.constant("stk-scene"),
  version: fc.constant(1),
  objects: anyValue(FEATURES.fields.scene.objects),
}).map((scene) => {
  const named = (item, index) => ({ ...item, id: IDS[index] });
  return {
    ...scene,
    objects: scene.objects.map(named),
    ...(scene.rules && { rules: scene.rules.map(named) }),
  };
});

/** A copy of JSON data with each value, and each key, passed through a function. */
export function rewrite(data, { value = (each) => each, key = (each) => each }) {
  const visit = (each, name) => {
    if (Array.isArray(each)) return each.map((item) => visit(item, name));
    if (!each || typeof each !== "object") return value(each, name);
    return Object.fromEntries(Object.entries(each).map(([name, item]) => [key(name), visit(item, name)]));
  };
  return visit(data, "");
}

/** The path of every value in JSON data, as lists of keys. */
export function pathsIn(data, path = []) {
  if (!data || typeof data !== "object") return [path];
  return [path, ...Object.keys(data).flatMap((key) => pathsIn(data[key], [...path, key]))];
}

/** A copy of JSON data with one value replaced. */
export function withValue(data, [key, ...rest], value) {
  if (key === undefined) return value;
  const copy = Array.isArray(data) ? [...data] : { ...data };
  copy[key] = withValue(data?.[key], rest, value);
  return copy;
}
