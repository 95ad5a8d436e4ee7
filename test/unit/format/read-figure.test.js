import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readColor } from "../../../src/format/color.ts";
import { readFigure } from "../../../src/format/read-figure.ts";
import { mountFigure } from "../../../src/rig/mount.ts";
import { writeFigure } from "../../../src/rig/write-figure.ts";
import { jsonOf, refusal, rewrite, textOf, withValue } from "../../support/format-samples.js";

const SAMPLE = "test/fixtures/stored/figure-1.5.stk";
const clean = jsonOf(SAMPLE);
const text = textOf(SAMPLE);
const changed = (path, value) => withValue(clean, path.split("."), value);
const respelt = (spell) => rewrite(clean, { key: (key) => key === "author" ? key : spell(key) });

const AS_PEOPLE_BRING_THEM = {
  "bytes": Buffer.from(text),
  "an ArrayBuffer": new TextEncoder().encode(text).buffer,
  "a byte-order mark in bytes": Buffer.from(`\ufeff${text}`),
  "a byte-order mark in text": `\ufeff${text}`,
  "UTF-16 LE": Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16 BE": Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "CRLF": text.replaceAll("\n", "\r\n"),
  "comments": `// mine\n${text.replace('"proportions"', '/* bones */ "proportions"')}// end`,
  "a Markdown fence": "```json\n" + text + "```\n",
  "full-width letters": changed("body_parts.torso.shapes.0.color", "ｎａｖｙ"),
  "trailing commas": text.replaceAll(" }", ", }").replaceAll("}]", "},]"),
  "indents copied from a web page": text.replace(/^ +/gm, (indent) => "\u00a0".repeat(indent.length)),
  "a version that is a number": changed("version", 1.5),
  "numbers in quotes": rewrite(clean, { value: (value) => typeof value === "number" ? ` ${value}` : value }),
  "upper case": respelt((key) => key.toUpperCase()),
  "spaces": respelt((key) => key.replaceAll("_", " ")),
  "hyphens": respelt((key) => key.replaceAll("_", "-")),
  "camel case": respelt((key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase())),
  "null for an optional key": changed("body_parts.head.rotation", null),
  "null for a part": changed("body_parts.left_upper_arm", null),
  "a point as a pair": changed("body_parts.torso.shapes.0.points.1", [0, 100]),
  "a point as Godot prints it": changed("body_parts.torso.shapes.0.points.1", "(0, 100)"),
  "hex without #": changed("body_parts.head.shapes.0.color", "1971c2"),
};

for (const [name, input] of Object.entries(AS_PEOPLE_BRING_THEM)) {
  Deno.test(`a figure with ${name} reads as the clean one`, async () => {
    assert.deepEqual(await readFigure(input), { value: clean, warnings: [] });
  });
}

Deno.test("a figure in UTF-16 without a mark loads, with a warning to save it as UTF-8", async () => {
  const ascii = { ...clean, author: "me" };
  const bytes = Buffer.from(JSON.stringify(ascii), "utf16le");
  for (const file of [bytes, Buffer.from(bytes).swap16()]) {
    const { value, warnings } = await readFigure(file);
    assert.deepEqual(value, ascii);
    assert.match(warnings[0].message, /save it as UTF-8/);
  }
});

Deno.test("versions 1.0 to 1.5 open, and others are refused with the range", async () => {
  for (const [written, read] of [[1, "1.0"], ["1", "1.0"], ["1.2", "1.2"], [1.3, "1.3"]]) {
    assert.equal((await readFigure(changed("version", written))).value.version, read);
  }
  for (const version of ["1.6", "2.0", 0.9, "1.10", "beta", true]) {
    await refusal(readFigure(changed("version", version)), RegExp(`${version}.*1\\.0 to 1\\.5`), {
      path: "version",
    });
  }
});

Deno.test("what is absent takes its default", async () => {
  const { value, warnings } = await readFigure({ version: "1.0", proportions: { torso_length: 5 } });
  assert.deepEqual(Object.values(value.proportions), [5, 180, 180, 200, 200]);
  assert.deepEqual(value.body_parts, {});
  assert.deepEqual(warnings.map(({ path }) => path), ["body_parts"]);
});

Deno.test("a shape is closed when it says so, or else when its type is", async () => {
  const keys = [{}, { type: "Polygon" }, { shape_type: "circle" }, { type: "line" }, {
    type: "circle",
    closed: false,
  }];
  const { value } = await readFigure(
    changed("body_parts.head.shapes", keys.map((each) => ({ points: [], ...each }))),
  );
  assert.deepEqual(value.body_parts.head.shapes.map(({ closed }) => closed), [
    false,
    true,
    true,
    false,
    false,
  ]);
});

Deno.test("unknown keys survive saving at every level, __proto__ among them", async () => {
  const marked = JSON.stringify(clean).replaceAll("{", '{"__proto__":{"polluted":1},"constructor":[null],');
  for (const input of [marked, `/* lenient */${marked}`, JSON.parse(marked)]) {
    const { value } = await readFigure(input);
    assert.deepEqual(JSON.parse(writeFigure(value)), JSON.parse(marked));
    assert.equal(value.polluted ?? {}.polluted, undefined);
  }
});

Deno.test("an unknown part, a bad colour and a near miss warn, and the rest loads", async () => {
  const input = changed("body_parts.head.shapes.0.color", "blurple");
  input.body_parts = { ...input.body_parts, left_uper_arm: { shapes: [] } };
  input.body_parts.head.rotaton = 5;
  const { value, warnings } = await readFigure(input);
  assert.deepEqual(warnings.map(({ message }) => message), [
    'body_parts.left_uper_arm: unknown part; did you mean "left_upper_arm"?',
    'body_parts.head.shapes[0].color: "blurple" is not a colour',
    'body_parts.head.rotaton: unknown key; did you mean "rotation"?',
  ]);
  assert.equal(value.body_parts.head.shapes[0].color, undefined);
  assert.deepEqual(value.body_parts.torso, clean.body_parts.torso);
});

