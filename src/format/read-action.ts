// Reads actions and poses that come by themselves, through `enqueue()` or a property.

import type { Features } from "../features/types.ts";
import type { Action, Pose } from "./action.ts";
import { withMoves } from "./borrow-moves.ts";
import { POSE_FIELDS } from "./common-fields.ts";
import { MAX_SCENE_BYTES } from "./limits.ts";
import type { Move, MoveLibrary } from "./move.ts";
import type { ReadResult } from "./problem.ts";
import { readField } from "./read-field.ts";
import { checkBounds } from "./read-json.ts";
import { runReader } from "./reading.ts";
import { checkReferences } from "./references.ts";

export interface ReadActions extends ReadResult<Action[]> {
  /** The scene's moves, with those that the actions took from the library. */
  moves?: Record<string, Move>;
}

/** With `knownIds`, a target that is not among them gets a warning. The list is copied before this returns. */
export async function readActionsWith(
  { fields }: Features,
  list: readonly unknown[],
  knownIds?: Iterable<string>,
  sceneMoves?: Record<string, Move>,
  library?: MoveLibrary,
): Promise<ReadActions> {
  const { value, warnings } = await runReader((reading) =>
    withMoves(reading, sceneMoves, library, () => {
      checkBounds(list, MAX_SCENE_BYTES);
      const actions = readField(list, fields.actionList, "actions", reading) as Action[];
      if (knownIds && reading.references.length) {
        checkReferences(reading, new Map(Array.from(knownIds, (id) => [id, undefined])));
      }
      return actions;
    })
  );
  return { ...value, warnings };
}

export function readPose(pose: unknown): Promise<ReadResult<Pose>> {
  return runReader((reading) => {
    checkBounds(pose, MAX_SCENE_BYTES);
    return readField(pose, { kind: "record", fields: POSE_FIELDS }, "pose", reading) as Pose;
  });
}
