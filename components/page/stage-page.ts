// Page features for a stage, as a plugin. Its run has a history, so Back and Skip are seeks, except on an overlay.

import type { HostPage } from "../../src/engine/context.ts";
import { editRun } from "../../src/engine/edit-run.ts";
import { hasWork } from "../../src/engine/ending.ts";
import type { RunEvent } from "../../src/engine/events.ts";
import { requeue } from "../../src/engine/requeue.ts";
import type { LiveActor } from "../../src/engine/state.ts";
import { allTasks, hasStepsLeft } from "../../src/engine/scripts.ts";
import { awaited } from "../../src/engine/task.ts";
import { removeMarks } from "../../src/features/aspects/marks.ts";
import { toSeconds } from "../../src/math/ticks.ts";
import type { Vec } from "../../src/math/vec.ts";
import type { PhysicalWorld } from "../../src/world/footing.ts";
import type { StageChange, StageHandle, StagePlugin } from "../player/plugin.ts";
import { emit } from "../shared/events.ts";
import { LookTargets } from "./look-target.ts";
import { PageFeatures, TOUR_SKIPPED } from "./page-features.ts";
import { StepTrail } from "./step-trail.ts";

/** Skip gives up after this many seconds of the scene, since rules can make a tour that has no end. */
const LONGEST_SKIP = 600;

class StagePage implements StagePlugin {
  readonly page: HostPage;

  #stage: StageHandle;
  #features: PageFeatures;
  #lookTargets: LookTargets;
  /** The stage's rigs that have a `lookAt`, by actor. */
  #looks = new Map<string, { lookAt?: string | Vec | null }>();
  #pointer: Vec | null = null;
  #trail = new StepTrail();
  #skippedAt = Infinity;
  #disposed = false;

  constructor(stage: StageHandle) {
    this.#stage = stage;
    this.#features = new PageFeatures({
      element: stage.host,
      canvas: stage.canvas,
      bubbles: stage.bubbles,
      bubbleOf: (actor) => stage.bubbles.bubbleOf(actor),
      get overlay() {
        return stage.host.overlay ? stage.host : undefined;
      },
      get run() {
        return stage.run;
      },
      get camera() {
        return stage.camera;
      },
      get size() {
        return stage.size;
      },
      input: (input) => stage.input(input),
      wake: () => stage.requestDraw(),
      trail: this.#trail,
      get isUnderWay() {
        const { tick, state } = stage.run;
        return tick > 0 && (state.actors.some(hasWork) || state.scripts.some(hasStepsLeft));
      },
      resume: () => stage.mode === "play" || stage.play(),
      goBack: (id) => this.#goBack(id),
      skipTour: () => this.#skip(),
    });
    this.page = this.#features.locator;
    this.#lookTargets = new LookTargets(stage.host, this.#features.locator, () => stage.requestDraw());
    this.#features.connect();
    addEventListener("pointermove", this.#followPointer);
    this.onChange("host");
  }

  drawOver(): void {
    for (const [id, { lookAt: look }] of this.#looks) {
      const actor = this.#stage.run.state.byId.get(id);
      if (actor?.type !== "actor" || !look) continue;
      if (look !== "pointer") actor.lookAt = this.#lookTargets.find(look);
      else actor.lookAt = this.#pointer && this.#features.locator.toWorld(this.#pointer);
    }
    this.#features.update();
  }

  onEvent(event: RunEvent): void {
    this.#trail.onEvent(event);
  }

  onChange(change: StageChange): void {
    const { tick } = this.#stage.run;
    if (change === "seek" || change === "reset" || change === "load") this.#trail.rewind(tick);
    if (tick < this.#skippedAt || change === "reset") this.#skippedAt = Infinity;
    this.#features.hidesMarks = tick >= this.#skippedAt;
    if (change === "host" || change === "load") this.#readLooks();
    // A stage that is off screen draws no picture, and its marks may well be on screen.
    this.#features.showMarks();
  }

  dispose(): void {
    this.#disposed = true;
    this.#features.disconnect();
    this.#lookTargets.clear();
    this.#forgetLooks();
    removeEventListener("pointermove", this.#followPointer);
  }

  #followPointer = ({ clientX, clientY }: PointerEvent): void => {
    this.#pointer = { x: clientX, y: clientY };
  };

  #forgetLooks(): void {
    for (const actor of this.#stage.run.state.actors) if (this.#looks.has(actor.id)) actor.lookAt = null;
    this.#looks.clear();
  }

  #readLooks(): void {
    this.#forgetLooks();
    for (const rig of this.#stage.host.querySelectorAll("stk-rig")) {
      const id = rig.lookAt && this.#stage.actorOf(rig);
      if (id) this.#looks.set(id, rig);
    }
  }

  /** A seek would make an overlay's guide vanish and reappear, so that one goes back on foot. */
  #goBack(id: string): void {
    const stage = this.#stage;
    const actor = stage.run.state.byId.get(id) as LiveActor;
    const { step, tick, actions } = this.#trail.back();
    const saved = actor.source.actions ?? [];
    if (!stage.host.overlay || !saved.includes(step)) stage.seek(toSeconds(tick));
    else this.#resumeFrom(actor, saved.findIndex((action) => action === step || actions.includes(action)));
  }

  #resumeFrom(actor: LiveActor, place: number): void {
    const { run } = this.#stage;
    removeMarks(run.state, actor.source.actions?.slice(place) ?? []);
    requeue((run.world as PhysicalWorld).context, actor, place);
    // The run's checkpoints no longer lead here, and an edit drops them.
    editRun(run, run.scene);
  }

  /** Answers every wait and runs on to the end, without the events on the way. */
  async #skip(): Promise<void> {
    const stage = this.#stage;
    if (this.#skippedAt <= stage.run.tick) return;
    this.#skippedAt = stage.run.tick;
    emit(stage.host, "stk-signal", { name: TOUR_SKIPPED, detail: null, tick: stage.run.tick });
    if (stage.host.overlay && !stage.scene.script) {
      this.#trail.rewind();
      removeMarks(stage.run.state);
      for (const actor of stage.run.state.actors) this.#resumeFrom(actor, Infinity);
      this.#skippedAt = Infinity;
      return stage.requestDraw();
    }
    for (let second = 0; second < LONGEST_SKIP && !stage.run.ended; second++) {
      for (const task of allTasks(stage.run.state)) {
        const { until, on } = awaited(task) ?? {};
        if (until === "click") stage.run.input({ kind: "click", on });
        else if (until) stage.run.input({ kind: "signal", name: on ?? TOUR_SKIPPED, detail: null });
      }
      await stage.seek(stage.time + 1);
      if (this.#disposed || this.#skippedAt === Infinity) return;
    }
  }
}

export function createPlugin(stage: StageHandle): StagePlugin {
  return new StagePage(stage);
}
