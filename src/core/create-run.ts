// A run as programs use it: checked input, seconds in place of ticks, and none of the insides.

import { enqueue } from "../engine/edit-run.ts";
import type { RunEvent, TriggerDetail } from "../engine/events.ts";
import { isInlinePicture, loadCast } from "../engine/figures.ts";
import type { Run } from "../engine/run.ts";
import { inSlices } from "../engine/slices.ts";
import type { Snapshot } from "../engine/snapshot.ts";
import type { Action, Json } from "../format/action.ts";
import { type Problem, type ReadResult, StkError } from "../format/problem.ts";
import { copyJson } from "../format/read-field.ts";
import { readFigure } from "../format/read-figure.ts";
import { readPicture } from "../format/read-picture.ts";
import type { Scene } from "../format/scene.ts";
import { toSeconds, toTicks } from "../math/ticks.ts";
import { mountFigure } from "../rig/mount.ts";
import { readActions, readScene, startRun } from "./scenes.ts";

type Readable = Parameters<typeof readScene>[0];
type PictureFile = Parameters<typeof readPicture>[0];

/** An event in the form that `stk run` prints. A trigger goes by its own type, such as `entered_area`. */
export type SceneEvent =
  | TriggerDetail
  | (RunEvent extends infer Event
    ? Event extends { kind: infer Type; detail: infer Detail }
      ? Type extends "trigger" ? never : { type: Type } & Detail
    : never
    : never);

function toSceneEvent({ kind, detail }: RunEvent): SceneEvent {
  return Object.assign({ tick: detail.tick, type: kind }, copyJson(detail)) as SceneEvent;
}

export interface SceneRunOptions {
  /** Gives the bytes, text or object of a figure that the scene names by URL. */
  loadFigure?(url: string): Readable | Promise<Readable>;
  /** Gives the bytes of the SVG or PNG that a prop's `src` names. */
  loadPicture?(url: string): PictureFile | Promise<PictureFile>;
  onEvent?(event: SceneEvent): void;
  /** Called with each warning about the scene, its figures and queued actions. */
  onWarning?(warning: Problem): void;
}

export interface SceneRun {
  /** The scene, with every action that was queued on the way. */
  readonly scene: Scene;
  readonly tick: number;
  /** Seconds. */
  readonly time: number;
  /** Whether nothing is left to happen. Stepping on simulates idle time. */
  readonly ended: boolean;
  /** Plays ticks, 60 to a second, and reports their events. */
  step(ticks?: number): void;
  /** Goes to a time and reports nothing. */
  seek(seconds: number): Promise<void>;
  reset(): void;
  enqueue(id: string, ...actions: Action[]): Promise<void>;
  signal(name: string, detail?: Json): void;
  /** A reader's click on an object, or on the empty stage. */
  click(id?: string): void;
  snapshot(): Snapshot;
}

const engines = new WeakMap<object, Run>();

/** The run behind what `createRun` gave, for drawing it. */
export function runBehind(sceneRun: object): Run | undefined {
  return engines.get(sceneRun);
}

export async function createRun(input: Readable, options: SceneRunOptions = {}): Promise<SceneRun> {
  const { loadFigure, loadPicture, onEvent, onWarning } = options;
  const reportWarnings = <Value>({ value, warnings }: ReadResult<Value>): Value => {
    for (const warning of warnings) onWarning?.(warning);
    return value;
  };
  const scene = reportWarnings(await readScene(input));
  const cast = await loadCast(scene, async (url) => {
    if (!loadFigure) {
      throw new StkError("Give createRun a loadFigure function, or put the figure in `figures`.");
    }
    return mountFigure(reportWarnings(await readFigure(await loadFigure(url))));
  }, async (url) => {
    if (isInlinePicture(url)) return { href: url };
    if (!loadPicture) throw new StkError("Give createRun a loadPicture function, or make `src` a data: URL.");
    return { href: readPicture(await loadPicture(url)) };
  });
  const run = startRun(scene, cast, { onEvent: (event) => onEvent?.(toSceneEvent(event)) });
  await run.loaded();

  const sceneRun: SceneRun = {
    get scene() {
      return copyJson(run.scene);
    },
    get tick() {
      return run.tick;
    },
    get time() {
      return toSeconds(run.tick);
    },
    get ended() {
      return run.ended;
    },
    step(ticks = 1) {
      for (let count = 0; count < ticks; count++) {
        if (!run.step()) {
          throw new StkError("The physics code is still loading: await enqueue() before step().");
        }
      }
    },
    seek: (seconds) => inSlices(run.seek(toTicks(seconds))),
    reset: () => run.reset(),
    async enqueue(id, ...actions) {
      enqueue(run, id, reportWarnings(await readActions(actions, undefined, run.scene.moves)));
      await run.loaded();
    },
    signal: (name, detail = null) => run.input({ kind: "signal", name, detail }),
    click: (id) => run.input({ kind: "click", id }),
    snapshot: () => run.snapshot(),
  };
  engines.set(sceneRun, run);
  return sceneRun;
}
