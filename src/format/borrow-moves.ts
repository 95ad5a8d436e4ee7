// Lets a reader use moves from outside what it reads.

import type { Move, MoveLibrary } from "./move.ts";
import type { Reading } from "./reading.ts";

/** Runs `read` with the names of all the moves known. Gives the `own` ones, and those of the library that it used. */
export async function withMoves<Value>(
  reading: Reading,
  own: Record<string, Move> | undefined,
  library: MoveLibrary | undefined,
  read: () => Value,
): Promise<{ value: Value; moves?: Record<string, Move> }> {
  reading.moveNames = [...Object.keys(own ?? {}), ...library?.keys() ?? []];
  const value = read();
  let moves = own;
  for (const name of reading.usedMoves) {
    if (!Object.hasOwn(moves ?? {}, name)) moves = { ...moves, [name]: await library!.get(name)!() };
  }
  return moves ? { value, moves } : { value };
}
