// Reading and writing the files that `stk` is given. It never uses the network.

import { Buffer } from "node:buffer";
import { createReadStream, existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import process from "node:process";
import { MAX_SCENE_BYTES } from "../format/limits.ts";
import { StkError, toProblem } from "../format/problem.ts";
import { print } from "./output.ts";

/** Stands for standard input or output. */
export const STANDARD_STREAM = "-";

/** Where a scene was written, which its URLs are relative to. */
export interface Origin {
  file: string;
  /** The folder that `/` stands for. Default: the root of the disk. */
  root?: string;
  /** What a message about it starts with, such as a stage's line in its page. */
  prefix?: string;
}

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

/** The file that a scene means by a URL, or undefined for one on another host. */
export function linkedFile(url: string, { file, root }: Origin): string | undefined {
  if (/^([a-z][a-z\d+.-]+:|\/\/)/i.test(url)) return undefined;
  // As a browser would: no query, backslashes as slashes, and a stray % left alone.
  const path = url.replace(/[?#].*/s, "").replaceAll("\\", "/").replace(/(%[\da-f]{2})+/gi, (escapes) => {
    return Buffer.from(escapes.replaceAll("%", ""), "hex").toString();
  });
  if (root && path.startsWith("/")) return join(root, path);
  return isAbsolute(path) ? path : join(dirname(file), path);
}

/** Opens the file that a URL means. An error names that file. */
export async function withLinkedFile<Value>(
  url: string,
  origin: Origin,
  open: (file: string) => Promise<Value>,
): Promise<Value> {
  const file = linkedFile(url, origin);
  if (!file) throw new StkError("stk reads no URLs: save the file beside the one that names it");
  try {
    return await open(file);
  } catch (error) {
    const advice = url.startsWith("/") && !origin.root && !existsSync(file)
      ? "; say where / is with --root"
      : "";
    throw new StkError(`${file}: ${toProblem(error).message}${advice}`);
  }
}
