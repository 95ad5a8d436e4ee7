// Runs the command line from source, as a user runs it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { ROOT } from "../../support/root.js";

export async function stk(args, { input = "", hangUp = false } = {}) {
  const child = spawn(Deno.execPath(), ["run", "-A", "-q", "src/cli/main.ts", ...args], { cwd: ROOT });
  const result = { out: "", errors: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => hangUp ? child.stdout.destroy() : result.out += text);
  child.stderr.setEncoding("utf8").on("data", (text) => result.errors += text);
  child.stdin.end(input);
  const [status] = await once(child, "close");
  return { status, ...result };
}

export async function inFolder(files, use) {
  const folder = await Deno.makeTempDir();
  try {
    for (const [name, text] of Object.entries(files)) await Deno.writeTextFile(`${folder}/${name}`, text);
    await use(folder);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
