// `deno task site [--out DIR]` writes the demo as static files; `deno task demo [--port N]` serves the same.

import { cp } from "node:fs/promises";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { emptyFolder } from "./build/output-folder.ts";
import { fileResponse, type Mounts, serve } from "./serve.ts";

const MOUNTS: Mounts = { "/dist/": "dist", "/stickmen/": "stickmen", "/": "demo" };
const USUAL_PORT = 8000;

async function writeSite(out: string): Promise<void> {
  await emptyFolder(out, "dist/stk.js");
  // The framework apps are projects of their own, not pages.
  const filter = (source: string) => resolve(source) !== resolve("demo/frameworks");
  for (const [prefix, folder] of Object.entries(MOUNTS)) {
    await cp(folder, join(out, prefix), { recursive: true, filter });
  }
  console.log(`The site is in ${out}/`);
}

function serveSite(port?: string): string {
  const handler = (request: Request) => fileResponse(MOUNTS, request.url);
  try {
    return serve(handler, Number(port ?? USUAL_PORT)).url;
  } catch (error) {
    if (port || !(error instanceof Deno.errors.AddrInUse)) throw error;
    return serve(handler).url;
  }
}

const { values } = parseArgs({
  options: { serve: { type: "boolean" }, port: { type: "string" }, out: { type: "string", default: "site" } },
});
if (values.serve) console.log(`The demo is at ${serveSite(values.port)}/ (Ctrl+C stops it)`);
else await writeSite(values.out);
