// Serves the elements' source as one quick bundle under a strict CSP, since a page of some 200
// separate modules is slow to load.

import { build, stop } from "esbuild";
import { basename, join } from "node:path";
import { serve } from "../../scripts/serve.ts";
import { ROOT } from "../support/source-server.js";

const POLICY = "default-src 'self'; img-src data:; require-trusted-types-for 'script'";
const TYPES = { html: "text/html; charset=utf-8", js: "text/javascript", css: "text/css" };

async function bundleKit() {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, "components/stk.ts")],
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    outdir: "dist",
    write: false,
  });
  await stop();
  return outputFiles.map(({ path, text }) => [`/dist/${basename(path)}`, text]);
}

/** The kit is at /dist/stk.js. `pages` maps more paths to their text, and `files` takes others later. */
export async function serveBundled(pages) {
  const files = new Map([...await bundleKit(), ...Object.entries(pages)]);
  const server = await serve((request) => {
    const { pathname } = new URL(request.url);
    const type = TYPES[pathname.split(".").pop()] ?? "application/json";
    const headers = { "content-type": type, "content-security-policy": POLICY };
    return new Response(files.get(pathname), { status: files.has(pathname) ? 200 : 404, headers });
  });
  return { files, server };
}
