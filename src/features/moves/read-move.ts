// Reads a move: a `.move.json` file, or an entry of a scene's `moves`.

import { LOOP_NAMES } from "../../animation/activity.ts";
import { MAX_MOVE_BYTES } from "../../format/limits.ts";
import type { Move, MoveKey } from "../../format/move.ts";
import { KEY_QUOTA, MOVE_FIELDS } from "../../format/move-fields.ts";
import { matchName, squash } from "../../format/names.ts";
import type { ReadResult } from "../../format/problem.ts";
import { asData, type Data, peek, readRecord } from "../../format/read-field.ts";
import { type ReaderInput, readJson } from "../../format/read-json.ts";
import { Finding, mismatch, pathTo, type Reading, runReader, show } from "../../format/reading.ts";

/** Degrees a second, at which the built-in figure's head reaches the limit on a joint's speed. */
const FASTEST_SPIN = 630;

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
  checkSpin(keys, path, reading);
  return { ...record, keys };
}

function checkSpin(keys: Move["keys"], path: string, reading: Reading): void {
  let last: MoveKey | undefined;
  keys.forEach((key, index) => {
    if (key.rotation === undefined) return;
    const { at, rotation = 0 } = last ?? keys[index - 1] ?? { at: 0 };
    const degrees = Math.abs(key.rotation - rotation);
    // Within half a turn, a body that lags still arrives the right way round.
    if (degrees > 180 && degrees > FASTEST_SPIN * (key.at - at)) {
      const cause = `the body cannot keep up with more than ${FASTEST_SPIN}° a second; allow more time`;
      reading.warn(cause, pathTo(path, `keys[${index}].rotation`));
    }
    last = key;
  });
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
