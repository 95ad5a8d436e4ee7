// What behaviours, watchers and the world see of a run, and what the run sees of them. Types only.

import type { GroundAt } from "../animation/activity.ts";
import type { Features, Sheet } from "../features/types.ts";
import type { Action, Json, Walk } from "../format/action.ts";
import type { Scene, TriggerType } from "../format/scene.ts";
import type { Box } from "../math/box.ts";
import type { ActionResult, RunEvent } from "./events.ts";
import type { editLive } from "./live-edit.ts";
import type { RuleBook, TriggerEvent } from "./rule-book.ts";
import type { Work } from "./slices.ts";
import type { Subject } from "./stage.ts";
import type { Input, LiveActor, LiveObject, RunState, Task } from "./state.ts";
import type { Waits } from "./waits.ts";
import type { WorkBudget } from "./work-budget.ts";

/** The host page, in stage units. A run that consults it is exempt from determinism. */
export interface HostPage {
  /** The box of the element that a selector names, or null while there is none. */
  locate(selector: string): Box | null;
  /** Where an actor who is sent to it stands, if that may be elsewhere than on top. */
  standingPlace?(selector: string): Box | null;
  /** Whether one that cannot be located is there, but out of sight. */
  isHidden?(selector: string): boolean;
  /** Only an overlay has one. Any other page leaves the run as it is on the command line. */
  readonly policy?: Policy;
}

/** How a run behaves where the scene does not say. */
export interface Policy {
  /** Whoever is knocked down gets up without being asked. */
  readonly getsUp: boolean;
  /** No jump or planned drop is too long to land. */
  readonly landsSafely: boolean;
  /** Walkers climb any height, and leap where there is no other way. */
  readonly reachesAnywhere: boolean;
  /** In place of the world's. */
  readonly walk?: Behaviour<Walk>;
  /** The scene to play for an authored one. `isFresh` is true as a run starts over. */
  extend?(scene: Scene, isFresh: boolean): Scene;
  /** Comes with `extend`, to bring a run under way into line with it. Other runs need not load it. */
  readonly follow?: typeof editLive;
}

/** What behaviours and the world may see and do during a tick. */
export interface TickContext {
  readonly features: Features;
  readonly scene: Scene;
  readonly book: RuleBook;
  /** Replaced by a seek, so never kept. */
  readonly state: RunState;
  readonly page: HostPage | null;
  readonly policy: Policy;
  readonly world: World | null;
  /** Whether this tick needs the physics library, which is then loaded. */
  readonly hasPhysics: boolean;
  readonly budget: WorkBudget;
  readonly waits: Waits;
  readonly report: (event: RunEvent) => void;
  /** Offers a trigger to the rules. Raise `collided` once for a pair: rules match it either way round. */
  readonly raise: (
    type: TriggerType,
    source?: LiveObject,
    target?: LiveObject,
    detail?: TriggerEvent["detail"],
  ) => void;
  /** Tells the rules, the host page and every action that waits for it. */
  signal(signal: { name: string; detail?: Json }, source?: LiveObject): void;
}

/** Enough to find what an action is aimed at. */
export type Surroundings = Pick<TickContext, "state" | "page">;

/** Enough to find a scene's moves. A `Run` is one. */
export type SceneContext = Pick<TickContext, "features" | "scene">;

/** How one type of action runs. */
export interface Behaviour<Kind = Action, State = unknown> {
  /** Whether the body is ready for it. Default: whatever the world admits. */
  canBegin?(context: TickContext, actor: LiveActor, task: Task<State>): boolean;
  /** Starts the action, or resumes it after an interruption. A result ends it at once. */
  begin(context: TickContext, actor: LiveActor, action: Kind, task: Task<State>): ActionResult | void;
  /** What the camera of a script shows of it, the most important first. Default: its actor, and what it names. */
  subjects?(state: RunState, action: Kind, task: Task<State>): Subject[] | undefined;
  /** Draws what it adds to the picture while it runs. */
  draw?(sheet: Sheet, action: Kind, task: Task<State>): void;
  /** Runs one tick. A result ends the action. */
  step(context: TickContext, actor: LiveActor, action: Kind, task: Task<State>): ActionResult | void;
  /** Undoes what would outlast the action, however it ended. */
  end?(actor: LiveActor, task: Task<State>): void;
}

/** Terrain, falls and physics. Only a scene that needs them has one. */
export interface World {
  /** A walk that finds its way over terrain. */
  readonly walk: Behaviour<Walk>;
  readonly groundAt: GroundAt;
  /** What is below this has fallen out of a scene that has no ground. */
  readonly bottom: number;
  /** In the physics: one for each prop and piece of terrain, and ten for a ragdoll. */
  readonly bodyCount: number;
  /** Whether an actor's body can begin this action now. A lying actor is made to get up for it. */
  admits(actor: LiveActor, task: Task): boolean;
  /** Takes `grab`, `drag` and `release`. */
  handle(input: Input): void;
  /** Runs after the actions and before the animation: falling, landing, getting up, and one tick of physics. */
  step(): Work;
  /** Slows an actor by one tick, short of any wall or edge. */
  skid(actor: LiveActor): void;
  /** Whether the world writes this actor's body itself, in place of the animation. */
  poses(actor: LiveActor): boolean;
  /** Whether nothing falls, rolls or is held. */
  isAtRest(): boolean;
  /** Follows a live edit, or a prop that is taken or let go. The state already holds the new objects; unchanged ones are the same objects. */
  sync(): void;
  /** Records all that is not in RunState, for a checkpoint that may be restored many times. */
  save(): Work<SavedWorld>;
  /** Goes back to a record. The context already has the state that was saved with it. */
  restore(saved: SavedWorld): void;
}

export interface SavedWorld {
  /** Roughly the memory that the record holds, which bounds how many are kept. */
  readonly bytes: number;
}
