// Composes one panel from its beats at a given size of shot: the cast, the camera, the balloons and their tails.

import type { Words } from "../features/script/portrayals.ts";
import type { Scene } from "../format/scene.ts";
import { type Box, boxCentre } from "../math/box.ts";
import { clamp } from "../math/scalar.ts";
import type { Vec } from "../math/vec.ts";
import type { Face } from "../render/bubble-layout.ts";
import { isRightToLeft } from "../render/bubble-text.ts";
import { type Camera, type Size, worldToPicture } from "../render/camera.ts";
import { arrangeBalloons, ARROW_HEIGHT, type BalloonSpec, CHANNEL, type Placed } from "./balloons.ts";
import type { Beat } from "./beats.ts";
import { asStaged, clusters, isSpeech, type Part } from "./casting.ts";
import { type Cutout, faceOf } from "./cutout.ts";
import { frame, placeCast, SHOTS, type ShotSize } from "./framing.ts";
import type { Block, Lettering } from "./lettering.ts";
import { MARGIN, PANEL } from "./measures.ts";
import { footroomFor, namesCollide } from "./names.ts";

/** Speech or a message, in the panel's pixels. */
export interface Balloon extends Placed {
  beat: Beat;
  words: Words;
  /** From the balloon to just above its speaker. */
  tail?: { from: Vec; to: Vec };
  arrow?: { from: Vec; to: Vec };
}

export interface Panel extends Size {
  beats: Beat[];
  shot: ShotSize;
  caption?: Block & { beat: Beat };
  balloons: Balloon[];
  /** In the world that `camera` looks at. */
  objects: Cutout[];
  camera: Camera;
  /** The part of the panel under the balloons. */
  picture: Box;
  faces: (Face & { id: string })[];
  /** Whether the names under the figures cannot stand side by side. */
  isCramped: boolean;
}

/** What is the same for every panel of a comic. */
export interface PanelContext {
  scene: Scene;
  lettering: Lettering;
  /** Whether things keep the distances that they have on the stage. */
  keepsPlaces: boolean;
}

const RIMS = { say: 2, think: 7, shout: 8, message: 1, caption: 0 } as const;
/** Pixels: the shortest tail, and the room over a head with no balloon. */
const TAIL = 20;
const HEADROOM = 14;
/** How far a tail stops short of a head, and how far its root is to one side of its tip. */
const TAIL_CLEARANCE = 4;
const TAIL_LEAN = 6;

function readingOrder(texts: string[]): number {
  const orders = new Set(texts.filter((text) => /\p{L}/u.test(text)).map(isRightToLeft));
  return orders.size > 1 ? 0 : orders.has(true) ? -1 : 1;
}

/** Where a tail or an arrow points, in the world. */
function anchorOf(object: Cutout): Vec {
  if (object.type !== "actor") return { x: boxCentre(object.box).x, y: object.box.top };
  const { x, y, radius } = faceOf(object);
  return { x: x + object.facing * radius * 0.3, y: y - radius };
}

/** The words of someone who is not in the picture come with their name. */
function signed({ objects }: Scene, words: Words): Words {
  const nameOf = (id?: string): string => objects.find((object) => object.id === id)?.label || id || "";
  const names = words.kind === "message" ? `${nameOf(words.from)} → ${nameOf(words.to)}` : nameOf(words.from);
  return names ? { ...words, text: `${names}: ${words.text}` } : words;
}

