// Has the browser tests run the elements from a build, whose names are shortened and whose chunks are its own.

import { readFile } from "node:fs/promises";
import { join } from "node:path";

/** The modules through which tests reach the elements. */
const WAYS_IN = /^\/components\/(stk[\w-]*|\w+\/register)\.ts$/;

export function builtPlugin(dist) {
  return {
    name: "built-elements",
    async serve({ path }) {
      if (WAYS_IN.test(path)) return { body: 'export * from "/built/stk.js";', type: "js" };
      if (path.startsWith("/built/")) return await readFile(join(dist, path.slice("/built/".length)), "utf8");
    },
  };
}
