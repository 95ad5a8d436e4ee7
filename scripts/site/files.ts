// The site's files: those that are copied as they are, and those that are made from demo/ and docs/.

import { build } from "esbuild";
import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { emptyFolder } from "../build/output-folder.ts";
import { fileResponse, type Mounts, responseFor } from "../serve.ts";
import { DOWNLOAD_PATH, kitDownload } from "./download.ts";
import { manualPages } from "./manual.ts";
import { demoPages } from "./pages.ts";

type Files = Map<string, string | Uint8Array<ArrayBuffer>>;

const COPIED: Mounts = {
  "/dist/": "dist",
  "/stickmen/": "stickmen",
  "/schemas/": "schemas",
  "/docs/images/": "docs/images",
  "/": "demo",
};
/** Folders of demo/ that hold sources, not pages. */
const SOURCES = ["examples", "frameworks", "parts", "scripts"].map((name) => resolve("demo", name));
const FONT = "node_modules/@fontsource-variable/fredoka";
/** The pages' scripts use the built kit, as any other site would. */
const KIT: Record<string, string> = { "stk-kit": "../dist/stk.js", "stk-kit/core": "../dist/core.js" };

async function pageScripts(): Promise<[string, string][]> {
  const { outputFiles } = await build({
    entryPoints: (await readdir("demo/scripts/pages")).map((name) => `demo/scripts/pages/${name}`),
    outdir: "scripts",
    write: false,
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    mainFields: ["module", "main"],
    plugins: [{
      name: "built-kit",
      setup: (build) =>
        build.onResolve({ filter: /^stk-kit/ }, ({ path }) => ({ path: KIT[path], external: true })),
    }],
  });
  return outputFiles.map(({ path, text }) => [relative(".", path).replaceAll("\\", "/"), text]);
}

async function madeFiles(): Promise<Files> {
  const files: Files = new Map([...await demoPages(), ...await manualPages(), ...await pageScripts()]);
  files.set("styles/fredoka.woff2", await readFile(`${FONT}/files/fredoka-latin-wght-normal.woff2`));
  files.set("styles/fredoka-licence.txt", await readFile(`${FONT}/LICENSE`));
  return files;
}

export async function writeSite(out: string): Promise<void> {
  const files = (await madeFiles()).set(DOWNLOAD_PATH, await kitDownload());
  await emptyFolder(out, "dist/stk.js");
  const filter = (source: string): boolean => !SOURCES.includes(resolve(source));
  for (const [prefix, folder] of Object.entries(COPIED)) {
    await cp(folder, join(out, prefix), { recursive: true, filter });
  }
  for (const [path, content] of files) {
    await mkdir(dirname(join(out, path)), { recursive: true });
    await writeFile(join(out, path), content);
  }
}

/** Reloading a page makes the files anew, so that edits to demo/ and docs/ show. */
export async function siteHandler(): Promise<(request: Request) => Promise<Response>> {
  let files = await madeFiles();
  return async ({ url, headers }) => {
    if (headers.get("sec-fetch-dest") === "document" && headers.has("cache-control")) {
      files = await madeFiles();
    }
    const path = new URL(url).pathname.replace(/\/$/, "/index.html").slice(1);
    const made = path === DOWNLOAD_PATH ? await kitDownload() : files.get(path);
    return made ? responseFor(path, made) : fileResponse(COPIED, url);
  };
}
