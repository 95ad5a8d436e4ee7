// Reads a <stk-move> from its `src` or its children.

import { readMove, readMoveName, readMoveTag } from "../../src/features/moves/index.ts";
import type { Move } from "../../src/format/move.ts";
import type { ReadResult } from "../../src/format/problem.ts";
import { fetchBytes } from "../shared/fetch-bytes.ts";

export async function loadMove(tag: Element): Promise<ReadResult<Move>> {
  // The parser may still be among its keys.
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  }
  readMoveName(tag);
  const src = tag.getAttribute("src")?.trim();
  if (!src) return readMoveTag(tag);
  const { value, warnings } = await readMove(await fetchBytes(src)).catch((error: Error) => {
    error.message = `${src}: ${error.message}`;
    throw error;
  });
  return {
    value,
    warnings: warnings.map((warning) => ({ ...warning, message: `${src}: ${warning.message}` })),
  };
}
