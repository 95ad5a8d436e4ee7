// What each kind of page fetches from the kit, beside lottie-web's smallest player.

import { join } from "node:path";
import { launchChromium } from "../support/chromium.js";
import { gzippedSize, measureDownload, PAGES } from "../support/downloads.js";
import { ROOT } from "../support/root.js";
import { atMost, rounded } from "./support/figures.js";

const lottie = gzippedSize(
  await Deno.readFile(join(ROOT, "node_modules/lottie-web/build/player/lottie_light.min.js")),
);
await using browser = await launchChromium();
const rows = [];
for (const page of PAGES) {
  for (const entry of page.entries) {
    const { bytes, rounds } = await measureDownload(browser, join(ROOT, "dist"), page, entry);
    rows.push({
      page: page.name,
      entry,
      kB: atMost(bytes / 1000, page.budget / 1000),
      rounds: atMost(rounds, page.rounds),
      [`share of lottie-web light (${rounded(lottie / 1000)} kB)`]: rounded(bytes / lottie),
    });
  }
}
console.table(rows);
