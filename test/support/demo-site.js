// The site as `deno task site` writes it, on a plain static host, and Chromium pages on it.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { stop } from "esbuild";
import { fileResponse, serve } from "../../scripts/serve.ts";
import { writeSite } from "../../scripts/site/files.ts";
import { complaintsOf } from "./built-site.js";
import { launchChromium } from "./chromium.js";
import { scratchFolder } from "./installed-kit.js";

const PATIENCE_MS = 60_000;

/**
 * Call it inside `describe`. The site is served under `prefix`, as on a host that gives each project a folder.
 * A test fails if its page has `complaints` left at its end.
 */
export function demoSite(prefix = "/project/") {
  let browser, folder, server;
  const site = {
    complaints: [],

    /** `prepare` gets the page before it loads; the other options are Playwright's. */
    async open(path, { prepare, ...options } = {}) {
      await site.close();
      const context = await browser.newContext(options);
      context.setDefaultTimeout(PATIENCE_MS);
      site.page = await context.newPage();
      site.complaints = complaintsOf(site.page);
      await prepare?.(site.page);
      await site.page.goto(new URL(path, site.url).href);
      return site.page;
    },

    async close() {
      const complaints = site.complaints.splice(0);
      await site.page?.context().close();
      site.page = undefined;
      assert.deepEqual(complaints, [], "the console");
    },

    /** Playwright's own polling evaluates text, which the site's policy forbids. */
    async until(check, argument) {
      for (const deadline = Date.now() + PATIENCE_MS;;) {
        const result = await site.page.evaluate(check, argument);
        if (result) return result;
        assert.ok(Date.now() < deadline, `Gave up waiting for ${check}`);
        await site.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 20)));
      }
    },

    /** Waits for every element of the kit on the page, and fails if one does not load. */
    loaded: () =>
      site.page.evaluate(async () => {
        for (const element of document.querySelectorAll("stk-stage, stk-editor, stk-rig:not(stk-stage *)")) {
          await customElements.whenDefined(element.localName);
          await element.ready;
        }
      }),
  };

  before(async () => {
    folder = scratchFolder();
    site.folder = folder.path;
    await writeSite(site.folder);
    await stop();
    server = serve(({ url }) => fileResponse({ [prefix]: site.folder }, url));
    site.url = server.url + prefix;
    browser = await launchChromium();
  });

  afterEach(site.close);

  after(async () => {
    await browser.close();
    await server.close();
    folder[Symbol.dispose]();
  });

  return site;
}

/** For `prepare`: fills the page's `heard` with the kit's events of these names. */
export function listenFor(...names) {
  return (page) =>
    page.addInitScript((names) => {
      globalThis.heard = [];
      for (const name of names) {
        addEventListener(`stk-${name}`, ({ target, detail }) => heard.push({ name, target, detail }));
      }
    }, names);
}
