// `deno task test [SUITE…]`: runs the suites one after another, and ends with their true total.

import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { chosenBrowsers, findBrowser } from "../test/support/browsers.js";

interface Tally {
  passed: number;
  failed: number;
  skipped: number;
  /** Files that a browser never reported on. Each counts as one failure. */
  stalled?: { file: string; browser: string }[];
}

const EVERYDAY_SUITES = ["unit", "browser", "e2e", "package"];
const SUITES = [...EVERYDAY_SUITES, "built", "frameworks"];
/** The build rewrites names and chunks, so what passes from source is tried on it too. */
const SETTINGS: Record<string, Record<string, string>> = {
  e2e: { STK_BUILT: "dist" },
  built: { STK_BUILT: "dist", STK_BROWSERS: "chromium" },
};

function testCases(element: XmlElement): XmlElement[] {
  if (element.name === "testcase") return [element];
  return element.children.flatMap((child) => child instanceof XmlElement ? testCases(child) : []);
}

/** A test that has steps is counted by its steps. */
function tallyJUnit(xml: string): Tally {
  const cases = testCases(parseXml(xml.replace(/\p{Cc}/gu, " ")).root!);
  const parents = new Set(
    cases.map(({ attributes }) => attributes.name.split(" > ").slice(0, -1).join(" > ")),
  );
  const tally = { passed: 0, failed: 0, skipped: 0 };
  for (const { attributes, children } of cases) {
    if (parents.has(attributes.name)) continue;
    const holds = (name: RegExp) =>
      children.some((child) => child instanceof XmlElement && name.test(child.name));
    tally[holds(/failure|error/) ? "failed" : holds(/skipped/) ? "skipped" : "passed"]++;
  }
  return tally;
}

function add(total: Tally, more: Tally): void {
  for (const key of ["passed", "failed", "skipped"] as const) total[key] += more[key];
}

async function runSuite(
  suite: string,
  report: string,
  only?: { file: string; browser: string },
): Promise<Tally> {
  const inBrowser = suite === "browser" || suite === "built";
  const args = inBrowser
    ? ["run", "-A", "npm:@web/test-runner/wtr", "--config", "test/web-test-runner.config.js"]
    : ["test", "-A", "--no-check", `--junit-path=${report}`, `test/${suite}`];
  if (only) args.push("--files", only.file);
  const env = { STK_TALLY_FILE: report, ...SETTINGS[suite], ...only && { STK_BROWSERS: only.browser } };
  const { success } = await new Deno.Command(Deno.execPath(), { args, env }).spawn().status;
  const text = existsSync(report) ? await Deno.readTextFile(report) : "";
  const tally = !text
    ? { passed: 0, failed: 0, skipped: 0 }
    : inBrowser
    ? JSON.parse(text)
    : tallyJUnit(text);
  // A crash, or a suite that ran nothing, is a failure too.
  if (!success || !tally.passed) tally.failed ||= 1;
  return tally;
}

/** Firefox has been seen to stall a whole file while idle. Such a file gets one more try; a failed test gets none. */
async function runWithSecondTry(suite: string, report: string): Promise<Tally> {
  const tally = await runSuite(suite, report);
  for (const [place, stalled] of (tally.stalled ?? []).entries()) {
    console.log(`${stalled.file} stalled in ${stalled.browser}. Running it once more.`);
    tally.failed--;
    add(tally, await runSuite(suite, `${report}-${place}`, stalled));
  }
  return tally;
}

function describe({ passed, failed, skipped }: Tally): string {
  return `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`;
}

const suites = Deno.args.length ? Deno.args : EVERYDAY_SUITES;
try {
  const unknown = suites.find((suite) => !SUITES.includes(suite));
  if (unknown) throw new Error(`There is no suite "${unknown}". Choose from ${SUITES.join(", ")}.`);
  if (suites.some((suite) => suite !== "unit")) ["chromium", ...chosenBrowsers()].forEach(findBrowser);
} catch (error) {
  console.error((error as Error).message);
  Deno.exit(2);
}

if (suites.some((suite) => suite !== "unit" && suite !== "browser")) {
  const built = await new Deno.Command(Deno.execPath(), { args: ["run", "-A", "scripts/build.ts"] }).spawn()
    .status;
  if (!built.success) {
    console.log(describe({ passed: 0, failed: 1, skipped: 0 }));
    Deno.exit(1);
  }
}

const reports = await Deno.makeTempDir({ prefix: "stk-reports-" });
const total = { passed: 0, failed: 0, skipped: 0 };
const lines = [];
for (const suite of suites) {
  const started = performance.now();
  const tally = await runWithSecondTry(suite, join(reports, suite));
  add(total, tally);
  lines.push(`${suite.padEnd(11)}${describe(tally)} (${Math.round((performance.now() - started) / 1000)} s)`);
}
await Deno.remove(reports, { recursive: true });
console.log(["", ...lines, "", describe(total)].join("\n"));
Deno.exit(total.failed ? 1 : 0);
