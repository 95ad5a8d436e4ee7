// What moves a lone rig: a Solo at first, and a RigQueue once it has been given actions. Types only.

import type { Drive } from "../../src/animation/activity.ts";
import type { Clip } from "../../src/animation/clip.ts";
import type { Motion } from "../../src/animation/motion.ts";
import type { ActorSnapshot } from "../../src/engine/snapshot.ts";
import type { Facing, Pose } from "../../src/format/action.ts";
import type { Mood } from "../../src/format/mood.ts";
import type { Move } from "../../src/format/move.ts";
import type { Box } from "../../src/math/box.ts";
import type { Speaker } from "../../src/render/bubble-layout.ts";
import type { Palette, Pen } from "../../src/render/pen.ts";
import type { Body } from "../../src/rig/body.ts";
import type { MountedFigure } from "../../src/rig/mounted-figure.ts";

export interface RigMove {
  name: string;
  data: Move;
  clip: Clip;
}

/** What the element's properties ask for, checked. */
export interface RigSettings {
  figure: MountedFigure;
  facing?: Facing;
  gesture?: string;
  /** What `gesture` names, if that is one of the page's moves. */
  move?: RigMove;
  mood?: Mood;
  pose?: Pose;
  say?: string;
}

export interface PerformingActor extends Drive {
  motion: Motion;
  /** The body a tick ago. */
  previous: Body;
  speech: Speaker["speech"];
  speechProgress?: number;
}

export interface Performer {
  readonly actor: PerformingActor;
  /** Whether actions are under way or still to come. */
  readonly busy: boolean;
  /** Whether only the reader or the page can move those on. */
  readonly waiting?: boolean;
  /** Units of sky that the coming actions need. */
  readonly headroom: number;
  /** The first thing that the coming actions say, for a still. */
  readonly nextLine?: Speaker["speech"];
  /** Around what it holds. */
  readonly heldBox?: Box;
  /** Draws what it holds, or has put down. */
  drawProps?(pen: Pen, palette: Palette, alpha: number): void;
  configure(settings: RigSettings): void;
  snapshot(): ActorSnapshot;
  /** Plays one tick. False holds the clock. */
  step(): boolean | void;
}
