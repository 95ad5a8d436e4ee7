// Serves the checkout on loopback with TypeScript compiled on request, and opens it in Chromium.
// End-to-end tests of source code use this; tests of the package serve dist/ instead.

import { startDevServer } from "@web/dev-server";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { CHROMIUM_FLAGS, findChromium } from "./browsers.js";
import { freePort } from "./free-port.js";
import { typeScriptPlugin } from "./typescript-plugin.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** `pages` maps paths such as "/page.html" to their text. */
export async function serveSource(pages = {}) {
  const port = freePort();
  const server = await startDevServer({
    config: {
      rootDir: ROOT,
      hostname: "127.0.0.1",
      port,
      injectWebSocket: false,
      nodeResolve: { browser: true, exportConditions: ["browser", "production"] },
      plugins: [
        { name: "pages", serve: (context) => pages[context.path] },
        typeScriptPlugin(),
      ],
    },
    readCliArgs: false,
    readFileConfig: false,
    logStartMessage: false,
    autoExitProcess: false,
  });
  return { url: `http://127.0.0.1:${port}`, close: () => server.stop() };
}

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
}
