// A static file server on loopback, for the demo and for tests of the built files.

import { readFile } from "node:fs/promises";
import { extname, join, resolve, sep } from "node:path";

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".gif": "image/gif",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".md": "text/markdown; charset=utf-8",
  ".png": "image/png",
  ".stk": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
  ".zip": "application/zip",
};

export function responseFor(name: string, body: BodyInit): Response {
  const type = CONTENT_TYPES[extname(name)] ?? "application/octet-stream";
  return new Response(body, { headers: { "content-type": type, "cache-control": "no-cache" } });
}

/** Address prefixes and the folders they stand for, most specific first: `{ "/dist/": "dist", "/": "demo" }`. */
export type Mounts = Record<string, string>;

export async function fileResponse(mounts: Mounts, url: string): Promise<Response> {
  const { pathname } = new URL(url);
  const prefix = Object.keys(mounts).find((candidate) => pathname.startsWith(candidate));
  try {
    if (prefix) {
      const folder = resolve(mounts[prefix]);
      const name = decodeURIComponent(pathname.slice(prefix.length));
      const file = join(folder, name, pathname.endsWith("/") ? "index.html" : "");
      if (file.startsWith(folder + sep)) return responseFor(file, await readFile(file));
    }
  } catch (error) {
    if ((error as { code?: string }).code === "EISDIR") {
      return Response.redirect(new URL(`${pathname}/`, url));
    }
  }
  return new Response(`Not found: ${pathname}`, { status: 404 });
}

interface Server extends AsyncDisposable {
  url: string;
  close(): Promise<void>;
}

/** Port 0 is any free port. */
export function serve(handler: Deno.ServeHandler, port = 0): Server {
  const server = Deno.serve({ hostname: "127.0.0.1", port, onListen() {} }, handler);
  const close = (): Promise<void> => server.shutdown();
  return { url: `http://127.0.0.1:${server.addr.port}`, close, [Symbol.asyncDispose]: close };
}
