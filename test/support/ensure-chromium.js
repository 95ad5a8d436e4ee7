// Gets a Chromium for the tests on a machine that has none.

import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import process from "node:process";
import { DOWNLOADS, findBrowser, lookForBrowser } from "./browsers.js";
import { ROOT } from "./root.js";

const PLAYWRIGHT = [Deno.execPath(), "run", "-A", `${ROOT}node_modules/playwright-core/cli.js`];
/** Emoji and CJK are measured by the tests of speech. */
const DEBIAN_PACKAGES = [
  "chromium-headless-shell",
  "fonts-dejavu-core",
  "fonts-noto-cjk",
  "fonts-noto-color-emoji",
];

/** Gives its program, or throws with advice. The options are for this module's own tests. */
export function ensureChromium({
  env = process.env,
  downloads = DOWNLOADS,
  playwright = PLAYWRIGHT,
  isRoot = process.getuid?.() === 0,
  say = console.log,
  stdio = "inherit",
} = {}) {
  const look = () => lookForBrowser("chromium", env, downloads);
  const settings = { ...env, PLAYWRIGHT_BROWSERS_PATH: downloads, DEBIAN_FRONTEND: "noninteractive" };
  const succeeds = (program, ...args) => spawnSync(program, args, { env: settings, stdio }).status === 0;
  if (look()) return look();

  say(`The tests need Chromium, and there is none. Downloading Playwright's to ${downloads}.`);
  const isDownloaded = succeeds(...playwright, "install", "--only-shell", "chromium") && look();
  if (isDownloaded && succeeds(look(), "--version")) return look();
  rmSync(downloads, { recursive: true, force: true });
  say(isDownloaded ? "It does not start here; system libraries may be missing." : "The download failed.");

  if (isRoot && succeeds("apt-get", "--version")) {
    say(`Installing Debian's packages: ${DEBIAN_PACKAGES.join(", ")}.`);
    succeeds("apt-get", "update", "-qq");
    succeeds("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...DEBIAN_PACKAGES);
  }
  return findBrowser("chromium", env, downloads);
}
