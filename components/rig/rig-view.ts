// Plays and draws a lone rig: its canvas, camera, bubble and frames. A rig inside a stage has none.

import type { ReactiveController, ReactiveElement } from "lit";
import { posterTick } from "../../src/animation/clip.ts";
import { mouthLine } from "../../src/animation/face.ts";
import { GESTURES } from "../../src/animation/gestures.ts";
import { emptyBox } from "../../src/math/box.ts";
import { toTicks } from "../../src/math/ticks.ts";
import { findFace, type Speaker } from "../../src/render/bubble-layout.ts";
import { worldToPicture } from "../../src/render/camera.ts";
import { drawFigure } from "../../src/render/draw-figure.ts";
import { MARK_REACH } from "../../src/render/draw-mood-marks.ts";
import { RigCamera } from "../../src/render/rig-camera.ts";
import { blendBodies, createBody, openEyes } from "../../src/rig/body.ts";
import { buildOf } from "../../src/rig/build.ts";
import { windowOf } from "../shared/ancestors.ts";
import { ReducedMotion } from "../shared/reduced-motion.ts";
import { Viewport } from "../shared/viewport.ts";
import { bubbleRoom } from "./bubble-room.ts";
import type { Performer, RigSettings } from "./performer.ts";
import { Solo } from "./solo.ts";

/** The id of the one speaker in a rig's bubble layer. */
export const SPEAKER = "rig";
/** A rig with nothing to do breathes this long and then rests, so it costs no frames and needs no pause button. */
const LINGER_TICKS = toTicks(4);
/** Long enough for any blend or turn to end. */
const SETTLE_TICKS = 45;
/** A rig lower than this many pixels is taken to stand among letters. */
const TEXT_SIZED = 80;

export class RigView extends Viewport implements ReactiveController {
  readonly camera = new RigCamera();
  /** The body in the latest picture. */
  readonly body = createBody();
  /** What lazy modules add after each picture. The pen is in the world's units. */
  readonly afterDraw = new Set<(pen: CanvasRenderingContext2D) => void>();
  /** Both are absent until the first figure has loaded. */
  settings?: RigSettings;
  performer?: Performer;
  followsPointer = false;
  /** Lets it move under reduced motion: the reader pressed play, or the page gave it actions. */
  isMotionAllowed = false;

  #host: ReactiveElement & { paused: boolean };
  #reducedMotion: ReducedMotion;
  #linger = 0;
  /** Kept from `wake`, since a media query is too slow to ask on each frame. */
  #moving = false;
  /** Whether it has yet to be drawn as it was last set up. */
  #isUnseen = true;
  #window?: Window;
  #room = emptyBox();
  #roomStale = true;
  #speakers: Speaker[] = [{ id: SPEAKER, x: 0, y: 0, radius: 0, facing: 1, speech: null }];

