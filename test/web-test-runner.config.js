// Browser tests of the elements, run from source. STK_BROWSERS picks the browsers; see support/browsers.js.

import { chromeLauncher, defaultReporter } from "@web/test-runner";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { denoHashesPlugin } from "./browser/determinism/deno-plugin.js";
import { chosenBrowsers, CHROMIUM_FLAGS, findBrowser } from "./support/browsers.js";
import { freePort } from "./support/free-port.js";
import { tallyReporter } from "./support/tally-reporter.js";
import { typeScriptPlugin } from "./support/typescript-plugin.js";
import { webkitKeysPlugin, webkitLauncher } from "./support/webkit-launcher.js";

const named = (name, options) => Object.assign(chromeLauncher(options), { name });

/** A tab in the background gets no frames and no focus, so each of the pages has a window of its own. */
async function createFocusedPage({ browser }) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.emulateFocusedPage(true);
  return page;
}

const LAUNCHERS = {
  chromium: (executablePath) =>
    named("Chromium", {
      launchOptions: { executablePath, args: CHROMIUM_FLAGS },
      createPage: createFocusedPage,
      concurrency: 2,
    }),
  firefox: (executablePath) => named("Firefox", { launchOptions: { browser: "firefox", executablePath } }),
  webkit: webkitLauncher,
};

const tallyFile = process.env.STK_TALLY_FILE;

export default {
  rootDir: fileURLToPath(new URL("..", import.meta.url)),
  files: ["test/browser/**/*.test.js", ...(process.env.STK_SKIP_SLOW ? ["!**/*.slow.test.js"] : [])],
  hostname: "127.0.0.1",
  port: freePort(),
  // The other browsers can focus only one page.
  concurrency: 1,
  concurrentBrowsers: 1,
  nodeResolve: { browser: true, exportConditions: ["browser", "production"] },
  browsers: chosenBrowsers().map((name) => LAUNCHERS[name](findBrowser(name))),
  plugins: [denoHashesPlugin(), typeScriptPlugin(), webkitKeysPlugin],
  reporters: [defaultReporter(), ...(tallyFile ? [tallyReporter(tallyFile)] : [])],
  testFramework: { config: { timeout: 60000 } },
  browserStartTimeout: 120000,
  testsStartTimeout: 120000,
  testsFinishTimeout: 240000,
};
