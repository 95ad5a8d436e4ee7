// Saves a run of poses as a move, and renames, retimes and deletes moves.

import { referenceBuild } from "../../animation/moves/resolve-keys.ts";
import { poseBody } from "../../animation/pose-handles.ts";
import { type PoseAction, poseSeconds } from "../../features/actions/pose/action.ts";
import { nameFault } from "../../features/moves/read-move.ts";
import { type Action, POSE_HANDLES, type PoseHandle } from "../../format/action.ts";
import { MAX_MOVE_KEYS, MAX_SECONDS } from "../../format/limits.ts";
import type { Move, MoveKey } from "../../format/move.ts";
import { matchName } from "../../format/names.ts";
import type { Scene } from "../../format/scene.ts";
import { clamp } from "../../math/scalar.ts";
import { atan2 } from "../../math/trig.ts";
import { times, type Vec } from "../../math/vec.ts";
import { createBody, FRAME_SIZE } from "../../rig/body.ts";
import { buildOf } from "../../rig/build.ts";
import { defaultMountedFigure } from "../../rig/default-figure.ts";
import { bodyJoints } from "../../rig/joints.ts";
import type { MountedFigure } from "../../rig/mounted-figure.ts";
import { placeBones } from "../../rig/skeleton.ts";
import { mapShared, patched, unlessEmpty } from "../shared/immutable.ts";
import { tidy } from "../shared/snapping.ts";
import { actionPart } from "./parts.ts";
import { editQueue } from "./queue-edits.ts";
import { freeName, mapObjects, type NameFault } from "./scene-edits.ts";

/** Seconds between two keys. */
export const SHORTEST_GAP = 0.02;
/** A hand this near the floor rests on it. */
const RESTING = 20;

/** The places of the first pose of the run around `index`, and of the action after its last. */
export function poseRun(actions: readonly Action[], index: number): { start: number; end: number } {
  const isPose = (place: number): boolean => !!actions[place] && !!actionPart(actions[place]).isPose;
  let [start, end] = [index, index];
  while (isPose(end) && end - start < MAX_MOVE_KEYS) end++;
  while (isPose(start - 1) && end - start < MAX_MOVE_KEYS) start--;
  return { start, end };
}

/** The handles that give the built-in figure the angles that a pose gives this one. */
function toBuiltIn(pose: PoseAction, figure: MountedFigure): Record<PoseHandle, Vec> {
  const [own, builtIn] = [buildOf(figure), referenceBuild()];
  const posed = poseBody(figure, pose, { x: 0, y: 0 }, 1);
  const joints = bodyJoints(posed, figure.proportions);
  const legScale = builtIn.legLength / (own.legLength || 1);
  const bodyScale = (builtIn.legLength + builtIn.shoulder) / (own.legLength + own.shoulder || 1);
  const swings = own.joints.map((_, bone) =>
    atan2(-posed.frames[bone * FRAME_SIZE + 3], posed.frames[bone * FRAME_SIZE + 2])
  );
  const body = createBody();
  placeBones(swings, times(joints.hips, legScale), builtIn, body);
  const scaled = bodyJoints(body, defaultMountedFigure().proportions);
  for (const side of ["left", "right"] as const) {
    const hand = joints[`${side}_hand`];
    if (hand.y > -RESTING) scaled[`${side}_hand`] = { x: hand.x * bodyScale, y: 0 };
    scaled[`${side}_foot`] = times(joints[`${side}_foot`], legScale);
  }
  return scaled;
}

export function posesToMove(poses: readonly PoseAction[], figure: MountedFigure): Move {
  // A pose stands where it says nothing, while a key carries on. So each key gives every handle that is in play.
  const used = POSE_HANDLES.filter((handle) => poses.some((pose) => pose[handle]));
  const handles = used.some((handle) => handle === "hips" || handle.endsWith("foot")) ? POSE_HANDLES : used;
  let at = 0;
  const keys = poses.map((pose): MoveKey => {
    const points = toBuiltIn(pose, figure);
    const place = (handle: PoseHandle): unknown =>
      typeof pose[handle] === "string"
        ? pose[handle]
        : { x: tidy(points[handle].x, 1), y: tidy(points[handle].y, 1) };
    at = tidy(at + Math.max(SHORTEST_GAP, poseSeconds(pose)), 3);
    return patched({ at }, {
      ...Object.fromEntries(handles.map((handle) => [handle, place(handle)])),
      mood: pose.mood,
    });
  });
  return { keys };
}

