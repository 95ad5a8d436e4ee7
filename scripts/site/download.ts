// The built kit as one zip file, for people who have no clone of the repository.

import { zipSync } from "fflate";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

export const DOWNLOAD_PATH = "stk-kit.zip";

/** Not index.html, which would replace the user's own when it is unpacked into a site. */
const HELLO_PAGE = `<!DOCTYPE html>
<meta charset="utf-8">
<title>Hello</title>
<script type="module" src="dist/stk.js"></script>

<stk-rig src="stickmen/cat.stk" gesture="wave" say="Hello!"></stk-rig>
`;

export async function kitDownload(): Promise<Uint8Array<ArrayBuffer>> {
  const files: Record<string, Uint8Array> = {
    "hello.html": new TextEncoder().encode(HELLO_PAGE),
    "dist/LICENSE": await readFile("LICENSE"),
  };
  for (const folder of ["dist", "stickmen"]) {
    for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      if (entry.isFile()) files[path.replaceAll("\\", "/")] = await readFile(path);
    }
  }
  return new Uint8Array(zipSync(files));
}
