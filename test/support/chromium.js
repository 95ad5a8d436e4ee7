// Starts Chromium for the tests and benchmarks that drive it from outside.

import { chromium } from "playwright-core";
import { CHROMIUM_FLAGS, findChromium } from "./browsers.js";

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
}
