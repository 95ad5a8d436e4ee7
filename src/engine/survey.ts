// Plays a scene through unseen, to learn how long it is, what happens when, and how much room it takes.

import { posterTick } from "../animation/clip.ts";
import type { Features } from "../features/types.ts";
import type { Scene } from "../format/scene.ts";
import { type Box, emptyBox, joinBox } from "../math/box.ts";
import { findMove } from "./actor.ts";
import { lastTick } from "./ending.ts";
import type { RunEvent } from "./events.ts";
import type { Cast } from "./figures.ts";
import type { TimedInput } from "./history.ts";
import { FURTHEST_SEEK, Run } from "./run.ts";
import { isBlocking, isOver, mainScript } from "./scripts.ts";
import type { Work } from "./slices.ts";
import { isFollowed } from "./stage.ts";

/** More marks than this would not be told apart on a timeline. */
const MOST_MARKS = 400;
/** How long after it opens a bubble is fully shown. */
const BUBBLE_TICKS = 20;

export interface TimelineMark {
  tick: number;
  kind: "speech" | "rule";
  /** What is said, or the rule's id. */
  label: string;
}

export interface Survey {
  ticks: number;
  marks: TimelineMark[];
  /** Around everywhere that an actor goes. */
  extent: Box;
  /** The tick at which each step of the script starts, by its index. */
  stepStarts: number[];
  /** Where stepping through the script holds: at the last tick of each step or group, with its bubble still shown. */
  stops: number[];
  /** The best moment for a still: the first speech, else the first gesture, else the middle. */
  posterTick: number;
}

/** All that a run depends on. A `Run` is one. */
export interface Recording {
  features: Features;
  scene: Scene;
  cast: Cast;
  /** The clicks, signals and throws to replay. */
  inputs?: readonly TimedInput[];
}

/** A run that only goes forward. */
export function replay({ features, scene, cast, inputs }: Recording): Run {
  return new Run(features, scene, cast, { history: false, inputs });
}

/** It looks no further than the tick `furthest`. */
export function* surveyScene(recording: Recording, furthest: number = FURTHEST_SEEK): Work<Survey> {
  const run = replay(recording);
  yield;
  const marks: TimelineMark[] = [];
  const stepStarts: number[] = [];
  const stops: number[] = [];
  let stepStart = 0;
  const extent = emptyBox();
  const lastInput = run.inputs.at(-1)?.tick ?? -1;
  const loop = run.state.actors.find(({ source }) => source.gesture)?.source.gesture;
  let speechTick: number | undefined;
  let gestureTick: number | undefined;

  const hear = ({ kind, detail }: RunEvent): void => {
    const { tick } = detail;
    if (kind === "step_started") stepStarts[detail.index] = stepStart = tick;
    const action = kind === "action_started" ? detail.action : null;
    const feature = action && run.features.actions[action.type];
    const line = feature?.speech?.(action!);
    if (feature?.posterTick) gestureTick ??= tick + feature.posterTick(action!, run);
    if (line) speechTick ??= tick + BUBBLE_TICKS;
    if (marks.length >= MOST_MARKS) return;
    if (line) marks.push({ tick, kind: "speech", label: line.text });
    if (kind === "rule_fired") marks.push({ tick, kind: "rule", label: detail.rule });
  };

  let isStalled = false;
  while (
    run.tick < furthest && (run.tick <= lastInput || !(run.ended || (isStalled = run.waitsForReader)))
  ) {
    yield* run.seek(run.tick + 1, hear);
    const script = mainScript(run.state);
    const group = script?.open.filter((step) => isBlocking(script, step)) ?? [];
    if (group.length && group.every(isOver)) stops.push(Math.max(stepStart + 1, run.tick - 1));
    const bottom = run.world?.bottom ?? Infinity;
    for (const actor of run.state.actors) {
      if (actor.box.top <= bottom && isFollowed(actor)) joinBox(extent, actor.box);
    }
  }
  if (loop) gestureTick = posterTick(loop, findMove(run, loop));
  const ticks = isStalled ? Math.max(run.tick, lastTick(run)) : run.tick;
  return {
    ticks,
    marks,
    extent,
    stepStarts,
    stops,
    posterTick: Math.min(ticks, speechTick ?? gestureTick ?? run.tick >> 1),
  };
}
