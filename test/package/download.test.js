// What a reader's browser really fetches from dist/.

import assert from "node:assert/strict";
import { join } from "node:path";
import { launchChromium } from "../support/chromium.js";
import { measureDownload, PAGES } from "../support/downloads.js";
import { ROOT } from "../support/root.js";

Deno.test("downloads", async (test) => {
  await using browser = await launchChromium();
  for (const page of PAGES) {
    for (const entry of page.entries) {
      await test.step(`${page.name}, through ${entry}, is within ${page.budget} bytes and ${page.rounds} rounds`, async () => {
        const { bytes, rounds, files, complaints } = await measureDownload(
          browser,
          join(ROOT, "dist"),
          page,
          entry,
        );
        const names = files.map(({ name }) => name);
        assert.deepEqual(complaints, []);
        assert.deepEqual(names, [...new Set(names)], "a file was fetched twice");
        assert.ok(rounds <= page.rounds, `it painted after ${rounds} rounds: ${names.join(", ")}`);
        assert.ok(bytes <= page.budget, `it fetched ${bytes} bytes; \`deno task size\` shows where they are`);
      });
    }
  }
});