  constructor(host: ReactiveElement & { paused: boolean }) {
    super(host, () => this.#reframe(), (elapsed) => this.#frame(elapsed), () => this.#drawStill());
    this.#host = host;
    this.#reducedMotion = new ReducedMotion(host, () => {
      this.isMotionAllowed = false;
      this.showPoster();
      host.requestUpdate();
    });
    host.addController(this);
  }

  get isFrozen(): boolean {
    return this.#host.paused || !this.isMotionAllowed && this.#reducedMotion.matches;
  }

  /** Whether it would go on moving by itself, unless `isFrozen`. */
  get isAnimated(): boolean {
    return !!(this.settings?.gesture && !this.settings.pose || this.performer?.busy);
  }

  configure(settings: RigSettings): void {
    const before = this.settings;
    this.settings = settings;
    (this.performer ??= new Solo(settings)).configure(settings);
    if (settings.say !== before?.say) {
      mouthLine(this.performer.actor.motion, this.isFrozen ? "" : settings.say);
    }
    const keys = ["figure", "gesture", "move", "pose", "facing", "mood"] as const;
    if (!before || keys.some((key) => settings[key] !== before[key])) this.showPoster();
    this.wake();
  }

  /** Draws again, and moves for a while unless `isFrozen`. */
  wake(): void {
    this.#linger = LINGER_TICKS;
    this.#moving = !this.isFrozen;
    this.requestDraw();
  }

  hostConnected(): void {
    this.#window = windowOf(this.#host);
    this.#window.addEventListener("pointermove", this.#followPointer);
  }

  hostDisconnected(): void {
    this.#window?.removeEventListener("pointermove", this.#followPointer);
  }

  #followPointer = (event: PointerEvent): void => {
    const { surface, performer } = this;
    if (!this.followsPointer || !this.#moving || !surface.visible || !performer || !this.camera.zoom) return;
    performer.actor.lookAt = this.pointerToWorld(event);
    this.wake();
  };

  /** A figure that may not move goes straight to the most expressive frame of its gesture. */
  showPoster(): void {
    this.wake();
    this.#isUnseen = true;
    if (this.isFrozen) this.#goToPoster();
  }

  #goToPoster(): void {
    const { performer, settings } = this;
    if (!performer || !settings || performer.busy) return;
    this.#isUnseen = false;
    performer.configure({ ...settings, gesture: undefined, move: undefined });
    performer.configure(settings);
    const ticks = settings.gesture && !settings.pose
      ? posterTick(settings.gesture, settings.move?.clip)
      : SETTLE_TICKS;
    for (let tick = 0; tick < ticks; tick++) performer.step();
    this.ticker.alpha = 1;
  }

  #reframe(): void {
    this.camera.zoom = 0;
    this.#roomStale = true;
    this.wake();
  }

  #step = (): boolean | void => {
    const performer = this.performer!;
    if (!this.isAnimated || performer.waiting && !this.settings!.gesture) this.#linger--;
    return performer.step();
  };

  #frame(elapsed: number): boolean {
    if (this.#moving && this.performer) this.ticker.advance(elapsed, this.#step);
    // A listener may have removed the element during those ticks.
    if (!this.surface.visible) return false;
    this.#isUnseen = false;
    return this.#draw(this.#moving ? elapsed : Infinity);
  }

  #drawStill(): void {
    if (this.#isUnseen && this.surface.wantsPoster) this.#goToPoster();
    this.#draw(Infinity);
  }

  /** `elapsed` is the time that the camera has to move. Returns whether the figure goes on moving. */
  #draw(elapsed: number): boolean {
    const { performer, settings, surface, camera } = this;
    if (!performer || !settings) return false;
    const { actor } = performer;
    const body = blendBodies(actor.previous, actor.motion.body, this.ticker.alpha, this.body);
    if (!this.#moving || this.#linger <= 0 || !surface.visible) openEyes(body);
    const rise = (actor.motion.move?.rise ?? 0) * buildOf(settings.figure).legLength;
    camera.frame(
      settings.figure,
      body,
      surface,
      performer.headroom + rise,
      elapsed,
      performer.heldBox,
    );
    const { zoom } = camera;
    const small = surface.height < TEXT_SIZED;
    const origin = worldToPicture(camera, surface, { x: 0, y: 0 });
    const pen = this.begin();
    performer.drawProps?.(pen, surface.palette, this.ticker.alpha);
    // At the size of text, lines must be as heavy as the letters around them.
    drawFigure(pen, settings.figure, body, surface.palette.ink, 1 / zoom / (small ? 0.9 : surface.ratio));

    const speaker = findFace(settings.figure, body, this.#speakers[0]);
    speaker.x = origin.x + speaker.x * zoom;
    speaker.y = origin.y + speaker.y * zoom;
    speaker.radius *= zoom;
    speaker.facing = actor.facing;
    speaker.beside = !small;
    const { upper_arm_length, lower_arm_length } = settings.figure.proportions;
    const isMoody = (actor.mood ?? "neutral") !== "neutral";
    speaker.mark = isMoody ? MARK_REACH * zoom : 0;
    const reach = performer.busy || settings.pose || settings.move || isMoody
      ? 1
      : GESTURES[settings.gesture ?? ""]?.reach ?? 0.5;
    speaker.hand = Math.max(0, (upper_arm_length + lower_arm_length) * reach * zoom - speaker.radius);
    const speech = actor.speech ?? (surface.wantsPoster && performer.nextLine || null);
    if (speech && (this.#roomStale || speech !== speaker.speech)) {
      this.#room = bubbleRoom(this.#host, surface);
      this.#roomStale = false;
    }
    speaker.speech = speech;
    speaker.progress = actor.speech ? actor.speechProgress : undefined;
    this.bubbles.update(this.#speakers, this.#room);
    for (const draw of this.afterDraw) draw(pen);
    return this.#moving && this.#linger > 0;
  }
}
