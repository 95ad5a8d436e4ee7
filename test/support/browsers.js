// Finds the browsers that the tests drive. STK_BROWSERS lists them (default: chromium); CHROME_PATH,
// FIREFOX_PATH and WEBKIT_DRIVER_PATH name programs that are not on PATH.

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

const BROWSERS = {
  chromium: {
    title: "Chromium or Chrome",
    setting: "CHROME_PATH",
    programs: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    places: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ],
    install: "Debian: apt-get install chromium; macOS: brew install --cask google-chrome",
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

/** The program to start for "chromium", "firefox" or "webkit". */
export function findBrowser(name) {
  const { title, setting, programs, places, install } = BROWSERS[name];
  const chosen = process.env[setting];
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`${setting} is "${chosen}", but there is no such file.`);
  }
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  const found = [...onPath, ...places].find((path) => existsSync(path));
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
