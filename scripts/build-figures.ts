// Turns stickmen/index.json and its figures into the modules of src/rig/characters/.

import { mkdir, readFile } from "node:fs/promises";
import { writeGenerated } from "./build/write-generated.ts";

const FOLDER = "src/rig/characters";
const HEADER = "// Made from stickmen/ by `deno task generate`.\n";

export async function buildFigures(): Promise<void> {
  const readJson = async (file: string) => JSON.parse(await readFile(`stickmen/${file}`, "utf8"));
  const list: { name: string }[] = await readJson("index.json");
  await mkdir(FOLDER, { recursive: true });
  for (const { name } of list) {
    // As text, a figure costs the bundlers nothing to parse.
    await writeModule(
      name,
      `export default ${JSON.stringify(JSON.stringify(await readJson(`${name}.stk`)))};\n`,
    );
  }
  await writeModule("index", `export const CHARACTER_LIST = ${JSON.stringify(list)};\n`);
}

function writeModule(name: string, code: string): Promise<void> {
  return writeGenerated(`${FOLDER}/${name}.generated.js`, HEADER + code);
}
