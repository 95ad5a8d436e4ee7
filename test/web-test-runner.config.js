// Browser tests of the elements, run from source. STK_BROWSERS picks the browsers; see support/browsers.js.

import { chromeLauncher, defaultReporter } from "@web/test-runner";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { denoHashesPlugin } from "./browser/determinism/deno-plugin.js";
import { chosenBrowsers, CHROMIUM_FLAGS, findBrowser } from "./support/browsers.js";
import { builtPlugin } from "./support/built-plugin.js";
import { freePort } from "./support/free-port.js";
import { tallyReporter } from "./support/tally-reporter.js";
import { typeScriptPlugin } from "./support/typescript-plugin.js";
import { webkitLauncher } from "./support/webkit-launcher.js";

const puppeteerLauncher = (name, launchOptions) => Object.assign(chromeLauncher({ launchOptions }), { name });

const LAUNCHERS = {
  chromium: (executablePath) => puppeteerLauncher("Chromium", { executablePath, args: CHROMIUM_FLAGS }),
  firefox: (executablePath) => puppeteerLauncher("Firefox", { browser: "firefox", executablePath }),
  webkit: webkitLauncher,
};

const built = process.env.STK_BUILT;
const tallyFile = process.env.STK_TALLY_FILE;

export default {
  rootDir: fileURLToPath(new URL("..", import.meta.url)),
  files: "test/browser/**/*.test.js",
  hostname: "127.0.0.1",
  port: freePort(),
  // A page in the background gets no frames and no focus, so each browser runs one file at a time.
  concurrency: 1,
  nodeResolve: { browser: true, exportConditions: ["browser", "production"] },
  browsers: chosenBrowsers().map((name) => LAUNCHERS[name](findBrowser(name))),
  plugins: [...(built ? [builtPlugin(built)] : []), denoHashesPlugin(), typeScriptPlugin()],
  reporters: [defaultReporter(), ...(tallyFile ? [tallyReporter(tallyFile)] : [])],
  testFramework: { config: { timeout: 30000 } },
  browserStartTimeout: 120000,
  testsStartTimeout: 120000,
  testsFinishTimeout: 240000,
};
