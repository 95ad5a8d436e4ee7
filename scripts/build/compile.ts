// Rollup plugins that turn the source into small, plain JavaScript.

import { build, transform } from "esbuild";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Plugin } from "rollup";

/**
 * Lit's decorators work either way, and esbuild's legacy form of them is far smaller: it needs no helpers
 * to speak of and leaves #private members native. The test servers read the same file.
 */
const TSCONFIG = "scripts/build/transpile.json";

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

/** Rollup takes longer to shake the video library than to link all the rest, so esbuild does that first. */
export function prebundleVideo(): Plugin {
  return {
    name: "prebundle-video",
    async load(id) {
      if (id !== resolve("components/export/video.ts")) return null;
      const { outputFiles } = await build({
        entryPoints: [id],
        bundle: true,
        format: "esm",
        write: false,
        plugins: [{
          name: "libraries-only",
          setup: ({ onResolve }) =>
            onResolve({ filter: /^\..*\.ts$/ }, ({ path }) => ({ path, external: true })),
        }],
      });
      return outputFiles[0].text;
    },
  };
}

export function minifyChunks(): Plugin {
  return {
    name: "minify",
    async renderChunk(source) {
      const { code } = await transform(source, { format: "esm", minify: true, legalComments: "none" });
      return code;
    },
  };
}
