import assert from "node:assert/strict";
import * as limits from "../../../src/format/limits.ts";
import { textOf } from "../../support/format-samples.js";

Deno.test("the manual states every limit", () => {
  const page = textOf("docs/limits.md");
  for (const [name, value] of Object.entries(limits)) {
    const stated = name.endsWith("BYTES") ? `${value / limits.MEGABYTE} MB` : value.toLocaleString("en");
    assert.match(page, RegExp(`[ ±]${stated} `), name);
  }
});
