// `deno task test [--all] [SUITE…]`: builds once, runs the suites side by side, and ends with their true total.

import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { chosenBrowsers, findBrowser } from "../test/support/browsers.js";
import { ensureChromium } from "../test/support/ensure-chromium.js";
import { describeTally, readTally, sumOf, type Tally } from "../test/support/tally.ts";

const EVERYDAY_SUITES = ["unit", "browser", "e2e", "package"];
const SUITES = [...EVERYDAY_SUITES, "frameworks"];
const CRASHED = { passed: 0, failed: 1, skipped: 0 };

function readArguments(): { all: boolean; suites: string[] } {
  const { values: { all }, positionals } = parseArgs({
    options: { all: { type: "boolean", default: false } },
    allowPositionals: true,
  });
  const unknown = positionals.find((suite) => !SUITES.includes(suite));
  if (unknown) throw new Error(`There is no suite "${unknown}". Choose from ${SUITES.join(", ")}.`);
  return { all, suites: positionals.length ? positionals : all ? SUITES : EVERYDAY_SUITES };
}

function deno(args: string[], options: Deno.CommandOptions = {}): Promise<Deno.CommandOutput> {
  return new Deno.Command(Deno.execPath(), { args, stdout: "inherit", stderr: "inherit", ...options })
    .output();
}

async function runInDeno(suites: string[], all: boolean, report: string): Promise<Tally> {
  const needsBuild = suites.some((suite) => suite !== "unit");
  if (needsBuild && !(await deno(["run", "-A", "scripts/build.ts", "--generated"])).success) return CRASHED;
  const flags = ["-A", "--no-check", "--parallel", `--junit-path=${report}`];
  if (!all) flags.push("--ignore=test/**/*.slow.test.js");
  const env = { DENO_JOBS: Deno.env.get("DENO_JOBS") ?? String(availableParallelism()), STK_BUILT: "dist" };
  const { success } = await deno(["test", ...flags, ...suites.map((suite) => `test/${suite}`)], { env });
  return readTally(report, success);
}

/** Its output is held back, so that it does not mix with Deno's. */
async function runInBrowsers(all: boolean, report: string): Promise<Tally & { output: Uint8Array }> {
  const args = ["run", "-A", "npm:@web/test-runner/wtr", "--config", "test/web-test-runner.config.js"];
  const env = { STK_TALLY_FILE: report, STK_SKIP_SLOW: all ? "" : "1" };
  const { success, stdout } = await deno(args, { env, stdout: "piped" });
  return { ...readTally(report, success), output: stdout };
}

async function main(): Promise<Tally> {
  const { all, suites } = readArguments();
  if (suites.some((suite) => suite !== "unit")) {
    ensureChromium();
    chosenBrowsers().forEach((name) => findBrowser(name));
  }
  const denoSuites = suites.filter((suite) => suite !== "browser");
  if (!(await deno(["run", "-A", "scripts/generate.ts"])).success) return CRASHED;

  const reports = await Deno.makeTempDir({ prefix: "stk-reports-" });
  const [inDeno, inBrowsers] = await Promise.all([
    denoSuites.length ? runInDeno(denoSuites, all, `${reports}/deno.xml`) : undefined,
    suites.includes("browser") ? runInBrowsers(all, `${reports}/browser.json`) : undefined,
  ]);
  await Deno.remove(reports, { recursive: true });
  if (inBrowsers) console.log(new TextDecoder().decode(inBrowsers.output));
  return sumOf([inDeno, inBrowsers].flatMap((tally) => tally ?? []));
}

try {
  const total = await main();
  console.log(`Finished in ${Math.round(performance.now() / 1000)} s\n${describeTally(total)}`);
  Deno.exit(total.failed ? 1 : 0);
} catch (error) {
  console.error((error as Error).message);
  Deno.exit(2);
}
