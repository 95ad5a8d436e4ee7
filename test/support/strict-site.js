// A site under a strict CSP that serves one bundled entry, and a Chromium page on it.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { complaintsOf } from "./built-site.js";
import { launchChromium } from "./chromium.js";
import { bundledKit } from "./kit-files.js";

const TYPES = { js: "text/javascript", css: "text/css", html: "text/html; charset=utf-8" };

/**
 * Call it inside `describe`. The entry is served as /kit/NAME.js, and as /copy/NAME.js too; `otherOrigin`
 * serves the same with CORS. A test fails if its page has `complaints` left at its end.
 */
export function strictSite(entry) {
  let browser, servers;
  const files = new Map();
  const site = {
    /** May answer a request in place of the file. */
    intercept: undefined,
    requests: [],
    complaints: [],
    serve: (path, text) => files.set(path, text),

    async open(body, { css = "", scripts = [`/kit/${entry}.js`], waitUntil, ...options } = {}) {
      const tags = scripts.map((source) => `<script type="module" src="${source}"></script>`).join("");
      site.serve("/page.css", css);
      site.serve(
        "/page.html",
        `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
        <link rel="stylesheet" href="/page.css">${tags}${body}`,
      );
      site.page = await browser.newPage(options);
      site.complaints = complaintsOf(site.page);
      await site.page.goto(`${site.origin}/page.html`, { waitUntil });
      return site.page;
    },

    /** Playwright's own polling evaluates text, which the policy forbids. */
    async until(check, argument) {
      for (const deadline = Date.now() + 30000;;) {
        const result = await site.page.evaluate(check, argument);
        if (result) return result;
        assert.ok(Date.now() < deadline, `Gave up waiting for ${check}`);
        await site.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 20)));
      }
    },
  };

  function respond({ url }) {
    const path = new URL(url).pathname.replace("/copy/", "/kit/");
    site.requests.push(path);
    const headers = {
      "content-type": TYPES[path.split(".").at(-1)] ?? "application/octet-stream",
      "access-control-allow-origin": "*",
      "content-security-policy": `default-src 'self' ${site.otherOrigin}; require-trusted-types-for 'script'`,
    };
    return site.intercept?.(path) ?? new Response(files.get(path) ?? "", { headers });
  }

  before(async () => {
    for (const [path, text] of await bundledKit(entry, "/kit")) files.set(path, text);
    servers = [0, 1].map(() => Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, respond));
    [site.origin, site.otherOrigin] = servers.map(({ addr }) => `http://127.0.0.1:${addr.port}`);
    browser = await launchChromium();
  });

  afterEach(async () => {
    await site.page?.context().close();
    Object.assign(site, { intercept: undefined, requests: [], page: undefined });
    assert.deepEqual(site.complaints.splice(0), [], "the console");
  });

  after(async () => {
    await browser.close();
    for (const server of servers) await server.shutdown();
  });

  return site;
}