/** Nothing, if a tail would cross another or an arrow. Without `hasTails` there is always a panel. */
export function composePanel(
  { scene, lettering, keepsPlaces }: PanelContext,
  beats: Beat[],
  cast: Map<string, Part>,
  shot: ShotSize,
  hasTails = true,
): Panel | undefined {
  const narration = beats.find(({ words }) => words?.kind === "caption" && words.text.trim());
  const caption = narration && { ...lettering.blocks(narration.words!)[0], beat: narration };
  const spoken = beats.filter((beat) =>
    isSpeech(beat) ? beat.words!.text.trim() : beat.words?.kind === "message"
  );
  const framing = frame((keepsPlaces ? asStaged : clusters)(cast), shot, scene.ground !== false);
  const tall = Math.max(1, framing.bottom - framing.top);
  const footroom = SHOTS[shot].belowChin
    ? 0
    : footroomFor(framing.clusters.flatMap(({ members }) => members), lettering);
  const spread = beats.some(({ words, subjects }) => words?.kind === "message" || subjects.length > 2);
  const order = readingOrder(spoken.map(({ words }) => words!.text));
  const ceiling = (caption?.height ?? 0) + MARGIN;
  const gap = !spoken.length ? HEADROOM - MARGIN : spoken.some(isSpeech) ? TAIL : 4;

  const attempt = (zoom: number) => {
    const { x, objects } = placeCast(framing, zoom, spread);
    const xOf = (id?: string): number | undefined => {
      const object = hasTails ? objects.find((each) => each.id === id) : undefined;
      const inset = MARGIN + CHANNEL;
      return object && clamp((anchorOf(object).x - x) * zoom + PANEL.width / 2, inset, PANEL.width - inset);
    };
    const specs = spoken.map(({ words }): BalloonSpec & { words: Words } => {
      const isMessage = words!.kind === "message";
      const [from, to] = [xOf(words!.from), isMessage ? xOf(words!.to) : undefined];
      const isShown = from !== undefined && (!isMessage || to !== undefined);
      const shown = isShown ? words! : signed(scene, words!);
      const blocks = shown.text.trim() ? lettering.blocks(shown) : [{ lines: [], width: 0, height: 0 }];
      return {
        words: shown,
        blocks: hasTails ? blocks : blocks.slice(0, 1),
        rim: RIMS[shown.kind],
        ...isShown && { from, to },
      };
    });
    const arranged = arrangeBalloons(specs, order);
    return arranged &&
      { ...arranged, x, objects, specs, zoom, used: ceiling + arranged.height + gap + footroom };
  };

  // The balloons' room depends on where the speakers stand, and that on the zoom which the balloons leave.
  let result = attempt(framing.zoom);
  if (!result) return undefined;
  const least = Math.min(SHOTS[shot].least, 1.25 * PANEL.height / 2 / tall);
  const pressed = Math.max(least, (PANEL.height - result.used) / tall);
  if (pressed < result.zoom) result = attempt(pressed) ?? result;
  const { x, objects, specs, zoom, placed, used } = result;

  const needed = used + tall * zoom;
  const size = { width: PANEL.width, height: Math.max(PANEL.height, Math.round(needed)) };
  const camera = { x, y: framing.bottom - (size.height / 2 - footroom) / zoom, zoom };
  const toPanel = (point: Vec): Vec => worldToPicture(camera, size, point);
  // Spare room goes mostly above the balloons, so that tails stay short.
  const down = ceiling + Math.max(0, size.height - needed) * (spoken.some(isSpeech) ? 0.6 : 0.8);
  const picture = {
    left: 0,
    top: spoken.length ? down + result.height : ceiling,
    right: size.width,
    bottom: size.height,
  };
  const faces = objects.flatMap((object) => {
    if (object.type !== "actor") return [];
    const face = faceOf(object);
    return { id: object.id, ...toPanel(face), radius: face.radius * zoom };
  });

  const balloons = placed.map((box, at): Balloon => {
    const { words, from, to } = specs[at];
    const balloon = { ...box, top: box.top + down, bottom: box.bottom + down, beat: spoken[at], words };
    if (from === undefined) return balloon;
    if (to !== undefined) {
      const y = balloon.bottom + ARROW_HEIGHT;
      const isTail = (x: number): boolean =>
        specs.slice(0, at).some((other) => other.from === x && other.to === undefined);
      const end = (x: number, other: number): Vec => ({
        x: x + Math.sign(other - x) * (isTail(x) ? CHANNEL + 4 : 4),
        y,
      });
      return { ...balloon, arrow: { from: end(from, to), to: end(to, from) } };
    }
    const heads = faces.filter((face) => Math.abs(face.x - from) < face.radius + TAIL_LEAN);
    const speaker = toPanel(anchorOf(objects.find(({ id }) => id === words.from)!));
    const y = Math.min(speaker.y, ...heads.map((face) => face.y - face.radius)) - TAIL_CLEARANCE;
    const lean = clamp(boxCentre(box).x - from, -TAIL_LEAN, TAIL_LEAN);
    return { ...balloon, tail: { from: { x: from + lean, y: balloon.bottom }, to: { x: from, y } } };
  });
  const isCramped = namesCollide(objects, lettering, (object) => toPanel(object).x);
  return { ...size, isCramped, beats, shot, caption, balloons, objects, camera, picture, faces };
}
