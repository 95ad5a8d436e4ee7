// `deno task size`: what each kind of page downloads, against its budget.

import { transform } from "esbuild";
import { relative } from "node:path";
import type { OutputChunk } from "rollup";
import { launchChromium } from "../test/support/chromium.js";
import { gzippedSize, measureDownload, PAGES } from "../test/support/downloads.js";
import { bundleElements } from "./build/bundle-elements.ts";
import { generate } from "./generate.ts";

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(2).padStart(6)} kB`;

/** Gzip has no size for part of a file, so the file's size is shared out by how each module packs alone. */
async function printModules(chunk: OutputChunk, bytes: number): Promise<void> {
  const modules = await Promise.all(
    Object.entries(chunk.modules).map(async ([id, { code }]) => ({
      name: relative(".", id).replace(/.*node_modules\//, ""),
      weight: code ? gzippedSize((await transform(code, { minify: true })).code) : 0,
    })),
  );
  const whole = modules.reduce((sum, { weight }) => sum + weight, 0);
  console.log(`\n${kilobytes(bytes)}  ${chunk.fileName}`);
  for (const { name, weight } of modules.sort((one, other) => other.weight - one.weight)) {
    if (weight) console.log(`  ${kilobytes(bytes * weight / whole)}  ${name}`);
  }
}

const dist = await Deno.makeTempDir({ prefix: "stk-size-" });
await generate();
const chunks = await bundleElements(dist);
const browser = await launchChromium();
const fetched = new Map<string, number>();
const summary = [];
try {
  for (const page of PAGES) {
    summary.push(`\n${page.name}: at most${kilobytes(page.budget)}`);
    for (const entry of page.entries) {
      const { bytes, rounds, files } = await measureDownload(browser, dist, page, entry);
      const verdict = bytes > page.budget ? ", OVER" : "";
      summary.push(
        `  ${kilobytes(bytes)}  ${entry}: ${files.length} files, paints after round ${rounds}${verdict}`,
      );
      if (entry === "stk.js") { for (const file of files) fetched.set(file.name, file.bytes); }
    }
  }
} finally {
  await browser.close();
  await Deno.remove(dist, { recursive: true });
}
for (const [name, bytes] of fetched) {
  await printModules(chunks.find((chunk) => chunk.fileName === name)!, bytes);
}
console.log(summary.join("\n"));
