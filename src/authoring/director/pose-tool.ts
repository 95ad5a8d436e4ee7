// Makes and changes a `pose` action by dragging the hands, feet, hips and head of a stand-in
// who is where the actor will be by then.

import { handlePositions, poseBody, toPosePoint } from "../../animation/pose-handles.ts";
import type { PoseAction } from "../../features/actions/pose/action.ts";
import { type Action, type Pose, POSE_HANDLES, type PoseHandle } from "../../format/action.ts";
import { add, subtract, type Vec } from "../../math/vec.ts";
import type { Body } from "../../rig/body.ts";
import type { MountedFigure } from "../../rig/mounted-figure.ts";
import { patched, replaceAt } from "../shared/immutable.ts";
import { nearestPoint, tidy } from "../shared/snapping.ts";
import { type Gesture, reach, type Tool, type ToolPointer } from "../shared/tool.ts";
import { directActor, editQueue } from "./queue-edits.ts";
import { stanceAt } from "./route.ts";
import type { QueuePlace, Session } from "./session.ts";

export interface PoseStudy extends QueuePlace {
  action: PoseAction;
  figure: MountedFigure;
  feet: Vec;
  facing: number;
  body: Body;
  /** The pose before this one, or the actor standing: the onion skin. */
  previous: Body;
  handles: Record<PoseHandle, Vec>;
}

function targetsOf(action: Action | undefined): Pose {
  const pose: Pose = action?.type === "pose" ? action : {};
  return patched({}, Object.fromEntries(POSE_HANDLES.map((handle) => [handle, pose[handle]])));
}

/** The pose that the queue panel has open, or else a new one at the end of the selected actor's queue. */
export function poseStudy(session: Session): PoseStudy | undefined {
  const { actor, openAction, marks, run } = session;
  if (!actor) return undefined;
  const { figure, source: { actions = [] } } = actor;
  const index = openAction && actions[openAction.index]?.type === "pose" ? openAction.index : actions.length;
  const earlier = targetsOf(actions.slice(0, index).findLast(({ type }) => type === "pose"));
  const action = (marks.draft?.action ?? actions[index] ?? { type: "pose", ...earlier }) as PoseAction;
  const { feet, facing } = stanceAt(run, actor, index);
  const body = poseBody(figure, action, feet, facing);
  const previous = poseBody(figure, earlier, feet, facing);
  const handles = handlePositions(body, figure.proportions);
  return { actor: actor.id, index, action, figure, feet, facing, body, previous, handles };
}

function withHandleAt({ action, feet, facing }: PoseStudy, handle: PoseHandle, world: Vec): PoseAction {
  const { x, y } = toPosePoint(world, feet, facing);
  return { ...action, [handle]: { x: tidy(x), y: tidy(y) } };
}

function keep(session: Session, { actor, index }: QueuePlace, action: Action, mergeKey?: string): void {
  const { scene, run } = session;
  const isNew = index >= (session.actor?.source.actions?.length ?? 0);
  const edited = isNew
    ? directActor(scene, session.actor!, action, run.tick)
    : editQueue(scene, actor, (actions) => replaceAt(actions, index, action));
  if (session.commit(edited, mergeKey)) session.set({ openAction: { actor, index } });
}

/** Moves a handle by a step, for the keyboard. */
export function nudgeHandle(session: Session, handle: PoseHandle, shift: Vec): void {
  const study = poseStudy(session);
  if (!study) return;
  const action = withHandleAt(study, handle, add(study.handles[handle], shift));
  keep(session, study, action, `pose ${study.actor} ${study.index} ${handle}`);
}

export class PoseTool implements Tool {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  hover(pointer: ToolPointer | null): void {
    const study = poseStudy(this.#session);
    const handle = study && pointer ? handleAt(study, pointer) : undefined;
    this.#session.show({ handle, cursor: handle && "grab" });
  }

  press(press: ToolPointer): Gesture | void {
    const session = this.#session;
    const study = poseStudy(session);
    const handle = study && handleAt(study, press);
    if (!study || !handle) return;
    const { actor, index } = study;
    return {
      drag(pointer): void {
        const action = withHandleAt(study, handle, add(study.handles[handle], subtract(pointer, press)));
        session.show({ handle, cursor: "grabbing", draft: { actor, index, action } });
      },
      drop(): void {
        const { action } = session.marks.draft!;
        session.show({ handle });
        keep(session, study, action);
      },
      cancel: () => session.show({}),
    };
  }

  leave(): void {
    this.#session.show({});
  }
}

function handleAt({ handles }: PoseStudy, pointer: ToolPointer): PoseHandle | undefined {
  const candidates = POSE_HANDLES.map((handle) => ({ ...handles[handle], handle }));
  return nearestPoint(pointer, candidates, 2 * reach(pointer))?.handle;
}
