// What the stage's own actions leave in a run, and small questions about it. The code that shows it is in
// features/staging, which loads with the first scene that needs it.

import type { Features } from "../features/types.ts";
import type { Action } from "../format/action.ts";
import type { Scene, SceneObject, View } from "../format/scene.ts";
import type { Box } from "../math/box.ts";
import type { LiveActor, LiveObject } from "./state.ts";
import { everyAction, runningTask } from "./task.ts";

/** The keys of an object that actions can change. `x` and `y` are only for one that does not move by itself. */
export interface Changes {
  visible?: boolean;
  text?: string;
  label?: string;
  color?: string;
  x?: number;
  y?: number;
}

/** A stretch of a run, in ticks. */
interface Timed {
  since: number;
  ticks: number;
}

/** Something for the camera to keep in view. */
export interface Subject extends Box {
  id: string;
  /** It needs room overhead for a bubble. */
  isActor?: boolean;
}

/** What mattered from some tick on, the most important first. Frozen. */
export interface Take {
  since: number;
  subjects: readonly Subject[];
}

export interface StageState {
  /** By id. A live object's `source` already has them. */
  changes: Map<string, Changes>;
  /** By id: the tick at which it was last shown or hidden. */
  toggledAt: Map<string, number>;
  caption: Timed & { text: string } | null;
  /** The `camera` actions that still have an effect, oldest first. */
  cues: (Timed & { target?: string; view?: View })[];
  /** The latest few of a scripted scene, oldest first. */
  takes: Take[];
}

export function createStage(): StageState {
  return { changes: new Map(), toggledAt: new Map(), caption: null, cues: [], takes: [] };
}

export function isHidden(object: LiveObject): boolean {
  return object.source.visible === false || object.type !== "actor" && !!object.mover?.isHidden;
}

/** Whether readers see it. */
export function isShown(object: LiveObject): boolean {
  return !!object.feature.traits.visible && !isHidden(object);
}

/** Whether the camera goes where the actor goes. */
export function isFollowed(actor: LiveActor): boolean {
  return !isHidden(actor) && !runningTask(actor)?.feature.wings;
}

/** Units over which an actor fades in from the wings, and out into them. */
export const FADE = 350;

/** Less than 1 only next to the wings, which are outside all but the widest pictures. */
export function opacityOf(object: LiveObject): number {
  const task = object.type === "actor" ? runningTask(object) : undefined;
  const wing = task?.feature.wings && (task.state as { wing?: number }).wing;
  return typeof wing === "number" ? Math.min(1, Math.abs(object.x - wing) / FADE) : 1;
}

/** A scene's objects as they now look. Whoever's first action brings it on starts hidden. */
export function changedObjects(
  { actions }: Features,
  { objects, script = [] }: Scene,
  { changes }: StageState,
): SceneObject[] {
  const firstSteps = new Map(script.toReversed().map((step) => [step.actor, step]));
  const enters = (action?: Action): boolean => !!action && actions[action.type].wings === "from";
  return objects.map((object) => {
    const waits = object.type === "actor" &&
      (enters(firstSteps.get(object.id)) || enters(object.actions?.[0]));
    const own = changes.get(object.id);
    return waits || own ? { ...object, ...waits && { visible: false }, ...own } : object;
  });
}

const staged = new WeakMap<Scene, boolean>();

/** Whether a scene needs `features.staging`. */
export function isStaged({ actions, objects }: Features, scene: Scene): boolean {
  let answer = staged.get(scene);
  if (answer === undefined) {
    answer = !!scene.script?.length || scene.objects.some(({ type, label }) =>
      label || objects[type].isStaged
    ) ||
      everyAction(scene).some(({ type }) => actions[type].doer === "stage");
    staged.set(scene, answer);
  }
  return answer;
}
