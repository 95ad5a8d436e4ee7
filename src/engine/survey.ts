// Plays a scene through unseen, to learn how long it is, what happens when, and how much room it takes.

import type { Scene } from "../format/scene.ts";
import { type Box, emptyBox, joinBox } from "../math/box.ts";
import { lastTick } from "./ending.ts";
import type { RunEvent } from "./events.ts";
import type { Cast } from "./figures.ts";
import type { TimedInput } from "./history.ts";
import { FURTHEST_SEEK, Run } from "./run.ts";
import type { Work } from "./slices.ts";
import { acting } from "./world-loader.ts";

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
  /** The moment that says most as a still: the first speech, else the first gesture, else the middle. */
  posterTick: number;
}

export function* surveyScene(scene: Scene, cast: Cast, inputs: readonly TimedInput[] = []): Work<Survey> {
  const run = new Run(scene, cast, { history: false, inputs });
  const marks: TimelineMark[] = [];
  const extent = emptyBox();
  const lastInput = inputs.at(-1)?.tick ?? -1;
  const loop = run.state.actors.find(({ source }) => source.gesture)?.source.gesture;
  let speechTick: number | undefined;
  let gestureTick: number | undefined;

  const hear = ({ kind, detail }: RunEvent): void => {
    const { tick } = detail;
    const action = kind === "action_started" ? detail.action : null;
    if (action?.type === "gesture") gestureTick ??= tick + acting!.posterTick(action.name);
    if (action?.type === "speak") speechTick ??= tick + BUBBLE_TICKS;
    if (marks.length >= MOST_MARKS) return;
    if (action?.type === "speak") marks.push({ tick, kind: "speech", label: action.text });
    if (kind === "rule_fired") marks.push({ tick, kind: "rule", label: detail.rule });
  };

  let isStalled = false;
  while (
    run.tick < FURTHEST_SEEK && (run.tick <= lastInput || !(run.ended || (isStalled = run.waitsForReader)))
  ) {
    yield* run.seek(run.tick + 1, hear);
    const bottom = run.world?.bottom ?? Infinity;
    for (const actor of run.state.actors) if (actor.box.top <= bottom) joinBox(extent, actor.box);
  }
  if (loop) gestureTick = acting?.posterTick(loop);
  const ticks = isStalled ? Math.max(run.tick, lastTick(run)) : run.tick;
  return { ticks, marks, extent, posterTick: Math.min(ticks, speechTick ?? gestureTick ?? run.tick >> 1) };
}
