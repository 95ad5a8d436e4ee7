// Counts the tests in the reports of Deno and of tally-reporter.js.

import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { existsSync, readFileSync } from "node:fs";

export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

function testCases(element: XmlElement): XmlElement[] {
  if (element.name === "testcase") return [element];
  return element.children.flatMap((child) => child instanceof XmlElement ? testCases(child) : []);
}

/** A test that has steps is counted by its steps, unless it fails where none of them does. */
function tallyJUnit(xml: string): Tally {
  const cases = testCases(parseXml(xml.replace(/\p{Cc}/gu, " ")).root!).map(({ attributes, children }) => {
    const holds = (name: RegExp) =>
      children.some((child) => child instanceof XmlElement && name.test(child.name));
    const outcome: keyof Tally = holds(/failure|error/) ? "failed" : holds(/skipped/) ? "skipped" : "passed";
    return { name: attributes.name, outcome };
  });
  const tally = sumOf([]);
  for (const { name, outcome } of cases) {
    const steps = cases.filter((other) => other.name.startsWith(`${name} > `));
    const failsByItself = outcome === "failed" && steps.every((step) => step.outcome !== "failed");
    if (!steps.length || failsByItself) tally[outcome]++;
  }
  return tally;
}

/** A run that crashed, or that ran nothing, has a failure too. */
export function readTally(report: string, succeeded: boolean): Tally {
  const text = existsSync(report) ? readFileSync(report, "utf8") : "";
  const tally: Tally = !text ? sumOf([]) : report.endsWith(".xml") ? tallyJUnit(text) : JSON.parse(text);
  if (!succeeded || !tally.passed) tally.failed ||= 1;
  return tally;
}

export function sumOf(tallies: Tally[]): Tally {
  const sum = (key: keyof Tally) => tallies.reduce((total, tally) => total + tally[key], 0);
  return { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped") };
}

export function describeTally({ passed, failed, skipped }: Tally): string {
  return `${skipped ? `${skipped} skipped\n` : ""}${passed} passed, ${failed} failed`;
}
