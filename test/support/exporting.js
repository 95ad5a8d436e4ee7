// Takes exported files out of a page.

import { Buffer } from "node:buffer";

/** Calls `export()` on the page's stage. */
export async function exported(page, format, options) {
  const address = await page.evaluate(async ({ format, options }) => {
    const reader = new FileReader();
    reader.readAsDataURL(await document.querySelector("stk-stage").export(format, options));
    return new Promise((resolve) => reader.onload = () => resolve(reader.result));
  }, { format, options });
  const [, type, base64] = /^data:([^;]*);base64,(.*)/.exec(address);
  return { type, bytes: Buffer.from(base64, "base64") };
}

/** Opens an exported page from the disk, with no network, and runs `use(page)`. It must fetch and log nothing. */
export async function openOffline(browser, bytes, options, use) {
  const file = await Deno.makeTempFile({ prefix: "stk-", suffix: ".html" });
  const page = await browser.newPage({ offline: true, ...options });
  try {
    await Deno.writeFile(file, bytes);
    const trouble = [];
    page.on("request", (request) => request.url() === `file://${file}` || trouble.push(request.url()));
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    await page.goto(`file://${file}`);
    await use(page);
    if (trouble.length) throw new Error(`The page fetched or complained:\n${trouble.join("\n")}`);
  } finally {
    await page.close();
    await Deno.remove(file);
  }
}
