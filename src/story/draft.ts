// A story that has been read and not yet staged: who and what is in it, and what happens, but not where.

import type { Facing } from "../format/action.ts";
import type { CharacterName } from "../format/characters.ts";
import { MAX_CAST, MAX_LABEL, MAX_OBJECTS, MAX_SPEECH, MAX_STORY_STEPS } from "../format/limits.ts";
import type { Mood } from "../format/mood.ts";
import type { Step } from "../format/scene.ts";
import { fault, limited, type Span, Warnings } from "./source.ts";

/** A member of the cast, or a thing. */
export interface Role {
  id: string;
  /** Where it is first named. */
  at: Span;
  isCast: boolean;
  label?: string;
  color?: string;
  /** For a figure. */
  character?: CharacterName;
  figure?: string;
  mood?: Mood;
  /** A role with either of these is a prop. */
  kind?: string;
  src?: string;
  /** It is kicked or jumped on. */
  isSolid?: boolean;
  isKicked?: boolean;
  /** Who has it before it is first handled. */
  owner?: string;
}

export interface Cue {
  step: Step;
  at: Span;
  /** The step's `x` is to be a place on this side. */
  side?: Facing;
  /** A jump is to end on top of its target, or off what its actor stands on. */
  landing?: "on" | "off";
}

export function isProp({ kind, src }: Role): boolean {
  return !!(kind ?? src);
}

export class Draft {
  title?: string;
  /** Whether the order of the cast is the author's, and not only that in which they appear. */
  isOrdered = false;
  readonly roles = new Map<string, Role>();
  readonly cast: Role[] = [];
  readonly cues: Cue[] = [];
  readonly warnings = new Warnings();
  /** The last number that was put after each id. */
  readonly #counts = new Map<string, number>();

  /** A role whose id is taken gets a number after it. */
  addRole(role: Role): Role {
    const { id, at, isCast, label = "" } = role;
    if (isCast) checkCastSize(this.cast.length + 1, at);
    if (this.roles.size >= MAX_OBJECTS) throw fault(`more than the limit of ${MAX_OBJECTS} objects`, at);
    limited(label, MAX_LABEL, at);
    if (this.roles.has(id)) {
      let count = (this.#counts.get(id) ?? 1) + 1;
      while (this.roles.has(`${id} ${count}`)) count++;
      this.#counts.set(id, count);
      role.id = `${id} ${count}`;
    }
    this.roles.set(role.id, role);
    if (isCast) this.cast.push(role);
    return role;
  }

  addCue(step: Step, at: Span, side?: Facing, landing?: Cue["landing"]): void {
    checkStepCount(this.cues.length + 1, at);
    if ("text" in step) limited(step.text ?? "", MAX_SPEECH, at);
    this.cues.push({ step, at, side, landing });
  }
}

export function checkStepCount(count: number, at: Span): void {
  if (count > MAX_STORY_STEPS) throw fault(`more than the limit of ${MAX_STORY_STEPS} steps`, at);
}

export function checkCastSize(count: number, at: Span): void {
  if (count > MAX_CAST) throw fault(`more than the limit of ${MAX_CAST} in the cast`, at);
}
