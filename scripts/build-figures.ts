// Turns stickmen/index.json and its figures into modules for components/shared/bundled-figures.ts.

import { readFile, writeFile } from "node:fs/promises";

const HEADER = "// Made from stickmen/ by `deno task generate`.\n";

export async function buildFigures(): Promise<void> {
  const readJson = async (file: string) => JSON.parse(await readFile(`stickmen/${file}`, "utf8"));
  const list: { name: string }[] = await readJson("index.json");
  // As text, a figure costs the bundlers and the browser nothing to parse until it is asked for.
  const files = await Promise.all(
    list.map(async ({ name }) => [name, JSON.stringify(await readJson(`${name}.stk`))]),
  );
  await writeModule("figure-list", `export const FIGURE_LIST = ${JSON.stringify(list)};\n`);
  await writeModule("figure-files", `export const FIGURE_FILES = new Map(${JSON.stringify(files)});\n`);
}

/** An unchanged file is left alone, since another task may be reading it. */
async function writeModule(name: string, code: string): Promise<void> {
  const path = `components/shared/${name}.generated.js`;
  if (await readFile(path, "utf8").catch(() => "") !== HEADER + code) await writeFile(path, HEADER + code);
}
