// Makes room for the output of the build or the site, and never deletes what is not theirs.

import { existsSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";

/** Clears an earlier output, known by the file `marker`. Any other folder with something in it is refused. */
export async function emptyFolder(folder: string, marker: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  const entries = await readdir(folder);
  if (entries.length && (!existsSync(join(folder, marker)) || entries.includes("package.json"))) {
    throw new Error(`${folder} holds files that this task did not write. Empty it, or choose another --out.`);
  }
  await Promise.all(entries.map((entry) => rm(join(folder, entry), { recursive: true })));
}
