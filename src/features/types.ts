// What each kind of feature tells the readers, the engine, the camera and the director. Types only.

import type { Behaviour, SceneContext, TickContext, World } from "../engine/context.ts";
import type { Picture } from "../engine/figures.ts";
import type { Form, Placement, Spot } from "../engine/placement.ts";
import type { ScriptRunner } from "../engine/scripts.ts";
import type { ActorState, LiveActor, LiveObject, Task } from "../engine/state.ts";
import type { Action, ActionBase, Aimed, SpeechVariant } from "../format/action.ts";
import type { Field, Fields } from "../format/field.ts";
import type { Reading } from "../format/reading.ts";
import type {
  Actor,
  ObjectBase,
  PlacedObject,
  SceneObject,
  TriggerParams,
  TriggerType,
} from "../format/scene.ts";
import type { SceneFields } from "../format/scene-fields.ts";
import type { Lazy } from "../lazy.ts";
import type { Box } from "../math/box.ts";
import type { Vec } from "../math/vec.ts";
import type { Palette, Pen } from "../render/pen.ts";
import type { Physics } from "../world/physics/physics.ts";
import type { Material } from "../world/solids.ts";
import type { ActionPart, ObjectPart, TriggerWords } from "./director-types.ts";
import type { ActorAspects } from "./index.ts";
import type * as Staging from "./staging/staging.ts";

export type { Sheet } from "./staging/draw-sheet.ts";

/** A field for each key of the data, so that the table and the type cannot drift apart. */
type FieldsOf<Data, Common> = { readonly [Key in Exclude<keyof Data, Common>]-?: Field };

/** A part of the body that an action takes. Without the legs, the rest of the body relaxes. */
export type Channel = "legs" | "arms" | "head" | "voice";

export interface ActionFeature<Data extends ActionBase = Action, State = unknown> {
  type: Data["type"];
  /** Never set: it carries the type into the `Action` union. */
  data?: Data;
  fields: FieldsOf<Data, keyof ActionBase>;
  channels(action: Data): readonly Channel[];
  /** A lazy one loads with the first scene that has the action. */
  behaviour: Behaviour<Data, State> | Lazy<{ behaviour: Behaviour<Data, State> }>;
  /** Whether it runs beside the actor's other actions, and so holds none of them up. */
  isConcurrent?(action: Data, isReactive: boolean): boolean;
  /** Who does it, if not an actor. The behaviour of such an action must not use the actor that it is passed. */
  doer?: "stage" | "either";
  needs?: "world" | "physics";
  /** Where it takes the actor. */
  destination?(action: Data): Aimed;
  /** The same action to another spot, for a script that finds the first one taken. */
  redirect?(action: Data, spot: { x: number; y?: number }): Data;
  /** It moves the feet along the ground. Under any other action, the actor skids to a stop. */
  walks?: boolean;
  /** It takes the actor from or to a place outside the picture, where the camera does not follow. */
  wings?: "from" | "to";
  /** It has something to do where it walks to, and so always stops there. */
  isErrand?: boolean;
  /** Whether a seated actor stays seated for it, though it takes the legs. */
  playsSeated?(action: Data): boolean;
  /** For an action that leaves the ground: how high it goes and at what level it lands, where it says. */
  leap?(action: Data): { height?: number; y?: number };
  /** A state of the body that is the action's own doing, and so does not interrupt it. */
  lastsThrough?: ActorState;
  /** What it says in a bubble. */
  speech?(action: Data): { text: string; variant?: SpeechVariant; to?: string };
  /** Its line in a script's transcript, in English, with `{key}` for its fields. Absent: it has none. */
  transcript?(action: Data): string | undefined;
  /** Ticks from its start to its best still picture. */
  posterTick?(action: Data, context: SceneContext): number;
  /** What it does in a rule that has no actor to give it to. Absent: nothing. */
  withoutActor?(context: TickContext, action: Data, source?: LiveObject): void;
  director: Lazy<{ part: ActionPart<Data> }>;
}

export interface Traits {
  /** It has a body and a queue of actions. */
  acts?: boolean;
  /** It can change its place during a run, unless it is `frozen`. */
  movable?: boolean;
  /** It can be stood on and bumped into. */
  solid?: boolean;
  /** Readers see it, and the camera keeps it in view. */
  visible?: boolean;
  castsShadow?: boolean;
  /** People walk past it, so it is drawn behind them. */
  backdrop?: boolean;
  /** Rules hear of what comes into it. */
  sensor?: boolean;
}

export interface ObjectFeature<Data extends ObjectBase = SceneObject> {
  type: Data["type"];
  /** Never set: it carries the type into the `SceneObject` union. */
  data?: Data;
  tag: string;
  fields:
    & FieldsOf<Data, keyof ObjectBase | keyof ActorAspects | "actions">
    & Partial<FieldsOf<Pick<ObjectBase, "label" | "visible">, never>>;
  traits: Traits;
  /** `features.staging` draws it, in the picture's pixels. */
  isStaged?: boolean;
  /** Checks and tidies what the table of fields cannot. `x` and `y` are still absent if the file has none. */
  normalize?(object: Data, path: string, reading: Reading): void;
  /** Refuses a scene for what its objects of this type come to together. */
  checkAll?(objects: readonly SceneObject[]): void;
  /** Where the feet of someone who comes from `from` should stop. */
  approach(object: Vec & { box: Box }, from: Vec): { x: number; y?: number };
  director: Lazy<{ part: ObjectPart<Data> }>;
}

