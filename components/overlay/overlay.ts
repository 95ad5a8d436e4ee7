// The plugin that lays a stage over the page: it follows the layout, starts and rests with the reader's view,
// and lets the reader throw a figure or dismiss it.

import { editRun } from "../../src/engine/edit-run.ts";
import type { Input } from "../../src/engine/state.ts";
import { drawGear } from "../../src/features/overlay/draw-gear.ts";
import { bringOntoPage } from "../../src/features/overlay/page-scene.ts";
import type { Camera } from "../../src/render/camera.ts";
import { drawHalos } from "../../src/render/draw-halos.ts";
import type { PhysicalWorld } from "../../src/world/footing.ts";
import type { StageChange, StageFrame, StageHandle, StagePlugin } from "../player/plugin.ts";
import { addStyles, removeStyles } from "../shared/adopt-styles.ts";
import { emit } from "../shared/events.ts";
import { Grips } from "./grips.ts";
import { leaveNet } from "./leave-net.ts";
import { overlayStyles } from "./overlay.styles.ts";
import { PageSpace } from "./page-space.ts";
import { clipTo, escapeAncestors, ScrollCarrier } from "./pin-to-window.ts";
import { checkSelectors } from "./selector-warnings.ts";
import { Toolbar } from "./toolbar.ts";

/** The signal that an overlay sends when the reader dismisses it. */
const DISMISSED = "overlay-dismissed";
/** CSS pixels beyond the window within which a figure is kept drawn, ready to be scrolled to. */
const NEARBY = 150;
/** Milliseconds between a resting overlay's looks for a click or a signal. */
const REST_INTERVAL = 200;
/** In radii of a head: a whole body, since one on a heading at the top of the page shows only its legs. */
const EARSHOT = 12;

class Overlay implements StagePlugin {
  readonly page: PageSpace;
  readonly ownsPlayback = true;

  #stage: StageHandle;
  #picture: HTMLElement;
  #ruler = Object.assign(document.createElement("div"), { className: "ruler" });
  #grips: Grips;
  #toolbar: Toolbar;
  #carrier: ScrollCarrier;
  #listening = new AbortController();
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** Autoplay acts once, and never after the page or the reader has chosen a mode. */
  #isArmed: boolean;
  #isDismissed = false;
  #platforms?: string;
  #formerEarshot: number;
  #restTimer?: ReturnType<typeof setTimeout>;
  #stopChecking?: () => void;
  /** The actors that the reader has thrown, until they stand on a platform again. */
  #thrown = new Set<string>();

