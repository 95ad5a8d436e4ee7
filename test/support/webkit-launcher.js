// A web-test-runner launcher for WebKitGTK, which speaks plain WebDriver and needs a display.

import { spawn } from "node:child_process";
import process from "node:process";
import { setTimeout as delay } from "node:timers/promises";
import { freePort } from "./free-port.js";

const START_ATTEMPTS = 300;
/** OpenGL in software would take most of the run's time. */
const NO_GPU = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };

/** WebDriver's codes. */
const KEYS = { Enter: "\uE006", Escape: "\uE00C", ArrowLeft: "\uE012", ArrowRight: "\uE014" };

/** The runner's own `sendKeys` does not know this launcher. */
export const webkitKeysPlugin = {
  name: "webkit-keys",
  async executeCommand({ command, payload, session: { browser } }) {
    if (command !== "webkit-press") return;
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[payload] }));
    await browser.command("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    return true;
  },
};

export function webkitLauncher(driverPath) {
  const port = freePort();
  let driver, browserSession, activeId, activeUrl;

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKitWebDriver: ${value.error}: ${value.message}`);
    return value;
  }

  async function start() {
    const command = [...(process.env.DISPLAY ? [] : ["xvfb-run", "-a"]), driverPath, `--port=${port}`];
    // In a process group of its own, so that the display and the browser end with it.
    driver = spawn(command[0], command.slice(1), {
      stdio: "ignore",
      detached: true,
      env: { ...process.env, ...NO_GPU },
    });
    let failure;
    driver.on("error", (error) => failure = error);
    for (let attempt = 0; attempt < START_ATTEMPTS && !failure; attempt++) {
      if (await request("GET", "/status").catch(() => false)) {
        return `/session/${(await request("POST", "/session", { capabilities: {} })).sessionId}`;
      }
      await delay(100);
    }
    throw new Error(`"${command.join(" ")}" did not start. Without a display it needs xvfb-run.`);
  }

  const command = async (path, body) => request("POST", `${await (browserSession ??= start())}${path}`, body);

  return {
    name: "WebKit",
    type: "webkit",
    concurrency: 1,
    command,
    async startSession(id, url) {
      [activeId, activeUrl] = [id, url];
      await command("/url", { url });
    },
    async stopSession() {
      activeId = undefined;
      await command("/url", { url: "about:blank" });
      return {};
    },
    isActive: (id) => id === activeId,
    getBrowserUrl: () => activeUrl,
    startDebugSession: () => Promise.reject(new Error("Debug in Chromium or Firefox.")),
    async stop() {
      await browserSession?.then((session) => request("DELETE", session)).catch(() => {});
      if (driver?.pid && driver.exitCode === null) process.kill(-driver.pid);
    },
  };
}
