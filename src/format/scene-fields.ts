// Every key of a scene, by object, action and trigger type. The reader, the markup, the director's
// forms and the JSON Schema all work from these tables.

import { GESTURE_NAMES } from "../animation/gestures.ts";
import { type Action, GAITS, MARK_VARIANTS, POSE_HANDLES, SPEECH_VARIANTS } from "./action.ts";
import {
  AMOUNT,
  BOOLEAN,
  choice,
  COLOR,
  type Field,
  type Fields,
  NAME,
  needed,
  NUMBER,
  POINT,
  POSITIVE,
  type Quota,
  required,
} from "./field.ts";
import { MAX_ACTIONS, MAX_OBJECTS, MAX_RULES, MAX_SECONDS, MAX_SPEECH } from "./limits.ts";
import type { SceneObject, TriggerType } from "./scene.ts";

const SPEECH: Field = { kind: "text", maxLength: MAX_SPEECH };
const FACING = choice(["left", "right"]);
const TARGET: Field = { kind: "reference" };

const LASTING: Fields = { seconds: AMOUNT, until: choice(["click", "signal"]), on: NAME };
const ON_PAGE: Fields = { selector: NAME, scroll: BOOLEAN };
const AIMED: Fields = { x: NUMBER, y: NUMBER, target: TARGET, ...ON_PAGE };
const MUST_AIM: Fields = { ...AIMED, x: needed(NUMBER), target: needed(TARGET), selector: needed(NAME) };

export const POSE_FIELDS: Fields = Object.fromEntries(POSE_HANDLES.map((handle) => [handle, POINT]));

/** Besides these, any action may have `at`, and a rule's may have `actor`. */
export const ACTION_FIELDS: Readonly<Record<Action["type"], Fields>> = {
  walk_to: { ...MUST_AIM, gait: choice(GAITS), speed: POSITIVE },
  jump: { ...AIMED, height: AMOUNT },
  speak: {
    text: required(SPEECH),
    variant: choice(SPEECH_VARIANTS),
    overlap: BOOLEAN,
    ...LASTING,
    ...ON_PAGE,
  },
  gesture: { name: required(choice(GESTURE_NAMES)), seconds: AMOUNT },
  pose: { ...POSE_FIELDS, seconds: AMOUNT },
  point_at: { ...MUST_AIM, y: needed(NUMBER), ...LASTING },
  annotate: { ...ON_PAGE, selector: required(NAME), variant: choice(MARK_VARIANTS), color: COLOR },
  face: { direction: needed(FACING), target: needed(TARGET) },
  wait: { ...LASTING, seconds: needed(AMOUNT), until: needed(LASTING.until), ...ON_PAGE },
  ragdoll: { vx: NUMBER, vy: NUMBER },
  recover: {},
  signal: { name: required(NAME), detail: { kind: "json" } },
};

const ACTION_QUOTA: Quota = { most: MAX_ACTIONS, noun: "actions" };

function actionList(common: Fields): Field {
  const item: Field = { kind: "typed", types: ACTION_FIELDS, common: { at: AMOUNT, ...common } };
  return { kind: "list", item, quota: ACTION_QUOTA };
}

export const ACTION_LIST = actionList({});

const PLACED: Fields = { width: AMOUNT, height: AMOUNT, rotation: NUMBER, scale: { kind: "scale" } };

/** Besides these, every object has `id`, `x` and `y`. */
export const OBJECT_FIELDS: Readonly<Record<SceneObject["type"], Fields>> = {
  actor: {
    figure: NAME,
    color: COLOR,
    facing: FACING,
    gesture: choice([...GESTURE_NAMES, ...GAITS]),
    say: SPEECH,
    actions: ACTION_LIST,
  },
  prop: {
    kind: NAME,
    ...PLACED,
    color: COLOR,
    text: SPEECH,
    mass: POSITIVE,
    friction: AMOUNT,
    bounce: AMOUNT,
    frozen: BOOLEAN,
  },
  terrain: { ...PLACED, color: COLOR, points: { kind: "points", fewest: 3 }, one_way: BOOLEAN },
  area: { ...PLACED, selector: NAME },
};

const OBJECT_COMMON_FIELDS: Fields = { id: NAME, x: NUMBER, y: NUMBER };

/** `source` and `target` list the types of object that make sense there: undefined for all, [] for none. */
function trigger(source: string[] | undefined, target: string[] | undefined, params?: Fields): Fields {
  return {
    source: { kind: "reference", types: source, wildcard: true },
    target: { kind: "reference", types: target, wildcard: true },
    params: { kind: "record", fields: { once: BOOLEAN, ...params }, needed: params?.seconds?.needed },
  };
}

const MOVERS = ["actor", "prop"];
const AFTER_SECONDS: Fields = { seconds: needed(AMOUNT) };
const ON_FINISHED = trigger(["actor"], [], {
  action: { kind: "choice", choices: Object.keys(ACTION_FIELDS), strict: true },
});

const TRIGGER_FIELDS: Readonly<Record<TriggerType, Fields>> = {
  entered_area: trigger(MOVERS, ["area"]),
  exited_area: trigger(MOVERS, ["area"]),
  stay_in_area: trigger(MOVERS, ["area"], AFTER_SECONDS),
  collided: trigger(undefined, undefined),
  action_finished: ON_FINISHED,
  queue_finished: ON_FINISHED,
  clicked: trigger(undefined, []),
  timer: trigger([], [], AFTER_SECONDS),
  signal: trigger(undefined, [], { signal: NAME }),
};

const RULE_FIELDS: Fields = {
  id: NAME,
  trigger: { kind: "typed", types: TRIGGER_FIELDS, required: true },
  actions: actionList({ actor: { kind: "reference", types: ["actor"] } }),
};

export const SCENE_FIELDS: Fields = {
  $schema: NAME,
  format: NAME,
  version: NUMBER,
  title: { kind: "text" },
  ground: BOOLEAN,
  view: { kind: "view" },
  duration: { kind: "number", min: 0, max: MAX_SECONDS },
  figures: { kind: "nested" },
  objects: {
    kind: "list",
    item: { kind: "typed", types: OBJECT_FIELDS, common: OBJECT_COMMON_FIELDS },
    quota: { most: MAX_OBJECTS, noun: "objects" },
  },
  rules: {
    kind: "list",
    item: { kind: "record", fields: RULE_FIELDS },
    quota: { most: MAX_RULES, noun: "rules" },
  },
};