/** Why a move cannot be given a name, if it cannot. `from` is its present one. */
export function moveNameFault(
  { moves = {} }: Scene,
  name: string,
  from?: string,
): NameFault | undefined {
  if (nameFault(name)) return name.trim() ? "taken" : "unusable";
  return matchName(name, Object.keys(moves).filter((other) => other !== from)) && "taken" || undefined;
}

export function setMove(scene: Scene, name: string, move: Move): Scene {
  return { ...scene, moves: { ...scene.moves, [name]: move } };
}

/** Replaces the run of poses around `index` with one action that plays them as a new move. */
export function savePosesAsMove(scene: Scene, id: string, index: number, figure: MountedFigure): Scene {
  const name = freeName("move", (free) => !!moveNameFault(scene, free));
  let poses: PoseAction[] = [];
  const edited = editQueue(scene, id, (actions) => {
    const { start, end } = poseRun(actions, index);
    poses = actions.slice(start, end) as PoseAction[];
    return actions.toSpliced(
      start,
      end - start,
      patched<Action>({ type: "gesture", name }, { at: poses[0].at }),
    );
  });
  return setMove(edited, name, posesToMove(poses, figure));
}

/** The name of the scene's move that an action plays, if it plays one. */
export function moveNameOf({ moves = {} }: Scene, action: Action): string | undefined {
  const name = actionPart(action).gestureOf?.(action);
  return name !== undefined && Object.hasOwn(moves, name) ? name : undefined;
}

/** Renames a move wherever it is used. Without `to`, it deletes the move and the actions that play it. */
export function renameMove(scene: Scene, from: string, to?: string): Scene {
  const follow = <Each extends Action>(actions: Each[]): Each[] => {
    const plays = (action: Each): boolean => moveNameOf(scene, action) === from;
    if (!actions.some(plays)) return actions;
    return actions.flatMap((action) => !plays(action) ? action : to ? { ...action, name: to } : []);
  };
  const entries = Object.entries(scene.moves!).flatMap(([name, move]) =>
    name !== from ? [[name, move]] : to ? [[to, move]] : []
  );
  const edited = mapObjects(scene, (object) =>
    object.type !== "actor" ? object : patched(object, {
      actions: unlessEmpty(object.actions && follow(object.actions)),
      gesture: object.gesture === from ? to : object.gesture,
    }));
  return patched(edited, {
    moves: entries.length ? Object.fromEntries(entries) : undefined,
    rules: scene.rules && mapShared(scene.rules, (rule) => patched(rule, { actions: follow(rule.actions) })),
    script: unlessEmpty(scene.script && follow(scene.script)),
  });
}

/** Gives keys new times, as near to those as keeps them in order and within the limit. */
function retimed(move: Move, timeOf: (at: number, index: number) => number): Move {
  let earliest = 0;
  const keys = move.keys.map((key, index) => {
    const latest = MAX_SECONDS - (move.keys.length - 1 - index) * SHORTEST_GAP;
    const at = tidy(clamp(timeOf(key.at, index), earliest, latest), 3);
    earliest = at + SHORTEST_GAP;
    return { ...key, at };
  });
  return { ...move, keys };
}

/** Stretches a move so that its last key comes at `seconds`. */
export function stretchMove(move: Move, seconds: number): Move {
  const length = move.keys[move.keys.length - 1].at;
  return retimed(move, (at) => length ? at * seconds / length : seconds);
}

/** Sets how long the way to one key takes. The keys after it keep their own pace. */
export function retimeKey(move: Move, index: number, seconds: number): Move {
  const shift = (move.keys[index - 1]?.at ?? 0) + seconds - move.keys[index].at;
  return retimed(move, (at, place) => place < index ? at : at + shift);
}
