// An editable stage in a real browser, under a strict CSP, and a user's hands to work it with.

import assert from "node:assert/strict";
import { join } from "node:path";
import { complaintsOf } from "../../support/built-site.js";
import { launchChromium } from "../../support/chromium.js";
import { serveBundled } from "../../support/strict-site.js";

const STYLES = `
  :root { color-scheme: light dark; font-family: system-ui, sans-serif; }
  body { margin: 0; min-height: 200vh; }
  stk-stage[editable] { height: 100vh; }`;

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export function sceneOf(objects, rules) {
  return { format: "stk-scene", version: 1, objects, ...rules && { rules } };
}

export async function startStudio() {
  const { files, server } = await serveBundled({ "/page.css": STYLES });
  const browser = await launchChromium();

  /** `body` replaces the usual page. `context` opens another tab of an earlier page's browser. */
  async function open({ scene, attributes = "", body, context, before, ...options } = {}) {
    context ??= await browser.newContext({ viewport: { width: 1200, height: 720 }, ...options });
    const path = `/page-${files.size}.html`;
    const inline = scene ? `<script type="application/json">${JSON.stringify(scene)}</script>` : "";
    const usual = `<link rel="stylesheet" href="page.css"><script type="module" src="dist/stk.js"></script>
      <main><h1 hidden>Studio</h1><stk-stage editable ${attributes}>${inline}</stk-stage></main>`;
    files.set(
      path,
      `<!doctype html><html lang="en"><title>Studio</title><link rel="icon" href="data:,">
      <meta name="viewport" content="width=device-width">${body ?? usual}`,
    );
    const page = await context.newPage();
    page.setDefaultTimeout(Number(Deno.env.get("STK_PATIENCE") ?? 30_000));
    const user = new User(page);
    if (before) await page.addInitScript(before);
    await page.goto(server.url + path);
    if (!body) await user.ready();
    return user;
  }

  return {
    files,
    open,
    /** A step of a test, with a page of its own that must leave the console quiet. */
    step: (test, name, options, work) =>
      test.step(name, async () => {
        const user = await open(options);
        try {
          await work(user);
          assert.deepEqual(user.complaints, []);
        } finally {
          await user.page.context().close();
        }
      }),
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

/** Runs a test's steps against one browser. */
export function studioTest(name, work) {
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, async (test) => {
    const studio = await startStudio();
    try {
      await work((...step) => studio.step(test, ...step), studio);
    } finally {
      await studio.close();
    }
  });
}

class User {
  constructor(page) {
    this.page = page;
    this.complaints = complaintsOf(page);
    this.stage = page.locator("stk-stage");
    this.panels = page.locator("stk-director-panels");
  }

  async ready() {
    await this.command("main-menu").waitFor();
    await this.frames();
  }

  frames() {
    return this.page.evaluate(() =>
      new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
    );
  }

  command(id) {
    return this.panels.locator(`[data-command="${id}"]:visible`).first();
  }

  field(name, within = "") {
    return this.panels.locator(`${within} [name="${name}"]`);
  }

  async type(name, text, within) {
    await this.field(name, within).click({ clickCount: 3 });
    await this.page.keyboard.type(String(text));
    await this.page.keyboard.press("Enter");
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async fromMenu(opener, id) {
    await this.command(opener).click();
    await this.command(id).click();
  }

  /** Where a point of the world is on the screen, by the transform that the last picture was drawn with. */
  async screen(x, y) {
    await this.frames();
    return this.stage.evaluate(({ shadowRoot }, point) => {
      const canvas = shadowRoot.querySelector("canvas");
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const { x, y } = canvas.getContext("2d").getTransform().transformPoint(point);
      return { x: left + x * width / canvas.width, y: top + y * height / canvas.height };
    }, { x, y });
  }

  async hover(x, y, options) {
    const at = await this.screen(x, y);
    await this.page.mouse.move(at.x, at.y, options);
  }

  async click(x, y, modifier) {
    await this.hover(x, y);
    if (modifier) await this.page.keyboard.down(modifier);
    await this.page.mouse.down();
    await this.page.mouse.up();
    if (modifier) await this.page.keyboard.up(modifier);
  }

  async tap(x, y) {
    const at = await this.screen(x, y);
    await this.page.touchscreen.tap(at.x, at.y);
  }

  /** `meanwhile` runs while the button is still down. */
  async drag(from, to, meanwhile) {
    await this.hover(...from);
    await this.page.mouse.down();
    await this.hover(...to, { steps: 4 });
    await meanwhile?.();
    await this.page.mouse.up();
  }

  scene() {
    return this.stage.evaluate((stage) => stage.scene);
  }

  async object(id) {
    return (await this.scene()).objects.find((object) => object.id === id);
  }

  snapshot() {
    return this.stage.evaluate((stage) => stage.snapshot());
  }

  mode() {
    return this.stage.getAttribute("mode");
  }

  async snapshotAt(seconds) {
    await this.stage.evaluate((stage, time) => stage.seek(time), seconds);
    return this.snapshot();
  }

  /** Waits until a function of the stage element and `value` is true. */
  async until(isSo, value) {
    const deadline = Date.now() + Number(Deno.env.get("STK_PATIENCE") ?? 60_000);
    while (!await this.stage.evaluate(isSo, value)) {
      assert.ok(Date.now() < deadline, `Never true: ${isSo}`);
      await this.frames();
    }
  }

  /** Starts keeping the details of some events, and gives a function that reads them. */
  async record(type) {
    const heard = await this.stage.evaluateHandle((stage, type) => {
      const details = [];
      stage.addEventListener(type, ({ detail }) => details.push(detail));
      return details;
    }, type);
    return () => heard.jsonValue();
  }

  /** How many pixels of the canvas, in a box of the world, are near a colour. */
  async pixelsLike([red, green, blue], left, top, right, bottom) {
    const corners = [await this.screen(left, top), await this.screen(right, bottom)];
    return this.stage.evaluate((stage, { colour, corners: [low, high] }) => {
      const canvas = stage.shadowRoot.querySelector("canvas");
      const box = canvas.getBoundingClientRect();
      const ratio = canvas.width / box.width;
      const area = [low.x - box.x, low.y - box.y, high.x - low.x, high.y - low.y].map((size) => size * ratio);
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(...area);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        if (data[at + 3] > 20 && colour.every((part, index) => Math.abs(data[at + index] - part) < 14)) {
          count++;
        }
      }
      return count;
    }, { colour: [red, green, blue], corners });
  }

  /** Saves a screenshot, if STK_SHOTS names a folder for them. */
  async shot(name) {
    const folder = Deno.env.get("STK_SHOTS");
    if (!folder) return;
    await this.frames();
    await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }
}
