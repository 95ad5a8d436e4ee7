// Reads a move: a `.move.json` file, or an entry of a scene's `moves`.

import { LOOP_NAMES } from "../../animation/activity.ts";
import { MAX_MOVE_BYTES } from "../../format/limits.ts";
import type { Move } from "../../format/move.ts";
import { KEY_QUOTA, MOVE_FIELDS } from "../../format/move-fields.ts";
import { matchName, squash } from "../../format/names.ts";
import type { ReadResult } from "../../format/problem.ts";
import { asData, type Data, peek, readRecord } from "../../format/read-field.ts";
import { type ReaderInput, readJson } from "../../format/read-json.ts";
import { Finding, mismatch, pathTo, type Reading, runReader, show } from "../../format/reading.ts";

/** Comes before the rest, whose faults would mislead in a file of another kind or a later version. */
function checkHeading(data: Data, path: string): void {
  const other = peek(data, "objects") ? "scene" : peek(data, "body_parts") && "figure";
  if (other && !peek(data, "keys")) throw new Finding(`this is a ${other}, not a move`, path);
  const format = peek(data, "format") ?? "stk-move";
  const version = peek(data, "version") ?? 1;
  if (squash(String(format)) !== "stkmove") throw mismatch('"stk-move"', format, pathTo(path, "format"));
  if (typeof version === "object" || Number(version) !== 1) {
    throw new Finding(
      `found ${show(version)}, but this release opens only version 1`,
      pathTo(path, "version"),
    );
  }
}

export function readMoveData(value: unknown, path: string, reading: Reading): Move {
  const data = asData(value, path);
  checkHeading(data, path);
  // The limit is on each move, not on all those of a scene.
  reading.counts.delete(KEY_QUOTA);
  const { $schema: _, format: __, version: ___, ...record } = readRecord(data, MOVE_FIELDS, path, reading);
  const keys = record.keys as Move["keys"];
  if (!keys.length) throw new Finding("a move needs at least one key", pathTo(path, "keys"));
  const early = keys.findIndex(({ at }, index) => index > 0 && at <= keys[index - 1].at);
  if (early > 0) {
    const expected = `a time after the key before, which is at ${keys[early - 1].at}`;
    throw mismatch(expected, keys[early].at, pathTo(path, `keys[${early}].at`));
  }
  return { ...record, keys };
}

/** Why a move cannot have this name, if it cannot. */
export function nameFault(name: string): string | undefined {
  if (!name.trim()) return "a move needs a name";
  const builtIn = matchName(name, LOOP_NAMES);
  return builtIn && `${show(builtIn)} is built in; give the move another name`;
}

/** Reads a move. It rejects with an StkError that names the cause and the place. */
export function readMove(input: ReaderInput): Promise<ReadResult<Move>> {
  return runReader(async (reading) =>
    readMoveData(await readJson(input, MAX_MOVE_BYTES, reading), "", reading)
  );
}

export function readSceneMoves(moves: unknown, reading: Reading): Record<string, Move> {
  return Object.fromEntries(
    Object.entries(asData(moves, "moves")).map(([name, move]) => {
      const fault = nameFault(name);
      if (fault) throw new Finding(fault, `moves.${name}`);
      return [name, readMoveData(move, `moves.${name}`, reading)];
    }),
  );
}
