// How the test command gets a browser, with stand-ins for Playwright and apt-get on a PATH of their own.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { ensureChromium } from "../../support/ensure-chromium.js";

const install = (folder, name, status = 0) =>
  `/bin/mkdir -p "${folder}"; printf '#!/bin/sh\\nexit ${status}' > "${folder}/${name}"; /bin/chmod +x "${folder}/${name}"`;
const download = (status) =>
  install("$PLAYWRIGHT_BROWSERS_PATH/shell-1/linux", "chrome-headless-shell", status);
const APT_GET = `if [ $1 = install ]; then ${install("$PATH", "chromium-headless-shell")}; fi`;

/** `programs` maps the name of each stand-in to its script. */
function machineTest(name, programs, check) {
  // Elsewhere, the developer's own Chrome would be found in its usual place.
  Deno.test(name, { ignore: Deno.build.os !== "linux" }, () => {
    const root = Deno.makeTempDirSync({ prefix: "stk-" });
    try {
      mkdirSync(`${root}/bin`);
      writeFileSync(`${root}/calls`, "");
      for (const [program, script] of Object.entries(programs)) {
        const text = `#!/bin/sh\necho ${program} $1 >> ${root}/calls\n${script}`;
        writeFileSync(`${root}/bin/${program}`, text, { mode: 0o755 });
      }
      const said = [];
      const options = {
        env: { PATH: `${root}/bin` },
        downloads: `${root}/downloads`,
        playwright: ["playwright"],
        say: (line) => said.push(line),
        stdio: "ignore",
      };
      check({
        ensure: (isRoot) => ensureChromium({ ...options, isRoot }).slice(root.length),
        calls: () => readFileSync(`${root}/calls`, "utf8").split("\n").filter(Boolean),
        said: () => said.join("\n"),
        hasDownloads: () => existsSync(options.downloads),
      });
    } finally {
      Deno.removeSync(root, { recursive: true });
    }
  });
}

machineTest(
  "a machine's own Chromium is used",
  { chromium: "", playwright: "" },
  ({ ensure, calls, said }) => {
    assert.deepEqual([ensure(true), calls(), said()], ["/bin/chromium", [], ""]);
  },
);

machineTest("Playwright's Chromium is downloaded once, and announced", {
  playwright: download(),
  "apt-get": APT_GET,
}, ({ ensure, calls, said }) => {
  const program = "/downloads/shell-1/linux/chrome-headless-shell";
  assert.deepEqual([ensure(true), ensure(true), calls()], [program, program, ["playwright install"]]);
  assert.match(said(), /^[^\n]*Downloading Playwright's[^\n]*$/);
});

for (const [cause, playwright] of [["download failed", "exit 1"], ["does not start", download(127)]]) {
  machineTest(`root gets Debian's package: ${cause}`, { playwright, "apt-get": APT_GET }, (machine) => {
    assert.equal(machine.ensure(true), "/bin/chromium-headless-shell");
    assert.deepEqual(machine.calls().slice(-2), ["apt-get update", "apt-get install"]);
    assert.match(machine.said(), RegExp(`${cause}.*Installing Debian's`, "s"));
    assert.ok(!machine.hasDownloads());
  });
}

machineTest(
  "any other user is told what to install",
  { playwright: "exit 1", "apt-get": APT_GET },
  (machine) => {
    assert.throws(() => machine.ensure(false), /apt-get install chromium.*CHROME_PATH/);
    assert.deepEqual(machine.calls(), ["playwright install"]);
  },
);

machineTest("so is root, away from Debian", { playwright: "exit 1" }, ({ ensure }) => {
  assert.throws(() => ensure(true), /Install it/);
});
