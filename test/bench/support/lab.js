// Opens pages in Chromium that hold the built kit and one module of test/bench/pages, and calls that module.

import { build } from "esbuild";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { fileResponse, serve } from "../../../scripts/serve.ts";
import { CHROMIUM_FLAGS, findChromium } from "../../support/browsers.js";
import { ROOT } from "../../support/root.js";

const MEMORY_FLAGS = ["--enable-precise-memory-info", "--js-flags=--expose-gc"];
/** Isolation gives the page its finest clock. */
const HEADERS = {
  "content-type": "text/html",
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
    external: ["/dist/*"],
    plugins,
  });
  return outputFiles[0].text;
}

export async function openLab() {
  const mounts = { "/dist/": join(ROOT, "dist"), "/stickmen/": join(ROOT, "stickmen") };
  const server = serve(({ url }) =>
    new URL(url).pathname === "/" ? new Response(PAGE, { headers: HEADERS }) : fileResponse(mounts, url)
  );
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [...CHROMIUM_FLAGS, ...MEMORY_FLAGS],
  });
  return {
    /** `call(name, ...values)` runs an export of the module in the page. */
    async open(name, plugins = []) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      page.on("pageerror", (error) => console.error(error));
      await page.goto(server.url);
      await page.addScriptTag({ content: await bundle(name, plugins) });
      const call = (...values) => page.evaluate(([name, ...rest]) => globalThis.bench[name](...rest), values);
      return { page, call, [Symbol.asyncDispose]: () => page.context().close() };
    },
    async [Symbol.asyncDispose]() {
      await browser.close();
      await server.close();
    },
  };
}
