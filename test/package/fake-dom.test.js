// The built kit in an app's unit tests, where there is no canvas and no layout.

import assert from "node:assert/strict";
import { attempt } from "../support/installed-kit.js";
import { ROOT } from "../support/root.js";

for (const setting of ["jsdom", "jsdom mocked", "happy-dom", "happy-dom mocked"]) {
  Deno.test(`every element is inert and quiet under ${setting}`, () => {
    const script = ["test/support/use-in-fake-dom.js", ...setting.split(" ")];
    const { ok, output } = attempt(ROOT, Deno.execPath(), "run", "-A", "--quiet", ...script);
    assert.match(output, /^(stk-[\w-]+\s){16,}$/);
    assert.ok(ok);
  });
}