Deno.test("only plain colours pass", () => {
  const good = {
    "ABC": "#ABC",
    "#abcd": "#abcd",
    " Light Blue": "lightblue",
    "rgb(1 2 3 / 50%)": "rgb(1 2 3 / 50%)",
  };
  for (const [written, read] of Object.entries(good)) assert.equal(readColor(written), read);
  assert.ok(readColor("hsla(120deg, 50%, 50%, .5)"));
  const bad = [
    "",
    "#12345",
    "url(#a)",
    "red;x:y",
    'red"',
    "rgb(1,2)",
    "rgb(1,2,3) url(a)",
    "var(--a)",
    "reddish",
  ];
  for (const written of bad) assert.equal(readColor(written), undefined, written);
});

Deno.test("a bad value is refused with its path", async () => {
  const point = "body_parts.torso.shapes.0.points.1";
  const cases = [
    [`${point}.x`, undefined, /is missing/],
    [`${point}.x`, null, /is missing/],
    [`${point}.x`, "", /is missing/],
    [`${point}.y`, NaN, /finite number, found NaN/],
    [`${point}.y`, "1,5", /finite number, found "1,5"/],
    [`${point}.y`, "0x10", /finite number/],
    [`${point}.y`, true, /finite number/],
    [`${point}.y`, 1e7 + 1, /at most 10000000/],
    [point, [1, 2, 3], /expected \{x, y\}/],
    ["body_parts.torso.shapes", {}, /expected a list/],
    ["body_parts.torso.scale", [1, 1e6], /beyond the limit/],
    ["body_parts.torso", 3, /expected an object/],
    ["proportions.torso_length", -1, /at least 0, found -1/],
  ];
  for (const [path, value, message] of cases) {
    await refusal(readFigure(changed(path, value)), message, { path: path.replace(/\.(\d)/g, "[$1]") });
  }
  await refusal(readFigure(text.replace("300", "1e999")), /Infinity/, { path: "proportions.torso_length" });
  await refusal(readFigure(changed("body_parts.Torso", {})), /given twice/, { path: "body_parts.torso" });
});

Deno.test("broken JSON is refused with its line and column", async () => {
  const cases = [
    ['{\r\n  "a": 1\r\n  "b": 2}', /expected a comma/, 3, 3],
    ['{\n"a": [1, 2', /ends too soon/, 2, 11],
    ["{'a': 1}", /double quotes/, 1, 2],
    ['{"a": NaN}', /NaN is not a finite number/, 1, 7],
    ['{"a": "C:\\mine"}', /backslash/, 1, 7],
    ["{}\n{}", /end of the file/, 2, 1],
  ];
  for (const [input, message, line, column] of cases) {
    await refusal(readFigure(input), message, { line, column });
  }
});

Deno.test("a file of another kind is refused by name", async () => {
  const cases = [
    ["", /empty/],
    [Buffer.from("\ufeff \n"), /empty/],
    ["\n<!DOCTYPE html><html><svg></svg>", /HTML page/],
    ["<svg></svg>", /SVG/],
    [textOf("test/fixtures/stored/scene-1.scene.json"), /a scene, not a figure/],
    [Uint8Array.of(0x79, 0x78, 0x9c, 0xff), /Pivot Animator/],
    [Uint8Array.of(0x7a, 0x78, 0x9c, 0x00), /Pivot Animator/],
    [Uint8Array.of(1, 2, ...Array(48).fill(0)), /Pivot Animator/],
    [Uint8Array.of(1, 2, ...Array(47).fill(0)), /binary file/],
    [Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10), /PNG/],
    ["[]", /expected an object/],
    [undefined, /expected an object/],
  ];
  for (const [input, message] of cases) await refusal(readFigure(input), message);
});

Deno.test("a figure at the limits opens, mounts and saves; one past them is refused", async () => {
  const drawn = (count) => ({ shapes: [{ points: Array(count).fill([123.456789, -1e7]) }] });
  const parts = (count) => ({ version: "1.5", body_parts: { head: drawn(100_000), torso: drawn(count) } });
  const { value } = await readFigure(parts(100_000));
  assert.equal(mountFigure(value).parts.torso.shapes[0].points.length, 100_000);
  assert.ok(writeFigure(value).length <= 8 * 1024 * 1024);
  await refusal(readFigure(parts(100_001)), /200000 points/);

  await readFigure(text.padEnd(8 * 1024 * 1024));
  await refusal(readFigure(text.padEnd(8 * 1024 * 1024 + 1)), /8 MB/);
  await refusal(readFigure(changed("author", "x".repeat(8 * 1024 * 1024))), /8 MB/);

  const nested = (depth) => `{"version":1,"a":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  for (const lead of ["", "// lenient\n"]) {
    await readFigure(lead + nested(64));
    for (const depth of [65, 100_000]) await refusal(readFigure(lead + nested(depth)), /64 deep/);
  }
});

Deno.test("an object that JSON could not hold is refused", async () => {
  const cycle = { version: "1.5" };
  cycle.self = cycle;
  await refusal(readFigure(cycle), /holds itself/);
  let doubled = ["x".repeat(100)];
  for (let level = 0; level < 50; level++) doubled = [doubled, doubled];
  await refusal(readFigure(changed("author", doubled)), /8 MB/);
  await refusal(readFigure(changed("author", 1n)), /bigint/, { path: "author" });
});
