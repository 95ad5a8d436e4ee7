// The seam between the flat-ground core and the physical world, which loads only for scenes that need it.
// The core may import from world/ only through this file's types and one dynamic import.

import type { GroundAt } from "../animation/activity.ts";
import type { Action, Json } from "../format/action.ts";
import type { Scene, TriggerType } from "../format/scene.ts";
import type { Box } from "../math/box.ts";
import type { ActionResult, RunEvent } from "./events.ts";
import type { editLive } from "./live-edit.ts";
import type { TriggerEvent } from "./rule-book.ts";
import type { Input, LiveActor, LiveObject, RunState, Task } from "./state.ts";

/** The host page, in stage units. A run that consults it is exempt from determinism. */
export interface HostPage {
  /** The box of the element that a selector names, or null while there is none. */
  locate(selector: string): Box | null;
  /** An overlay's: the scene with the page's platforms in it. `isFresh` is true as a run starts over. */
  furnish?(scene: Scene, isFresh: boolean): Scene;
  /** Comes with `furnish`, for a run under way that gains or loses the platforms. Other runs need not load it. */
  readonly follow?: typeof editLive;
  /** These replace the world's. */
  readonly behaviours?: Behaviours;
}

/** What behaviours and the world may see and do during a tick. */
export interface TickContext {
  readonly scene: Scene;
  /** Replaced by a seek, so never kept. */
  readonly state: RunState;
  readonly page: HostPage | null;
  readonly world: World | null;
  /** Whether this tick needs the physics library, which is then loaded. */
  readonly hasPhysics: boolean;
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

/** How one type of action runs. */
export interface Behaviour<Kind extends Action = Action> {
  /** Starts the action, or resumes it after an interruption. A result ends it at once. */
  begin(context: TickContext, actor: LiveActor, action: Kind, task: Task): ActionResult | void;
  /** Runs one tick. A result ends the action. */
  step(context: TickContext, actor: LiveActor, action: Kind, task: Task): ActionResult | void;
}

export type Behaviours = { [Type in Action["type"]]?: Behaviour<Extract<Action, { type: Type }>> };

export interface World {
  /** `jump`, `ragdoll` and `recover`, and a `walk_to` that replaces the flat one. */
  readonly behaviours: Behaviours;
  readonly groundAt: GroundAt;
  /** What is below this has fallen out of a scene that has no ground. */
  readonly bottom: number;
  /** Whether an actor's body can begin this action now. A lying actor is made to get up for it. */
  admits(actor: LiveActor, action: Action): boolean;
  /** Takes `grab`, `drag` and `release`. */
  handle(input: Input): void;
  /** Runs after the actions and before the animation: falling, landing, getting up, and one tick of physics. */
  step(): void;
  /** Whether the world writes this actor's body itself, in place of the animation. */
  poses(actor: LiveActor): boolean;
  /** Whether nothing falls, rolls or is held. */
  isAtRest(): boolean;
  /** Follows a live edit. The state already holds the new objects; unchanged ones are the same objects. */
  sync(): void;
  /** Records all that is not in RunState, for a checkpoint that may be restored many times. */
  save(): SavedWorld;
  /** Goes back to a record. The context already has the state that was saved with it. */
  restore(saved: SavedWorld): void;
}

export interface SavedWorld {
  /** Roughly the memory that the record holds, which bounds how many are kept. */
  readonly bytes: number;
}
