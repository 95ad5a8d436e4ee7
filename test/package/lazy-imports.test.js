// The build shortens the names that chunks share. Those that a lazy import reads must survive it.

import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { ROOT } from "../support/root.js";

/** How Rollup asks for a module that shares its file with others. */
const LAZY_READ = /import\("(\.[^"]+)"\)\)?\.then\(([\w$]+)=>\2\.([\w$]+)\)/g;

function exportsOf(file) {
  const [, list] = /export\{([^}]*)\};?\s*$/.exec(Deno.readTextFileSync(file));
  return list.split(",").map((entry) => entry.split(" ").at(-1));
}

Deno.test("every name that a lazy import reads is exported by its chunk", () => {
  const files = ["dist", "dist/chunks"].flatMap((folder) =>
    Array.from(Deno.readDirSync(join(ROOT, folder)), ({ name }) => join(ROOT, folder, name))
  ).filter((file) => file.endsWith(".js"));
  const reads = files.flatMap((file) =>
    Array.from(
      Deno.readTextFileSync(file).matchAll(LAZY_READ),
      ([, target, , name]) => ({ target: join(dirname(file), target), name }),
    )
  );
  assert.ok(reads.length > 10, "the pattern no longer finds the lazy imports");
  assert.deepEqual(reads.filter(({ target, name }) => !exportsOf(target).includes(name)), []);
});
