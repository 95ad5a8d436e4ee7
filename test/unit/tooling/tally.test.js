import assert from "node:assert/strict";
import { readTally } from "../../support/tally.ts";

function tallyOf(cases, succeeded) {
  const file = Deno.makeTempFileSync({ suffix: ".xml" });
  const tags = Object.entries(cases).map(([name, inner]) => `<testcase name="${name}">${inner}</testcase>`);
  Deno.writeTextFileSync(file, `<testsuites><testsuite>${tags.join("")}</testsuite></testsuites>`);
  const { passed, failed, skipped } = readTally(file, succeeded);
  Deno.removeSync(file);
  return [passed, failed, skipped];
}

Deno.test("the total counts steps in place of their test, and each failure once", () => {
  const FAILS = "<failure/>";
  assert.deepEqual(tallyOf({ a: "", "a > 1": "", "a > 2": "", b: "<skipped/>" }, true), [2, 0, 1]);
  assert.deepEqual(tallyOf({ a: FAILS, "a > 1": FAILS, b: FAILS, "b > 1": "" }, false), [1, 2, 0]);
});

Deno.test("a crash, or a run of no tests, counts as a failure", () => {
  assert.deepEqual([tallyOf({ a: "" }, false), tallyOf({}, true)], [[1, 1, 0], [0, 1, 0]]);
  assert.equal(readTally("no-such-report.json", true).failed, 1);
});
