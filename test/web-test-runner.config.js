// Browser tests of the elements, run from source. STK_BROWSERS picks the browsers; see support/browsers.js.

import { esbuildPlugin } from "@web/dev-server-esbuild";
import { chromeLauncher } from "@web/test-runner";
import { sendKeysPlugin, sendMousePlugin } from "@web/test-runner-commands/plugins";
import { CHROMIUM_FLAGS, findChromium } from "./support/browsers.js";

export default {
  rootDir: new URL("..", import.meta.url).pathname,
  files: "test/browser/**/*.test.js",
  hostname: "127.0.0.1",
  concurrency: 1,
  nodeResolve: { browser: true, exportConditions: ["browser", "production"] },
  browsers: [chromeLauncher({ launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS } })],
  plugins: [esbuildPlugin({ ts: true, target: "es2022" }), sendKeysPlugin(), sendMousePlugin()],
  testFramework: { config: { timeout: 30000 } },
  browserStartTimeout: 120000,
  testsStartTimeout: 120000,
  testsFinishTimeout: 600000,
};
