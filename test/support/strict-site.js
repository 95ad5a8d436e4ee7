// Serves the bundled kit and some pages under a strict CSP, alone or with a Chromium page on them.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { responseFor, serve } from "../../scripts/serve.ts";
import { complaintsOf } from "./built-site.js";
import { launchChromium } from "./chromium.js";
import { builtKit, bundledKit } from "./kit-files.js";

/** `policy` adds to the default sources. */
function strictResponse(path, body, policy) {
  if (body === undefined) return new Response(null, { status: path === "/favicon.ico" ? 204 : 404 });
  const response = responseFor(path, body);
  response.headers.set("access-control-allow-origin", "*");
  response.headers.set(
    "content-security-policy",
    `default-src 'self' ${policy}; require-trusted-types-for 'script'`,
  );
  return response;
}

/** The whole kit at /dist/stk.js. `pages` maps more paths to their text, and `files` takes others later. */
export async function serveBundled(pages) {
  const dist = Deno.env.get("STK_BUILT");
  const kit = dist ? builtKit(dist, "/dist") : await bundledKit("stk", "/dist");
  const files = new Map([...kit, ...Object.entries(pages)]);
  const server = serve(({ url }) => {
    const { pathname } = new URL(url);
    return strictResponse(pathname, files.get(pathname), "; img-src data:");
  });
  return { files, server };
}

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
    return site.intercept?.(path) ?? strictResponse(path, files.get(path), site.otherOrigin);
  }

  before(async () => {
    for (const [path, text] of await bundledKit(entry, "/kit")) files.set(path, text);
    servers = [0, 1].map(() => serve(respond));
    [site.origin, site.otherOrigin] = servers.map(({ url }) => url);
    browser = await launchChromium();
  });

  afterEach(async () => {
    await site.page?.context().close();
    Object.assign(site, { intercept: undefined, requests: [], page: undefined });
    assert.deepEqual(site.complaints.splice(0), [], "the console");
  });

  after(async () => {
    await browser.close();
    for (const server of servers) await server.close();
  });

  return site;
}
