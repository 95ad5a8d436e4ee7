// Writes a *.generated.js module while tests or other tasks may be reading it.

import { readFile, rename, writeFile } from "node:fs/promises";
import process from "node:process";

/** An unchanged file is left alone. A changed one is renamed into place, so nobody reads half of it. */
export async function writeGenerated(path: string, code: string): Promise<void> {
  if (await readFile(path, "utf8").catch(() => "") === code) return;
  const draft = `${path}.${process.pid}.generated.js`;
  await writeFile(draft, code);
  await rename(draft, path);
}
