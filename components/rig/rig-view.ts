// Plays and draws a lone rig: its canvas, camera, bubble and frames. A rig inside a stage has none.

import type { ReactiveController, ReactiveElement } from "lit";
import { posterTick } from "../../src/animation/clip.ts";
import { GESTURES } from "../../src/animation/gestures.ts";
import { mouthLine } from "../../src/animation/face.ts";
import { emptyBox } from "../../src/math/box.ts";
import { toTicks } from "../../src/math/ticks.ts";
import { findFace, type Speaker } from "../../src/render/bubble-layout.ts";
import { pictureToWorld, worldToPicture } from "../../src/render/camera.ts";
import { drawFigure } from "../../src/render/draw-figure.ts";
import { RigCamera } from "../../src/render/rig-camera.ts";
import { blendBodies, createBody, openEyes } from "../../src/rig/body.ts";
import { BubbleLayer } from "../shared/bubble-layer.ts";
import { cancelFrames, requestFrames } from "../shared/frame-loop.ts";
import { ReducedMotion } from "../shared/reduced-motion.ts";
import { Surface } from "../shared/surface.ts";
import { Ticker } from "../shared/ticker.ts";
import { bubbleRoom } from "./bubble-room.ts";
import type { Look, Performer } from "./performer.ts";
import { Solo } from "./solo.ts";

/** Something that a lazy chunk adds to the view. */
export interface RigFeature {
  /** After each picture. The pen is in the world's units. */
  draw?(pen: CanvasRenderingContext2D): void;
}

/** The id of the one speaker in a rig's bubble layer. */
export const SPEAKER = "rig";
/** A rig with nothing to do breathes this long and then rests, so it costs no frames and needs no pause button. */
const LINGER_TICKS = toTicks(4);
/** Long enough for any blend or turn to end. */
const SETTLE_TICKS = 45;
/** A rig lower than this many pixels is taken to stand among letters. */
const TEXT_SIZED = 80;

export class RigView implements ReactiveController {
  readonly surface: Surface;
  readonly bubbles: BubbleLayer;
  readonly camera = new RigCamera();
  /** The body in the latest picture. */
  readonly body = createBody();
  readonly features = new Set<RigFeature>();
  /** Both are absent until the first figure has loaded. */
  look?: Look;
  performer?: Performer;
  followsPointer = false;
  /** Lets it move under reduced motion: the reader pressed play, or the page gave it actions. */
  invited = false;

  #host: ReactiveElement & { paused: boolean };
  #reducedMotion: ReducedMotion;
  #ticker = new Ticker();
  #linger = 0;
  /** Kept from `wake`, since a media query is too slow to ask on each frame. */
  #moving = false;
  #room = emptyBox();
  #roomStale = true;
  #speakers: Speaker[] = [{ id: SPEAKER, x: 0, y: 0, radius: 0, facing: 1, speech: null }];

  constructor(host: ReactiveElement & { paused: boolean }) {
    this.#host = host;
    this.surface = new Surface(host, () => this.#reframe());
    this.bubbles = new BubbleLayer(host);
    this.#reducedMotion = new ReducedMotion(host, () => {
      this.invited = false;
      this.showPoster();
      host.requestUpdate();
    });
    host.addController(this);
  }

  get still(): boolean {
    return this.#host.paused || !this.invited && this.#reducedMotion.matches;
  }

  /** Whether it would go on moving by itself, if not `still`. */
  get lively(): boolean {
    return !!(this.look?.gesture && !this.look.pose || this.performer?.busy);
  }

  dress(look: Look): void {
    const before = this.look;
    this.look = look;
    (this.performer ??= new Solo(look)).dress(look);
    if (look.say !== before?.say) mouthLine(this.performer.actor.motion, this.still ? "" : look.say);
    const keys = ["figure", "gesture", "pose", "facing", "mood"] as const;
    if (!before || keys.some((key) => look[key] !== before[key])) this.showPoster();
    this.wake();
  }

  /** Draws again, and moves for a while unless `still`. */
  wake(): void {
    this.#linger = LINGER_TICKS;
    this.#moving = !this.still;
    if (this.surface.visible) requestFrames(this.#frame);
  }

  hostConnected(): void {
    addEventListener("pointermove", this.#followPointer);
  }

  hostDisconnected(): void {
    removeEventListener("pointermove", this.#followPointer);
  }

  #followPointer = (event: PointerEvent): void => {
    const { surface, performer } = this;
    if (!this.followsPointer || !this.#moving || !surface.visible || !performer || !this.camera.zoom) return;
    performer.actor.lookAt = pictureToWorld(this.camera, surface, surface.toLocal(event));
    this.wake();
  };

  /** A figure that may not move goes straight to the frame that says most. */
  showPoster(): void {
    this.wake();
    const { performer, look } = this;
    if (!this.still || !performer || !look || performer.busy) return;
    performer.dress({ ...look, gesture: undefined });
    performer.dress(look);
    const ticks = look.gesture && !look.pose ? posterTick(look.gesture) : SETTLE_TICKS;
    for (let tick = 0; tick < ticks; tick++) performer.step();
    this.#ticker.alpha = 1;
  }

  #reframe(): void {
    this.camera.zoom = 0;
    this.#roomStale = true;
    if (this.surface.visible) this.wake();
    else cancelFrames(this.#frame);
  }

  #step = (): boolean | void => {
    const performer = this.performer!;
    if (!this.lively || performer.waiting && !this.look!.gesture) this.#linger--;
    return performer.step();
  };

  #frame = (elapsed: number): boolean => {
    const { performer, look, surface, camera } = this;
    if (!performer || !look) return false;
    if (this.#moving) this.#ticker.advance(elapsed, this.#step);
    // A listener may have removed the element during those ticks.
    if (!surface.visible) return false;
    const { actor } = performer;
    const body = blendBodies(actor.previous, actor.motion.body, this.#ticker.alpha, this.body);
    if (!this.#moving || this.#linger <= 0) openEyes(body);
    camera.frame(look.figure, body, surface, performer.headroom, this.#moving ? elapsed : Infinity);
    const { zoom } = camera;
    const small = surface.height < TEXT_SIZED;
    const origin = worldToPicture(camera, surface, { x: 0, y: 0 });
    const pen = surface.begin();
    pen.transform(zoom, 0, 0, zoom, origin.x, origin.y);
    // At the size of text, lines must be as heavy as the letters around them.
    drawFigure(
      pen,
      look.figure,
      body,
      surface.palette.ink,
      1 / zoom / (small ? 0.9 : surface.ratio),
    );

    const speaker = findFace(look.figure, body, this.#speakers[0]);
    speaker.x = origin.x + speaker.x * zoom;
    speaker.y = origin.y + speaker.y * zoom;
    speaker.radius *= zoom;
    speaker.facing = actor.facing;
    speaker.beside = !small;
    const { upper_arm_length, lower_arm_length } = look.figure.proportions;
    const reach = performer.busy || look.pose ? 1 : GESTURES[look.gesture ?? ""]?.reach ?? 0.5;
    speaker.hand = Math.max(0, (upper_arm_length + lower_arm_length) * reach * zoom - speaker.radius);
    if (actor.speech && (this.#roomStale || actor.speech !== speaker.speech)) {
      this.#room = bubbleRoom(this.#host, surface);
      this.#roomStale = false;
    }
    speaker.speech = actor.speech;
    this.bubbles.update(this.#speakers, this.#room);
    for (const feature of this.features) feature.draw?.(pen);
    return this.#moving && this.#linger > 0;
  };
}
