// Turns stickmen/index.json and its figures into modules for components/shared/bundled-figures.ts.

import { readFile } from "node:fs/promises";
import { writeGenerated } from "./build/write-generated.ts";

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

function writeModule(name: string, code: string): Promise<void> {
  return writeGenerated(`components/shared/${name}.generated.js`, HEADER + code);
}
