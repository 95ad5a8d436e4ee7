// dist/ on real hosts: one that fails now and then, another origin, and a strict policy.

import assert from "node:assert/strict";
import { fileResponse, serve } from "../../scripts/serve.ts";
import { complaintsOf, serveBuilt } from "../support/built-site.js";
import { launchChromium } from "../support/chromium.js";
import { PAGES } from "../support/downloads.js";

const MOUNTS = { "/dist/": "dist" };
const { markup } = PAGES.find(({ name }) => name.includes("ragdolls"));
const script = (source) => `<script type="module" src="${source}"></script>`;

/** Resolves to the page's complaints, once its scene has played to the end. */
async function playToTheEnd(browser, url, prepare = () => {}) {
  await using page = await browser.newPage();
  const complaints = complaintsOf(page);
  await prepare(page);
  await page.addInitScript(() => {
    addEventListener("stk-ended", () => globalThis.outcome = "ended");
    addEventListener("stk-error", ({ detail, target }) => {
      if (globalThis.retries-- > 0) setTimeout(() => target.play());
      else globalThis.outcome = detail.message;
    });
  });
  await page.goto(url);
  const outcome = await page.waitForFunction(() => globalThis.outcome, null, { timeout: 120_000 });
  assert.equal(await outcome.jsonValue(), "ended");
  return complaints;
}

Deno.test("hosting", async (test) => {
  await using browser = await launchChromium();
  await using otherOrigin = serve(async (request) => {
    const response = await fileResponse(MOUNTS, request.url);
    response.headers.set("access-control-allow-origin", "*");
    return response;
  });
  const policy = "default-src 'self'; img-src data:; require-trusted-types-for 'script'";
  await using site = serveBuilt(MOUNTS, {
    "/": script("/dist/stk.js") + markup,
    "/other-origin": script(`${otherOrigin.url}/dist/stk.js`) + markup,
    "/twice": script("/dist/stk.js") + script(`${otherOrigin.url}/dist/stk.js`) + markup,
    "/query": script("/dist/stk.js?version=2") + markup,
    "/mixed": script("/dist/stk-rig.js") + script("/dist/stk.js") + markup,
    "/strict": `<meta http-equiv="Content-Security-Policy" content="${policy}">${
      script("/dist/stk.js")
    }${markup}`,
  });

  const quietPages = {
    "from another origin": "/other-origin",
    "when it is loaded from two addresses": "/twice",
    "with a query after its name": "/query",
    "beside a single-element entry": "/mixed",
    "under default-src 'self' and Trusted Types": "/strict",
  };
  for (const [how, path] of Object.entries(quietPages)) {
    await test.step(`stk.js plays quietly ${how}`, async () => {
      assert.deepEqual(await playToTheEnd(browser, site.url + path), []);
    });
  }

  await test.step("a scene plays though each chunk fails once, at worst after pressing play", async () => {
    const failed = new Set();
    await playToTheEnd(browser, site.url, async (page) => {
      // One for the world's chunk, and one for the physics that it goes on to ask for.
      await page.addInitScript(() => globalThis.retries = 2);
      await page.route("**/chunks/*", (route) => {
        const url = route.request().url();
        if (failed.has(url)) return route.continue();
        failed.add(url);
        return route.fulfill({ status: 503 });
      });
    });
    assert.ok([...failed].some((url) => url.includes("physics")));
  });
});
