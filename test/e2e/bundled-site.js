// Serves the kit and some pages under a strict CSP, for the tests of the director and the editor.

import { serve } from "../../scripts/serve.ts";
import { builtKit, bundledKit } from "../support/kit-files.js";

const POLICY = "default-src 'self'; img-src data:; require-trusted-types-for 'script'";
const TYPES = { html: "text/html; charset=utf-8", js: "text/javascript", css: "text/css" };

/** The kit is at /dist/stk.js. `pages` maps more paths to their text, and `files` takes others later. */
export async function serveBundled(pages) {
  const dist = Deno.env.get("STK_BUILT");
  const kit = dist ? builtKit(dist, "/dist") : await bundledKit("stk", "/dist");
  const files = new Map([...kit, ...Object.entries(pages)]);
  const server = await serve((request) => {
    const { pathname } = new URL(request.url);
    const type = TYPES[pathname.split(".").pop()] ?? "application/json";
    const headers = { "content-type": type, "content-security-policy": POLICY };
    return new Response(files.get(pathname), { status: files.has(pathname) ? 200 : 404, headers });
  });
  return { files, server };
}
