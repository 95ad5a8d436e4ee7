// A web-test-runner reporter that writes its totals to a file, for scripts/test.ts to add up.

import { writeFileSync } from "node:fs";

const testsOf = (suite) => suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : [];

export function tallyReporter(file) {
  return {
    onTestRunFinished({ sessions }) {
      const tally = { passed: 0, failed: 0, skipped: 0 };
      for (const session of sessions) {
        const outcomes = testsOf(session.testResults)
          .map((test) => test.skipped ? "skipped" : test.passed ? "passed" : "failed");
        // A file that does not load has no tests to fail.
        if (!session.passed && !outcomes.includes("failed")) outcomes.push("failed");
        for (const outcome of outcomes) tally[outcome]++;
      }
      writeFileSync(file, JSON.stringify(tally));
    },
  };
}
