// Plays a scene once, and keeps the clearest moment of each step.

import { isOver, mainScript } from "../engine/scripts.ts";
import { Run } from "../engine/run.ts";
import type { Work } from "../engine/slices.ts";
import { isShown } from "../engine/stage.ts";
import type { LiveObject, RunState, Task } from "../engine/state.ts";
import { type Recording, replay, surveyScene } from "../engine/survey.ts";
import type { ErrandState } from "../features/aspects/holding/errand.ts";
import { type Portrayal, portrayalOf, type Words } from "../features/script/portrayals.ts";
import { referencedIds } from "../features/staging/takes.ts";
import { MAX_WARNINGS } from "../format/limits.ts";
import type { Problem } from "../format/problem.ts";
import type { Scene, Step } from "../format/scene.ts";
import { boxesOverlap } from "../math/box.ts";
import { toTicks } from "../math/ticks.ts";
import { type Cutout, cutOut } from "./cutout.ts";

/** A step, with a still of the stage at its clearest moment. */
export interface Beat {
  step: Step;
  portrayal: Portrayal;
  words?: Words;
  /** The ids of whoever does it, and then of what it is done with and to. All are in the still. */
  subjects: string[];
  /** The shown objects, by id, in drawing order. */
  still: Map<string, Cutout>;
}

interface Started {
  step: Step;
  task?: Task<ErrandState> | null;
  beat?: Beat;
}

/** No panel has room for more of those who stand by. */
const MOST_BYSTANDERS = 8;
const MOST_THINGS = 40;
/** A step that never ends, such as a chase, is left after this long, and so is the script. */
const LONGEST_STEP = toTicks(120);

function subjectsOf({ features }: Recording, { step, task }: Started): string[] {
  const ids = [step.actor, ...referencedIds(features, step), task?.state.item, task?.state.partner];
  return [...new Set(ids)].flatMap((id) => id || []);
}

function stillOf(objects: LiveObject[]): Map<string, Cutout> {
  return new Map(
    objects.filter(isShown).map((object) => [object.id, Object.isFrozen(object) ? object : cutOut(object)]),
  );
}

function takeBeat(run: Run, started: Started): Beat {
  const { objects, actors, movables, byId } = run.state;
  const { step } = started;
  const subjects = subjectsOf(run, started);
  const x = byId.get(subjects[0])?.x ?? actors[0]?.x ?? 0;
  const beyond = (most: number, others: LiveObject[]): LiveObject[] =>
    others.length <= most ? [] : others.filter((other) => isShown(other) && !subjects.includes(other.id))
      .sort((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x)).slice(most);
  const distant = new Set([
    ...beyond(MOST_BYSTANDERS, actors),
    ...beyond(MOST_THINGS, movables.filter(({ mover }) => !mover)),
  ]);
  const still = stillOf(objects.filter((object) => !distant.has(object)));
  const portrayal = portrayalOf(step);
  const words = portrayal.words?.(step);
  return { step, portrayal, words, subjects: subjects.filter((id) => still.has(id)), still };
}

/** As steps. A line that is not in the script is an actor's own, or a rule gave it. */
function linesSpoken({ actors }: RunState): Step[] {
  return actors.flatMap((actor): Step[] => {
    if (!actor.speech || !isShown(actor)) return [];
    const { text, variant } = actor.speech;
    return [{ type: "speak", actor: actor.id, text, variant }];
  });
}

/** Nothing waits for a reader. Where the script alone sets the pace, nothing waits for the clock either. */
function unattended(scene: Scene, isHurried: boolean): Scene {
  const script = scene.script!.map((step) => {
    const played: Step & { until?: string } = { ...portrayalOf(step).standIn?.(step) ?? step };
    delete played.until;
    if (isHurried) delete played.at;
    return played;
  });
  return { ...scene, script };
}

/** In the order in which they start. What the run warns of is added to `warnings`. */
export function* scriptBeats(recording: Recording, warnings: Problem[]): Work<Beat[]> {
  const { features, scene, cast } = recording;
  const script = scene.script!;
  const isHurried = !scene.rules?.length &&
    !scene.objects.some((object) => object.type === "actor" && object.actions?.length);
  const all: Started[] = [];
  const open = new Map<number, Started>();
  const heard = new Set(script.map((step) => `${step.actor}\n${portrayalOf(step).words?.(step).text}`));
  let lastStart = 0;
  const run = new Run(features, unattended(scene, isHurried), cast, {
    history: false,
    onEvent({ kind, detail }): void {
      if (kind === "warning" && warnings.length < MAX_WARNINGS) warnings.push({ message: detail.message });
      if (kind !== "step_started") return;
      open.set(detail.index, { step: script[detail.index] });
      all.push(open.get(detail.index)!);
      lastStart = detail.tick;
    },
  });
  const latest = script.reduce((most, { at = 0 }) => Math.max(most, isHurried ? 0 : toTicks(at)), 0);
  const seen = new Set<number>();
  const isPlaying = (): boolean =>
    seen.size < script.length || open.size > 0 || !isHurried && !run.ended && !run.waitsForReader;

  while (isPlaying() && run.tick < Math.max(lastStart, latest) + LONGEST_STEP) {
    if (!run.step()) {
      yield run.loaded();
      continue;
    }
    const { state } = run;
    for (const [index, started] of open) {
      seen.add(index);
      const current = mainScript(state)!.open.find((each) => each.index === index);
      const task = started.task ??= current?.task as Task<ErrandState> | undefined;
      const { isClearest, isTimed } = portrayalOf(started.step);
      const object = state.byId.get(started.step.actor ?? "");
      const actor = object?.type === "actor" ? object : undefined;
      const isDue = !current || !task || isOver(current) ||
        task.begun && isClearest?.({ context: run, action: task.action, task, actor });
      if (!isDue) continue;
      started.beat = takeBeat(run, started);
      open.delete(index);
      if (task && isTimed && isHurried) task.ticks = task.elapsed;
    }
    for (const step of run.tick === 1 || !isHurried ? linesSpoken(state) : []) {
      const line = `${step.actor}\n${portrayalOf(step).words!(step).text}`;
      if (!heard.has(line)) all.push({ step, beat: takeBeat(run, { step }) });
      heard.add(line);
    }
    yield;
  }
  const unreached = script.filter((_, index) => !seen.has(index)).map((step): Started => ({ step }));
  return [...all, ...unreached].map((started) => started.beat ?? takeBeat(run, started));
}

/** For a scene with no script: whatever is said at its poster frame, after one beat that is of everything. */
export function* posterBeats(recording: Recording): Work<Beat[]> {
  const { posterTick } = yield* surveyScene(recording);
  const run = replay(recording);
  yield run.loaded();
  yield* run.seek(posterTick);
  const still = stillOf(run.state.objects);
  const { view } = recording.scene;
  const inView = view &&
    { left: view.x, top: view.y, right: view.x + view.width, bottom: view.y + view.height };
  const bottom = run.world?.bottom ?? Infinity;
  // Terrain may go on far beyond the action, and is drawn without being framed.
  const subjects = [...still.values()].filter(({ feature, box }) =>
    (feature.traits.movable || feature.isStaged) && box.top <= bottom &&
    (!inView || boxesOverlap(box, inView))
  ).map(({ id }) => id);
  const lines = linesSpoken(run.state).map((step): Beat => {
    const portrayal = portrayalOf(step);
    return { step, portrayal, words: portrayal.words!(step), subjects: [step.actor!], still };
  });
  return [
    { step: { type: "wait" }, portrayal: { role: "deed" }, subjects, still },
    ...lines,
  ];
}
