// The one list of features. Menus show them in this order, and triggers are watched in it.

import { sceneFields } from "../format/scene-fields.ts";
import { lazy } from "../lazy.ts";
import { annotate } from "./actions/annotate/action.ts";
import { camera } from "./actions/camera/action.ts";
import { caption } from "./actions/caption/action.ts";
import { enter } from "./actions/enter/action.ts";
import { exit } from "./actions/exit/action.ts";
import { face } from "./actions/face/action.ts";
import { gesture } from "./actions/gesture/action.ts";
import { give } from "./actions/give/action.ts";
import { hide } from "./actions/hide/action.ts";
import { jump } from "./actions/jump/action.ts";
import { changeMood } from "./actions/mood/action.ts";
import { moveTo } from "./actions/move-to/action.ts";
import { pickUp } from "./actions/pick-up/action.ts";
import { pointAt } from "./actions/point-at/action.ts";
import { pose } from "./actions/pose/action.ts";
import { putDown } from "./actions/put-down/action.ts";
import { ragdoll } from "./actions/ragdoll/action.ts";
import { recover } from "./actions/recover/action.ts";
import { send } from "./actions/send/action.ts";
import { set } from "./actions/set/action.ts";
import { shakeHands } from "./actions/shake-hands/action.ts";
import { show } from "./actions/show/action.ts";
import { signal } from "./actions/signal/action.ts";
import { sit } from "./actions/sit/action.ts";
import { speak } from "./actions/speak/action.ts";
import { stand } from "./actions/stand/action.ts";
import { throwItem } from "./actions/throw/action.ts";
import { wait } from "./actions/wait/action.ts";
import { walkTo } from "./actions/walk-to/action.ts";
import { holding } from "./aspects/holding/aspect.ts";
import { marks } from "./aspects/marks.ts";
import { mood } from "./aspects/mood.ts";
import { seat } from "./aspects/seat/aspect.ts";
import { speech } from "./aspects/speech.ts";
import { trail } from "./aspects/trail.ts";
import { actor } from "./objects/actor/object.ts";
import { area } from "./objects/area/object.ts";
import { arrow } from "./objects/arrow/object.ts";
import { prop } from "./objects/prop/object.ts";
import { terrain } from "./objects/terrain/object.ts";
import { text } from "./objects/text/object.ts";
import { enteredArea, exitedArea, stayInArea } from "./triggers/area.ts";
import { clicked } from "./triggers/clicked.ts";
import { collided } from "./triggers/collided.ts";
import { actionFinished, queueFinished } from "./triggers/finished.ts";
import { signalled } from "./triggers/signal.ts";
import { timer } from "./triggers/timer.ts";
import type { AspectTypes, Features, FeatureTables } from "./types.ts";

const ACTIONS = [
  walkTo,
  speak,
  gesture,
  changeMood,
  wait,
  jump,
  pose,
  pointAt,
  face,
  pickUp,
  putDown,
  give,
  throwItem,
  shakeHands,
  sit,
  stand,
  ragdoll,
  recover,
  signal,
  annotate,
  enter,
  exit,
  caption,
  send,
  show,
  hide,
  moveTo,
  set,
  camera,
] as const;

const OBJECTS = [actor, prop, terrain, area, text, arrow] as const;

const TRIGGERS = [
  enteredArea,
  exitedArea,
  stayInArea,
  collided,
  clicked,
  actionFinished,
  queueFinished,
  timer,
  signalled,
] as const;

const ASPECTS = [speech, mood, holding, seat, marks, trail] as const;

export type Action = NonNullable<(typeof ACTIONS)[number]["data"]>;
export type SceneObject = NonNullable<(typeof OBJECTS)[number]["data"]>;
export type TriggerType = (typeof TRIGGERS)[number]["type"];
export type ActorAspects = AspectTypes<typeof ASPECTS, "actor">;
export type ActionAspects = AspectTypes<typeof ASPECTS, "action">;
export type LiveAspects = AspectTypes<typeof ASPECTS, "live">;
export type SnapshotAspects = AspectTypes<typeof ASPECTS, "snapshot">;

/** Frozen, so that checkpoints share a feature and do not copy it. */
function byType<Table>(list: readonly { type: string }[]): Table {
  return Object.fromEntries(list.map((feature) => [feature.type, Object.freeze(feature)])) as Table;
}

const tables: FeatureTables = {
  actions: byType(ACTIONS),
  objects: byType(OBJECTS),
  triggers: byType(TRIGGERS),
  aspects: ASPECTS,
};

export const FEATURES: Features = {
  ...tables,
  fields: sceneFields(tables),
  world: lazy(() => import("../world/create-world.ts")),
  physics: lazy(() => import("../world/physics/physics.ts")),
  script: lazy(() => import("./script/runner.ts")),
  staging: lazy(() => import("./staging/staging.ts")),
  moves: lazy(() => import("./moves/index.ts")),
};
