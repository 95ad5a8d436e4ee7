// A run at one tick as plain data, with a hash that tells whether two runs are the same bit for bit.

import type { SnapshotAspects } from "../features/index.ts";
import type { Features } from "../features/types.ts";
import type { PlacedObject } from "../format/scene.ts";
import { hashText, mix } from "../math/random.ts";
import { DEGREE } from "../math/scalar.ts";
import { toSeconds } from "../math/ticks.ts";
import type { Vec } from "../math/vec.ts";
import { bodyJoints, type JointName } from "../rig/joints.ts";
import { isHidden } from "./stage.ts";
import type { ActorState, LiveObject, RunState } from "./state.ts";

export interface ActorSnapshot extends Vec, SnapshotAspects {
  type: "actor";
  visible: boolean;
  state: ActorState;
  facing: "left" | "right";
  joints: Record<JointName, Vec>;
}

export interface PlacedSnapshot extends Vec {
  type: PlacedObject["type"];
  visible: boolean;
  /** Degrees clockwise. */
  rotation: number;
}

export interface Snapshot {
  tick: number;
  time: number;
  hash: string;
  caption: string | null;
  objects: Record<string, ActorSnapshot | PlacedSnapshot>;
}

const bits = new DataView(new ArrayBuffer(8));

function hashState({ aspects }: Features, { tick, objects, stage }: RunState): string {
  let high = 1;
  let low = 2;
  const stir = (value: number): void => {
    // Adding 0 turns −0 into 0.
    bits.setFloat64(0, value + 0);
    high = mix(mix(high, bits.getInt32(0)), bits.getInt32(4));
    low = mix(low, high ^ bits.getInt32(4));
  };
  stir(tick);
  if (stage.caption || stage.changes.size) stir(hashText(JSON.stringify([stage.caption, ...stage.changes])));
  for (const object of objects) {
    stir(object.x);
    stir(object.y);
    if (object.type !== "actor") {
      if (object.feature.traits.movable) stir(object.angle);
      continue;
    }
    const { vx, vy, facing, state, motion } = object;
    const digests = aspects.map((aspect) => aspect.digest?.(object)).join("");
    [vx, vy, facing, hashText(`${state} ${digests}`), ...motion.body.frames].forEach(stir);
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

function describe({ aspects }: Features, object: LiveObject): ActorSnapshot | PlacedSnapshot {
  const { x, y } = object;
  const visible = !isHidden(object);
  if (object.type !== "actor") {
    const rotation = object.feature.traits.movable ? object.angle / DEGREE : object.source.rotation ?? 0;
    return { type: object.type, x, y, visible, rotation };
  }
  return {
    type: "actor",
    x,
    y,
    visible,
    state: object.state,
    facing: object.facing < 0 ? "left" : "right",
    ...Object.assign({}, ...aspects.map((aspect) => aspect.snapshot?.(object))),
    joints: bodyJoints(object.motion.body, object.figure.proportions),
  };
}

export function takeSnapshot(features: Features, state: RunState): Snapshot {
  const objects = Object.fromEntries(state.objects.map((object) => [object.id, describe(features, object)]));
  const caption = state.stage.caption?.text ?? null;
  return {
    tick: state.tick,
    time: toSeconds(state.tick),
    hash: hashState(features, state),
    caption,
    objects,
  };
}
