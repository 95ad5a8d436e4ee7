// A copy of demo/frameworks with every app's packages and the packed kit installed.

import assert from "node:assert/strict";
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { complaintsOf, serveBuilt } from "../support/built-site.js";
import { launchChromium } from "../support/chromium.js";
import { packKit, projectWithKit, run } from "../support/installed-kit.js";
import { ROOT } from "../support/root.js";

/** As one Deno workspace, which takes a fraction of the time of an npm install for each app. */
export function installApps(folder) {
  const source = join(ROOT, "demo/frameworks");
  const filter = (path) => !["node_modules", "dist"].includes(basename(path));
  cpSync(source, folder, { recursive: true, filter });
  const workspaces = readdirSync(source).filter((name) =>
    readdirSync(join(source, name)).includes("package.json")
  );
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, workspaces }));
  run(folder, Deno.execPath(), "install", "--quiet", "--no-lock");

  const kit = join(projectWithKit(folder, packKit(folder)), "node_modules/stk-kit");
  for (const name of workspaces) cpSync(kit, join(folder, name, "node_modules/stk-kit"), { recursive: true });
  cpSync(join(kit, "dist"), join(folder, "hugo/static/stk"), { recursive: true });
}

/** Opens a built app, which must not complain of anything. */
export async function inBrowser(app, use, path = "") {
  await using server = serveBuilt({ "/": join(app, "dist") });
  await using browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 800, height: 1400 } });
  const complaints = complaintsOf(page);
  await page.goto(new URL(path, server.url).href);
  await use(page, `${server.url}/`);
  assert.deepEqual(complaints, []);
}
