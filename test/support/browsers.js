// Finds the browsers that the tests drive. STK_BROWSERS lists them (default: chromium); CHROME_PATH,
// FIREFOX_PATH and WEBKIT_DRIVER_PATH name programs that are not on PATH.

import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { ROOT } from "./root.js";

/** Where ensure-chromium.js has Playwright put its browser. */
export const DOWNLOADS = join(ROOT, "node_modules/.cache/browsers");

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

const BROWSERS = {
  chromium: {
    title: "Chromium or Chrome",
    setting: "CHROME_PATH",
    // The headless shell has no window to build, so it opens a page in a quarter of the time.
    programs: [
      "chromium-headless-shell",
      "chromium",
      "chromium-browser",
      "google-chrome",
      "google-chrome-stable",
    ],
    places: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ],
    install: "Debian: apt-get install chromium-headless-shell; macOS: brew install --cask google-chrome",
  },
  firefox: {
    title: "Firefox",
    setting: "FIREFOX_PATH",
    programs: ["firefox", "firefox-esr"],
    places: [
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
    ],
    install: "Debian: apt-get install firefox-esr; macOS: brew install --cask firefox",
  },
  webkit: {
    title: "WebKitWebDriver",
    setting: "WEBKIT_DRIVER_PATH",
    programs: ["WebKitWebDriver"],
    places: [],
    install: "Debian: apt-get install webkit2gtk-driver xvfb xauth",
  },
};

function downloadedChromiums(folder) {
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return files.filter((file) => /headless[-_]shell(\.exe)?$/.test(file)).map((file) => join(folder, file));
}

/** The program to start for "chromium", "firefox" or "webkit", if there is one. */
export function lookForBrowser(name, env = process.env, downloads = DOWNLOADS) {
  const { setting, programs, places } = BROWSERS[name];
  const chosen = env[setting];
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`${setting} is "${chosen}", but there is no such file.`);
  }
  const folders = (env.PATH ?? "").split(delimiter);
  const onPath = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  const downloaded = name === "chromium" ? downloadedChromiums(downloads) : [];
  return [...downloaded, ...onPath, ...places].find((path) => existsSync(path));
}

/** The same, but it throws with advice if there is none. */
export function findBrowser(name, env, downloads) {
  const { title, setting, install } = BROWSERS[name];
  const found = lookForBrowser(name, env, downloads);
  if (found) return found;
  throw new Error(`The tests need ${title}. Install it (${install}), or set ${setting} to its program.`);
}

export function findChromium() {
  return findBrowser("chromium");
}

/** The browsers that STK_BROWSERS asks for. */
export function chosenBrowsers() {
  const names = (process.env.STK_BROWSERS || "chromium").toLowerCase().split(/[\s,]+/).filter(Boolean);
  const unknown = names.find((name) => !Object.hasOwn(BROWSERS, name));
  if (unknown) {
    throw new Error(`STK_BROWSERS names "${unknown}". Choose from ${Object.keys(BROWSERS).join(", ")}.`);
  }
  return names;
}
