import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { ROOT } from "../../support/root.js";

Deno.test("only the slow tests need FFmpeg, so a browser is all that the everyday ones need", () => {
  const files = readdirSync(`${ROOT}test`, { recursive: true }).filter((name) => name.endsWith(".test.js"));
  const users = files.filter((name) =>
    /^import \{[^}]*\b(decode|probe)\b[^}]*\} from ".*media\.js"/m.test(
      readFileSync(`${ROOT}test/${name}`, "utf8"),
    )
  );
  assert.ok(users.length > 0);
  assert.deepEqual(users.filter((name) => !name.endsWith(".slow.test.js")), []);
});
