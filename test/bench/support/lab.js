// Opens pages in Chromium that hold the built kit and one module of test/bench/pages, and calls that module.

import { build } from "esbuild";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { fileResponse, serve } from "../../../scripts/serve.ts";
import { CHROMIUM_FLAGS, findChromium } from "../../support/browsers.js";
import { ROOT } from "../../support/root.js";

const MEMORY_FLAGS = ["--enable-precise-memory-info", "--js-flags=--expose-gc"];
/** Isolation gives the page its finest clock. The policy stops dotLottie from falling back on a CDN. */
const HEADERS = {
  "content-type": "text/html",
  "content-security-policy": "connect-src 'self' data:",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};
const PAGE = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; color: black">`;

async function bundle(name, plugins) {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, "test/bench/pages", `${name}.js`)],
    bundle: true,
    write: false,
    globalName: "bench",
    target: "es2022",
    external: ["/dist/*", "/dotlottie/*"],
    plugins,
  });
  return outputFiles[0].text;
}

export async function openLab() {
  const mounts = {
    "/dist/": join(ROOT, "dist"),
    "/stickmen/": join(ROOT, "stickmen"),
    "/dotlottie/": join(ROOT, "node_modules/@lottiefiles/dotlottie-web/dist"),
  };
  const server = serve(({ url }) =>
    new URL(url).pathname === "/" ? new Response(PAGE, { headers: HEADERS }) : fileResponse(mounts, url)
  );
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [...CHROMIUM_FLAGS, ...MEMORY_FLAGS],
  });
  return {
    /**
     * `call(name, ...values)` runs an export of the module in the page. `cpuTime` does so too, and gives the
     * milliseconds that the page's main thread worked meanwhile.
     */
    async open(name, plugins = [], deviceScaleFactor = 1) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor });
      page.on("pageerror", (error) => console.error(error));
      await page.goto(server.url);
      await page.addScriptTag({ content: await bundle(name, plugins) });
      const call = (...values) => page.evaluate(([name, ...rest]) => globalThis.bench[name](...rest), values);
      const session = await page.context().newCDPSession(page);
      await session.send("Performance.enable");
      const threadTime = async () =>
        (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")
          .value * 1000;
      const cpuTime = async (...values) => {
        const before = await threadTime();
        await call(...values);
        return await threadTime() - before;
      };
      return { page, call, cpuTime, [Symbol.asyncDispose]: () => page.context().close() };
    },
    async [Symbol.asyncDispose]() {
      await browser.close();
      await server.close();
    },
  };
}
