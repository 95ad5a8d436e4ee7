// Rollup plugins that turn one source module into plain JavaScript.

import { transform } from "esbuild";
import { readFile } from "node:fs/promises";
import type { Plugin } from "rollup";

/**
 * Lit's decorators work either way, and esbuild's legacy form of them is far smaller: it needs no helpers
 * to speak of and leaves #private members native. The test servers read the same file.
 */
const TSCONFIG = "scripts/build/transpile.json";

/** The end of a module's path → the smaller module that does its job in a browser. */
const STAND_INS = {
  "/reactive-element/css-tag.js": "scripts/build/lit-styles.js",
  "/src/format/color-names.ts": "scripts/build/browser-color-names.js",
};

export function compileTypeScript(): Plugin {
  const tsconfig = readFile(TSCONFIG, "utf8");
  return {
    name: "typescript",
    async transform(source, id) {
      if (!id.endsWith(".ts")) return null;
      const options = {
        loader: "ts",
        target: "es2022",
        sourcefile: id,
        tsconfigRaw: await tsconfig,
      } as const;
      return (await transform(source, options)).code;
    },
  };
}

/**
 * Lit's browser build, and any element class, touch the DOM as they load. These stand-ins are local to the
 * module, so importing on a server neither throws nor adds a global.
 */
export function guardAgainstNoDom(): Plugin {
  return {
    name: "no-dom",
    transform(code, id) {
      if (/[\\/]lit-html\.js$/.test(id)) {
        return `const document = globalThis.document ?? { createTreeWalker() {} };\n${code}`;
      }
      if (/\bextends HTMLElement\b/.test(code)) {
        return `const HTMLElement = globalThis.HTMLElement ?? Object;\n${code}`;
      }
      return null;
    },
  };
}

export function useStandIns(): Plugin {
  return {
    name: "stand-ins",
    load(id) {
      const found = Object.entries(STAND_INS).find(([end]) => id.replaceAll("\\", "/").endsWith(end));
      return found && readFile(found[1], "utf8");
    },
  };
}
