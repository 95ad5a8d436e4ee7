// Finds the browsers that the tests drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";

export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium() {
  const found = process.env.CHROME_PATH ??
    findOnPath(["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]);
  if (found && existsSync(found)) return found;
  throw new Error(
    "The tests need Chromium. Install it (Debian: apt-get install chromium; macOS: brew install chromium), " +
      "or set CHROME_PATH to a Chromium or Chrome program.",
  );
}
