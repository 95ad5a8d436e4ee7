// `deno task site [--out DIR]` writes the demo as static files; `deno task demo [--port N]` serves the same.

import { parseArgs } from "node:util";
import { serve } from "./serve.ts";
import { siteHandler, writeSite } from "./site/files.ts";

const USUAL_PORT = 8000;

async function serveSite(port?: string): Promise<string> {
  const handler = await siteHandler();
  try {
    return serve(handler, Number(port ?? USUAL_PORT)).url;
  } catch (error) {
    if (port || !(error instanceof Deno.errors.AddrInUse)) throw error;
    return serve(handler).url;
  }
}

try {
  const { values } = parseArgs({
    options: {
      serve: { type: "boolean" },
      port: { type: "string" },
      out: { type: "string", default: "site" },
    },
  });
  if (values.serve) console.log(`The demo is at ${await serveSite(values.port)}/ (Ctrl+C stops it)`);
  else {
    await writeSite(values.out);
    console.log(`The site is in ${values.out}/`);
  }
} catch (error) {
  console.error(`The site failed: ${(error as Error).message}`);
  Deno.exit(1);
}
