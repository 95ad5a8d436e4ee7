import assert from "node:assert/strict";
import * as fc from "fast-check";
import { StkError } from "../../../src/format/problem.ts";
import { readTheme } from "../../../src/format/read-theme.ts";
import { SEEDED, textOf } from "../../support/format-samples.js";

const BADGE = [["--stk-timestamp-badge-font", "monospace"], ["--stk-timestamp-badge-font-size", "18px"]];

Deno.test("a theme gives the same properties however it is saved or spelt", async () => {
  const text = textOf("stickmen/sandbox_theme.json");
  for (
    const theme of [
      text,
      Uint16Array.from(`\ufeff${text}`, (unit) => unit.charCodeAt()),
      `// Mine\r\n${text.replace("18", "18,")}`,
      { timestampBadge: { FONT: " monospace ", "Font Size": "18", color: null }, accent: "" },
      { "timestamp-badge-font": "monospace", timestamp_badge_font_size: "18px" },
    ]
  ) assert.deepEqual(await readTheme(theme), { value: BADGE, warnings: [] });
});

Deno.test("a theme's fault is named with its place", async () => {
  await assert.rejects(readTheme({ bubble: { font: ["serif"] } }), { path: "bubble.font" });
  await assert.rejects(readTheme({ accent: true }), {
    message: "accent: expected text or a number, found true",
  });
  await assert.rejects(readTheme(`{\n"accent" "red"}`), { line: 2, column: 10 });
});

Deno.test("a key that the kit does not read is a warning", async () => {
  const { warnings } = await readTheme({ acent: "red", bubble: { colour: "red", remarks: "mine" } });
  assert.deepEqual(warnings.map(({ message }) => message), [
    'acent: unknown key; did you mean "accent"?',
    'bubble.colour: unknown key; did you mean "bubble_color"?',
    "bubble.remarks: unknown key",
  ]);
  const published = textOf("test/package/surface.txt").match(/(?<= css --stk-)\S+/g);
  assert.deepEqual((await readTheme(Object.fromEntries(published.map((key) => [key, 1])))).warnings, []);
});

Deno.test("the theme reader survives any JSON", () =>
  fc.assert(
    fc.asyncProperty(fc.json({ maxDepth: 3 }), (json) =>
      readTheme(json).then(
        ({ value }) => assert.ok(value.every(([name, text]) => name.startsWith("--stk-") && text.length)),
        (error) => assert.ok(error instanceof StkError, error),
      )),
    SEEDED,
  ));