  constructor(stage: StageHandle) {
    const { host, layer, canvas } = this.#stage = stage;
    const { signal } = this.#listening;
    this.#picture = canvas.parentElement!;
    this.#isArmed = stage.mode === "edit";
    this.#formerEarshot = stage.bubbles.earshot;
    stage.bubbles.earshot = EARSHOT;
    this.page = new PageSpace(host, this.#ruler, () => this.#followLayout());
    this.#grips = new Grips(stage, this.page, (input) => this.#send(input));
    this.#toolbar = new Toolbar(stage, this.#grips.element, () => this.#dismiss());
    this.#carrier = new ScrollCarrier(this.#picture);
    addStyles(host, overlayStyles);
    layer.append(this.#ruler, this.#grips.element, this.#toolbar.element);
    for (const root of new Set([document, host.getRootNode()])) {
      root.addEventListener("scroll", this.#followScroll, { capture: true, passive: true, signal });
    }
    // So that the first throw does not wait for it. The throw itself reports a failure.
    for (const type of ["pointermove", "pointerdown"]) {
      this.#grips.element.addEventListener(
        type,
        () => Promise.allSettled([stage.run.features.world(), stage.run.features.physics()]),
        { once: true },
      );
    }
    addEventListener("resize", this.#followScroll, { signal });
    this.#reducedMotion.addEventListener("change", () => {
      if (this.#reducedMotion.matches && stage.mode === "play") stage.pause();
      this.#updateActivity();
    }, { signal });
    stage.run.page = this.page;
    this.onChange("load");
  }

  camera(): Camera {
    return this.page.camera(this.#stage.size);
  }

  drawUnder(frame: StageFrame): void {
    const { context, palette, alpha } = frame;
    const { state, world } = this.#stage.run;
    drawHalos(context, state.actors, frame);
    for (const actor of state.actors) {
      const phase = actor.state === "airborne" && (world as PhysicalWorld).footingOf(actor).phase;
      if (phase) drawGear(context, actor, phase, palette, alpha);
    }
  }

  drawOver(frame: StageFrame): void {
    this.#grips.place(frame);
    this.#hideStaleBubbles();
    if (!this.#grips.isHolding && leaveNet(this.#stage.run, this.page, this.#thrown)) {
      this.#stage.requestDraw();
    }
    this.#updateActivity(true);
  }

  onChange(change: StageChange): void {
    const { host, mode, scene } = this.#stage;
    if (change === "mode" && mode !== "edit") this.#isArmed = false;
    if (change === "mode" && mode === "play" && this.#isDismissed) this.#setDismissed(false);
    if (change === "load") this.#isArmed ||= mode === "edit" && !this.#isDismissed;
    if (change === "load" || change === "host" && host.platforms !== this.#platforms) {
      this.#platforms = host.platforms;
      this.#stopChecking?.();
      this.#stopChecking = checkSelectors(host, scene, this.page.tracker);
      this.page.tracker.clear();
      this.#followLayout();
    }
    this.#updateActivity();
  }

  dispose(): void {
    const { host, canvas } = this.#stage;
    this.#listening.abort();
    this.#stage.bubbles.earshot = this.#formerEarshot;
    this.#stopChecking?.();
    clearTimeout(this.#restTimer);
    this.page.tracker.clear();
    this.#toolbar.dispose();
    this.#carrier.dispose();
    this.#grips.element.remove();
    this.#ruler.remove();
    canvas.hidden = this.#picture.hidden = false;
    clipTo(canvas, null);
    host.removeAttribute("popover");
    removeStyles(host, overlayStyles);
  }

  #followScroll = (): void => {
    this.#carrier.catchUp();
    this.page.readView();
    for (const element of [this.#stage.canvas, this.#grips.element]) clipTo(element, this.page.opening);
    this.#grips.followScroll();
    this.#updateActivity();
    this.#stage.requestDraw();
  };

  #followLayout(): void {
    const { run, host } = this.#stage;
    if (this.#isDismissed || !host.isConnected) return;
    escapeAncestors(host);
    editRun(run, run.scene);
    if (run.tick && bringOntoPage(run.state.actors, this.page.bounds)) editRun(run, run.scene);
    // An actor whose platform has gone falls, even after the scene's end.
    if (run.tick && !run.world?.isAtRest()) run.state.wokeAt = run.tick;
    this.#followScroll();
  }

  /** Straight to the run: the stage would survey the scene again for each move of the hand. */
  #send(input: Input): void {
    const stage = this.#stage;
    const isPlaying = stage.mode === "play";
    // Picking a figure up starts it. So does a click, unless the reader has paused or wants no motion.
    if (!isPlaying && input.kind === "click" && (stage.mode === "direct" || this.#reducedMotion.matches)) {
      return;
    }
    stage.run.input(input);
    if (!isPlaying) {
      if (input.kind === "drag" || input.kind === "release") return;
      stage.play();
    }
    if (input.kind === "grab") this.#thrown.add(input.id);
    if (input.kind === "release") {
      this.page.spreadNet();
      this.#followLayout();
    }
    stage.requestDraw();
  }

  /** Hides the bubble of a speaker who is out of view, and a tour's step while it would cover a tumbling speaker. */
  #hideStaleBubbles(): void {
    const { run, bubbles } = this.#stage;
    for (const { id, speech, state, box } of run.state.actors) {
      if (!speech) continue;
      const isHidden = !!speech.until && state === "ragdoll" || !this.page.shows(box);
      bubbles.bubbleOf(id)?.classList.toggle("faded", isHidden);
    }
  }

  /**
   * Starts the scene when a figure comes into view, and takes the canvas away, and with it the frames, while
   * all are out of view with nothing to do. It is taken away only after a picture, which clears the bubbles.
   */
  #updateActivity(hasDrawn = false): void {
    const stage = this.#stage;
    const { run, host, mode, canvas } = stage;
    const isNear = (margin: number): boolean =>
      [...run.state.actors, ...run.state.movables].some(({ box }) => this.page.shows(box, margin));
    const wantsToStart = (): boolean => this.#isArmed && host.autoplay && stage.mode === "edit";
    // After the present task's calls, so that `stk-load` comes first and a queued pause() wins.
    if (wantsToStart() && !this.#reducedMotion.matches && isNear(0)) {
      queueMicrotask(() => wantsToStart() && stage.play());
    }
    this.#toolbar.update(this.page, mode === "direct" || wantsToStart() && this.#reducedMotion.matches);

    const isIdle = (): boolean =>
      mode !== "play" || host.loop || run.ended || run.waitsForReader && run.inputs.at(-1)?.tick !== run.tick;
    const rests = (hasDrawn || canvas.hidden) && !isNear(NEARBY) && !this.#grips.isHolding && isIdle();
    if (canvas.hidden !== rests) canvas.hidden = rests;
    clearTimeout(this.#restTimer);
    if (rests && mode === "play") this.#restTimer = setTimeout(() => this.#updateActivity(), REST_INTERVAL);
  }

  #dismiss(): void {
    const { host, run } = this.#stage;
    const { tick } = run;
    this.#isArmed = false;
    this.#stage.reset();
    this.#setDismissed(true);
    emit(host, "stk-signal", { name: DISMISSED, detail: null, tick });
  }

  #setDismissed(isDismissed: boolean): void {
    this.#picture.hidden = this.#isDismissed = isDismissed;
    this.page.tracker.clear();
    this.#followLayout();
  }
}

export function createPlugin(stage: StageHandle): StagePlugin {
  return new Overlay(stage);
}
