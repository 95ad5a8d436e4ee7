// Reads actions and poses that come by themselves, through `enqueue()` or a property.

import type { Features } from "../features/types.ts";
import type { Action, Pose } from "./action.ts";
import { POSE_FIELDS } from "./common-fields.ts";
import { MAX_SCENE_BYTES } from "./limits.ts";
import type { ReadResult } from "./problem.ts";
import { readField } from "./read-field.ts";
import { checkBounds } from "./read-json.ts";
import { runReader } from "./reading.ts";
import { checkReferences } from "./references.ts";

/** With `knownIds`, a target that is not among them gets a warning. The list is copied before this returns. */
export function readActionsWith(
  { fields }: Features,
  list: readonly unknown[],
  knownIds?: Iterable<string>,
): Promise<ReadResult<Action[]>> {
  return runReader((reading) => {
    checkBounds(list, MAX_SCENE_BYTES);
    const actions = readField(list, fields.actionList, "actions", reading) as Action[];
    if (knownIds && reading.references.length) {
      checkReferences(reading, new Map(Array.from(knownIds, (id) => [id, undefined])));
    }
    return actions;
  });
}

export function readPose(pose: unknown): Promise<ReadResult<Pose>> {
  return runReader((reading) => {
    checkBounds(pose, MAX_SCENE_BYTES);
    return readField(pose, { kind: "record", fields: POSE_FIELDS }, "pose", reading) as Pose;
  });
}
