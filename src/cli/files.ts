// Reading and writing the files that `stk` is given. It never uses the network.

import { Buffer } from "node:buffer";
import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import process from "node:process";
import { MAX_SCENE_BYTES } from "../format/limits.ts";
import { StkError } from "../format/problem.ts";
import { print } from "./output.ts";

/** Stands for standard input or output. */
export const STANDARD_STREAM = "-";

const SYSTEM_FAULTS: Record<string, string> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "no such file or folder",
  EISDIR: "this is a folder",
  EACCES: "permission denied",
  ENOSPC: "the disk is full",
};

function systemFault(error: unknown): string {
  const { code = "", message } = error as { code?: string; message: string };
  return SYSTEM_FAULTS[code] ?? message;
}

/** A file's bytes. It stops just past the largest limit, which is enough for a reader to refuse it. */
export async function readBytes(file: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of file === STANDARD_STREAM ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_SCENE_BYTES) break;
    }
  } catch (error) {
    throw new StkError(systemFault(error));
  }
  return Buffer.concat(chunks);
}

export async function writeResult(file: string, content: string | Uint8Array): Promise<void> {
  if (file === STANDARD_STREAM) return await print(content);
  try {
    await writeFile(file, content);
  } catch (error) {
    throw new StkError(`cannot write ${file}: ${systemFault(error)}`);
  }
}

/** The file that a scene means by a figure's URL, or undefined for one on another host. */
export function figureFile(url: string, sceneFile: string): string | undefined {
  if (/^([a-z][a-z\d+.-]+:|\/\/)/i.test(url)) return undefined;
  // As a browser would: no query, backslashes as slashes, and a stray % left alone.
  const path = url.replace(/[?#].*/s, "").replaceAll("\\", "/").replace(/(%[\da-f]{2})+/gi, (escapes) => {
    return Buffer.from(escapes.replaceAll("%", ""), "hex").toString();
  });
  return isAbsolute(path) ? path : join(dirname(sceneFile), path);
}