/** An object that has a shape, and is no actor. */
export interface PlacedFeature<Data extends ObjectBase = PlacedObject> extends ObjectFeature<Data> {
  form(object: Data): Form;
  /** The feature for an object whose traits are not those of its type. */
  variant?(object: Data): PlacedFeature<Data> | undefined;
  /** What must be loaded to draw it. */
  code?(object: Data): Lazy<unknown> | undefined;
  /** Goes with the `solid` trait. `outline` is scaled, and not turned. */
  material?(object: Data, outline: Vec[]): Material;
  /** Goes with the `visible` trait. What is outside `view` may be left out. */
  draw?(
    pen: Pen,
    object: Data,
    placement: Placement,
    spot: Spot,
    palette: Palette,
    picture?: Picture,
    view?: Box,
  ): void;
}

export interface Watcher {
  /** Runs at the end of each tick, and raises what it sees. */
  step(): void;
  /** Whether it is counting down to something, which keeps the scene from ending. */
  isPending?(): boolean;
}

export interface TriggerFeature<Type extends string = TriggerType> {
  type: Type;
  /** The trait of the objects that can stand in each place. Absent: it has no such place. */
  source?: keyof Traits | "any";
  target?: keyof Traits | "any";
  /** Besides `once`. */
  params?(tables: FeatureTables): Fields;
  /** The one detail that a rule with these params waits for, a finished action's being its type. Default: any. */
  awaits?(params: TriggerParams): string | number | undefined;
  /** A rule matches its two objects either way round. */
  isSymmetric?: boolean;
  /** The run reports it by an event of its own, and not as `trigger`. */
  hasOwnEvent?: boolean;
  /** Called for each scene that a run takes on. What must survive a seek goes in `state.memory`. */
  watch?(context: TickContext): Watcher;
  words: TriggerWords;
}

/** What an aspect adds to an actor in a scene, to every action, to the live actor and to its snapshot. */
interface AspectShape {
  actor?: unknown;
  action?: unknown;
  live: unknown;
  snapshot?: unknown;
}

/** Something that an actor has besides its body. */
export interface Aspect<Shape extends AspectShape = AspectShape> {
  /** Never set: it carries the types. */
  data?: Shape;
  actorFields?: FieldsOf<Shape["actor"], never>;
  actionFields?: FieldsOf<Shape["action"], never>;
  create(source: Actor): Shape["live"];
  /** An action of any type starts. One that resumes after an interruption does not start again. */
  begin?(actor: LiveActor, action: Action): void;
  /** Works out what follows from the actor's tasks and source, whenever those may have changed. */
  refresh?(actor: LiveActor): void;
  /** Runs once a tick, after the body has moved. */
  step?(actor: LiveActor, context: TickContext): void;
  /** Checks and tidies the actors' fields against the scene's other objects, which it may add to. */
  normalize?(objects: SceneObject[], reading: Reading): void;
  /** What must be loaded for an actor. */
  code?(source: Actor): Lazy<unknown> | undefined;
  /** Follows the scene as it starts and as it is edited. It runs before every tick too, as its code may load late. */
  sync?(context: TickContext): void;
  /** Whether a task can begin now. If not, it gets the actor ready. */
  admits?(actor: LiveActor, task: Task): boolean;
  snapshot?(actor: LiveActor): Shape["snapshot"];
  /** What the run's hash takes in. */
  digest?(actor: LiveActor): string;
}

/** One part of the shapes of a list of aspects, joined. */
export type AspectTypes<List, Part extends keyof AspectShape> = List extends
  readonly [{ data?: infer Shape }, ...infer Rest]
  ? (Shape extends Record<Part, infer Own> ? Own : unknown) & AspectTypes<Rest, Part>
  : unknown;

export interface FeatureTables {
  actions: Record<Action["type"], ActionFeature>;
  objects: Record<Actor["type"], ObjectFeature> & Record<PlacedObject["type"], PlacedFeature>;
  triggers: Record<TriggerType, TriggerFeature>;
  aspects: readonly Aspect[];
}

/** What a reader and a run are given. */
export interface Features extends FeatureTables {
  fields: SceneFields;
  /** Terrain, routes, jumps and falls. */
  world: Lazy<{ createWorld(context: TickContext): World }>;
  physics: Lazy<{ Physics: new () => Physics }>;
  script: Lazy<{ runner: ScriptRunner }>;
  /** Labels, captions, messages and the camera of a script. */
  staging: Lazy<typeof Staging>;
  /** Reads and plays users' moves. */
  moves: Lazy<typeof import("./moves/index.ts")>;
}
