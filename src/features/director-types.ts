// What a feature tells the director. Types only. Words are in English, and the panels localize them.
// Icons are SVG paths on a 24 × 24 grid.

import type { Run } from "../engine/run.ts";
import type { Action, ActionBase } from "../format/action.ts";
import type { ObjectBase, SceneObject, TriggerParams } from "../format/scene.ts";
import type { Vec } from "../math/vec.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import type { Path } from "../world/routes.ts";

export type Localize = (english: string, values?: Record<string, string | number>) => string;

/** Where an actor will be at some point of its queue. */
export interface Stance {
  feet: Vec;
  facing: number;
  /** Whose it is. One of the stage's own actions starts out about that object. */
  id?: string;
}

export interface ActionPart<Data extends ActionBase = Action> {
  icon: string;
  /** As an order, for a queue. */
  label: string;
  /** After a name, for a rule. */
  verb: string;
  /** The fields of a new one, with which it does something visible. */
  create?(stance: Stance, localize: Localize): Partial<Data>;
  /** In place of `label`. */
  title?(action: Data): string | undefined;
  /** What follows the verb. Default: what it is aimed at. */
  detail?(action: Data, localize: Localize, choiceLabel: (word: string) => string): string | undefined;
  /** For the keys that the director's own table does not name, or names otherwise. */
  fieldLabels?: { [Key in keyof Data]?: string };
  /** What stands in for a `target`. Default: a place on the ground. With "object", nothing does. */
  aim?: "point" | "direction" | "object";
  /** What leaving `target` open means, where that is something other than the actor and no place can stand in. */
  noTarget?: string;
  /** It is made with the pose tool. */
  isPose?: boolean;
  /** The name of the gesture or move that it plays. */
  gestureOf?(action: Data): string;
  /** The way that the feet take, for an action with a destination. */
  path?(run: Run, from: Vec, action: Data, figure: MountedFigure): Path;
  /** Which way it leaves the actor facing. */
  facing?(run: Run, stance: Stance, action: Data): number;
  /** Whether it leaves the actor lying, if it decides that. */
  leavesLying?: boolean;
}

export interface PaletteItem<Data> {
  label: string;
  icon: string;
  /** At the origin. Its id is what new ones are named after. */
  object: Data;
}

export interface ObjectPart<Data extends ObjectBase = SceneObject> {
  /** The tool that places it. */
  tool: { label: string; icon: string; key: string; hint?: string };
  /** What the tool offers. */
  palette: Record<string, PaletteItem<Data>>;
  describe(object: Data): { label: string; icon: string };
  /** The name in `palette` of an object's `kind`, for a type that has kinds. */
  kindOf?(object: Data): string;
  /** For the keys that the inspector shows, in order. `more` are folded away. */
  fieldLabels?: { [Key in keyof Data]?: string };
  moreLabels?: { [Key in keyof Data]?: string };
  /** The director's colour for an object that readers do not see. */
  tint?: string;
}

export interface TriggerWords {
  verb: string;
  /** Its own param, and the value that a new rule starts with. */
  params?: TriggerParams;
  /** The builder offers no source, though a file may give one. */
  hidesSource?: boolean;
  /** What an absent target is called. */
  anyTarget?: string;
  /** In place of `verb`, for the params that a rule has. */
  phrase?(
    params: TriggerParams,
    localize: Localize,
    labelOf: (type: Action["type"]) => string,
  ): string | undefined;
}
