// Drives a real <stk-editor> with a real pointer, in the guide's units.

import { Buffer } from "node:buffer";
import { assemble } from "../../../src/authoring/editor/placement.ts";
import { launchChromium } from "../../support/chromium.js";
import { serveBundled } from "../../support/strict-site.js";

const page = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Editor</title>
  <meta name="viewport" content="width=device-width">
  <link rel="icon" href="data:,"><link rel="stylesheet" href="/page.css">
  <script type="module" src="/dist/stk.js"></script>${body}`;

const PAGES = {
  "/editor.html": page("<stk-editor></stk-editor><p>More of the page</p>"),
  "/persist.html": page(`<stk-editor persist="drawing"></stk-editor>`),
  "/page.css": `:root { color-scheme: light dark; font-family: system-ui, sans-serif }
    body { margin: 0 } stk-editor { height: 100vh } p { height: 100vh }`,
};

/** Runs `use(open)` with a server and a browser. Every page has a strict CSP, and must keep the console quiet. */
export async function withEasels(use, morePages = {}) {
  const { server } = await serveBundled({ ...PAGES, ...morePages });
  const browser = await launchChromium();
  const noise = [];
  try {
    await use(async ({ path = "/editor.html", context, ...options } = {}) => {
      context ??= await browser.newContext({ viewport: { width: 1100, height: 700 }, ...options });
      const tab = await context.newPage();
      tab.setDefaultTimeout(120_000);
      tab.on("console", (message) => noise.push(message.text()));
      tab.on("pageerror", (error) => noise.push(error.stack));
      await tab.goto(server.url + path);
      const easel = new Easel(tab);
      await easel.ready();
      return easel;
    });
  } finally {
    await browser.close();
    await server.close();
  }
  if (noise.length) throw new Error(`The console was not quiet:\n${noise.join("\n")}`);
}

class Easel {
  #origin;
  #zoom;
  #device;

  constructor(tab) {
    this.page = tab;
    this.editor = tab.locator("stk-editor");
  }

  async ready() {
    await this.editor.evaluate((editor) => editor.ready);
    await this.editor.locator("canvas.marks[width]:not([width='0'])").waitFor();
  }

  figure() {
    return this.editor.evaluate((editor) => editor.figure);
  }

  command(id) {
    return this.editor.locator(`[data-command="${id}"]:visible`).first().click();
  }

  field(name) {
    return this.editor.locator(`[name="${name}"]`);
  }

  async type(name, value) {
    await this.field(name).fill(String(value));
    await this.field(name).press("Enter");
  }

  swatch(field, color) {
    return this.editor.locator(`[data-field="${field}"] [aria-label="${color}"]`).click();
  }

  /** Learns where the guide is on screen as a user could: by making two dots and taking them back. */
  async findGuide() {
    const box = await this.editor.locator("canvas.marks").boundingBox();
    const presses = [0.2, 0.8].map((share) => ({ x: Math.round(box.x + box.width * share), y: box.y + 200 }));
    const dots = [];
    await this.command("pencil");
    for (const { x, y } of presses) {
      const before = assemble(await this.figure()).parts;
      await this.page.mouse.click(x, y);
      const [, part] = Object.entries(assemble(await this.figure()).parts)
        .find(([name, { shapes }]) => shapes.length > before[name].shapes.length);
      dots.push(part.shapes.at(-1).points[0]);
      await this.command("undo");
    }
    this.#zoom = (presses[1].x - presses[0].x) / (dots[1].x - dots[0].x);
    this.#origin = { x: presses[0].x - dots[0].x * this.#zoom, y: presses[0].y - dots[0].y * this.#zoom };
  }

  onScreen([x, y]) {
    return { x: this.#origin.x + x * this.#zoom, y: this.#origin.y + y * this.#zoom };
  }

  /** Presses at the first `[x, y]`, moves through the rest and lets go. One point is a click. */
  async drag(points, { steps = 2, release = true } = {}) {
    const { mouse } = this.page;
    const [first, ...rest] = points.map((point) => this.onScreen(point));
    await mouse.move(first.x, first.y);
    await mouse.down();
    for (const { x, y } of rest) await mouse.move(x, y, { steps });
    if (release) await mouse.up();
  }

  /** As `drag`, with a finger. */
  async stroke(points) {
    this.#device ??= await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      this.#device.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [index, point] of points.entries()) {
      await touch(index ? "touchMove" : "touchStart", this.onScreen(point));
    }
    await touch("touchEnd");
  }

  tap(id) {
    return this.editor.locator(`[data-command="${id}"]:visible`).first().tap();
  }

  async save() {
    await this.command("main-menu");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.command("save")]);
    return { name: download.suggestedFilename(), text: await Deno.readTextFile(await download.path()) };
  }

  /** `command` is "open" or "import". It waits for the change or the error. */
  async choose(command, name, text) {
    await this.editor.evaluate((editor) => {
      globalThis.outcome = new Promise((resolve) => {
        for (const type of ["stk-change", "stk-error"]) editor.addEventListener(type, () => resolve(type));
      });
    });
    await this.command("main-menu");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.command(command)]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(text) });
    return await this.page.evaluate(() => globalThis.outcome);
  }
}

/** Points around an ellipse, from its top. */
export function ring(x, y, radiusX, radiusY = radiusX, count = 16) {
  return Array.from({ length: count + 1 }, (_, step) => {
    const angle = 2 * Math.PI * step / count;
    return [x + radiusX * Math.sin(angle), y - radiusY * Math.cos(angle)];
  });
}
