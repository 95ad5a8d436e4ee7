// Speech bubbles drawn with a pen, for stills and exports. On a page they are DOM instead.

import type { Box } from "../math/box.ts";
import { hashText } from "../math/random.ts";
import { clamp } from "../math/scalar.ts";
import {
  type BubbleBox,
  isSameRoom,
  largestSize,
  lineLength,
  type Obstacle,
  placeBubbles,
  ROOM_SLACK,
  type Speaker,
} from "./bubble-layout.ts";
import { traceBubble } from "./bubble-outline.ts";
import { isRightToLeft, wrapText } from "./bubble-text.ts";
import type { Size } from "./camera.ts";
import type { Palette, Pen } from "./pen.ts";
import { type Page, pageText, turnPage } from "./text-pages.ts";

export interface StillSpeaker extends Speaker {
  /** Ticks since the bubble opened, to pop it in. Absent: fully open. */
  age?: number;
}

export interface BubbleOptions {
  /** In the pen's units. Default 16. */
  fontSize?: number;
  /** Pass one map for all the frames of a film, and bubbles keep their places and line breaks between them. */
  places?: BubbleMemory;
  /** Other text, which bubbles keep off. */
  obstacles?: readonly Obstacle[];
}

/** By speaker. */
export type BubbleMemory = Map<string, WrappedBubble>;

interface WrappedBubble extends BubbleBox {
  speaker: StillSpeaker;
  speech: NonNullable<Speaker["speech"]>;
  lines: string[];
  fontSize: number;
  /** The room that it was wrapped for. */
  limit: Size;
  page?: Page;
}

/** The size of text that outlines and layout are made for. */
export const BASE_SIZE = 16;
const SMALLEST_SIZE = 4;
const LINE_HEIGHT = 1.3;
const PADDING_X = 13;
const PADDING_Y = 8;
const POP_TICKS = 10;

/** Wraps, places and draws the speech of all `speakers`. Silent ones keep bubbles off their faces. */
export function drawBubbles(
  pen: Pen,
  speakers: readonly StillSpeaker[],
  bounds: Box,
  { bubble: own, ...shared }: Palette,
  { fontSize = BASE_SIZE, places, obstacles = [] }: BubbleOptions = {},
): void {
  const palette = { ...shared, ...own };
  const scale = fontSize / BASE_SIZE * (own?.scale ?? 1);
  const faces = speakers.map((face) => ({
    ...face,
    x: face.x / scale,
    y: face.y / scale,
    radius: face.radius / scale,
  }));
  const scaled = ({ left, top, right, bottom, isText }: Obstacle): Obstacle => ({
    isText,
    left: left / scale,
    top: top / scale,
    right: right / scale,
    bottom: bottom / scale,
  });
  const room = scaled(bounds);
  pen.save();
  pen.scale(scale, scale);
  const talkers = faces.filter(({ speech }) => speech?.text.trim());
  const bubbles = talkers.map((speaker): WrappedBubble => {
    const speech = speaker.speech!;
    const last = places?.get(speaker.id);
    const same = last?.speech.text === speech.text ? last : undefined;
    const size = largestSize(speaker, room, talkers.length);
    const limit = same && isSameRoom(size, same.limit) ? same.limit : size;
    const text = fitText(pen, speaker, limit, palette, same?.page);
    return { speaker, speech, x: 0, y: 0, place: same?.place ?? -1, limit, ...text };
  });
  placeBubbles(bubbles, faces, room, obstacles.map(scaled));
  places?.clear();
  // A later bubble's tail may have to pass behind an earlier one.
  for (const bubble of bubbles.reverse()) {
    places?.set(bubble.speaker.id, bubble);
    drawBubble(pen, bubble, palette);
  }
  pen.restore();
}

function fontOf({ variant }: WrappedBubble["speech"], size: number, palette: Palette): string {
  return `${variant === "shout" ? "bold " : ""}${size}px ${palette.font}`;
}

/** A picture cannot scroll. Long speech gets longer lines first, and then pages if it is timed, else smaller letters. */
function fitText(
  pen: Pen,
  speaker: Speaker,
  room: Size,
  palette: Palette,
  shown?: Page,
): Pick<WrappedBubble, "lines" | "fontSize" | "width" | "height" | "page"> {
  const speech = speaker.speech!;
  const widest = room.width - ROOM_SLACK - 2 * PADDING_X;
  const tallest = room.height - ROOM_SLACK;
  const measure = (text: string): number => pen.measureText(text).width;
  let limit = Math.min(lineLength(speech.text, tallest) * BASE_SIZE, widest);
  let fontSize = BASE_SIZE;
  const wrap = (text: string): string[] => {
    pen.font = fontOf(speech, fontSize, palette);
    return wrapText(text, limit, measure);
  };
  const heightOf = (lines: string[]): number => lines.length * fontSize * LINE_HEIGHT + 2 * PADDING_Y;
  const fits = (lines: string[]): boolean => lines.length <= 2 || heightOf(lines) <= tallest;

  const page = speaker.progress === undefined
    ? undefined
    : turnPage(speech.text, speaker.progress, (part) => fits(wrap(part)), shown);
  let lines = wrap(page ? pageText(speech.text, page) : speech.text);
  while (!fits(lines) && !page && fontSize > SMALLEST_SIZE) {
    if (limit < widest) limit = Math.min(limit * 1.4, widest);
    else fontSize--;
    lines = wrap(speech.text);
  }
  const width = Math.max(...lines.map(measure), BASE_SIZE) + 2 * PADDING_X;
  return { lines, fontSize, width, height: heightOf(lines), page };
}

function drawBubble(pen: Pen, bubble: WrappedBubble, palette: Palette): void {
  const { speaker, speech, lines, fontSize } = bubble;
  // It grows out of the speaker and overshoots a little.
  const left = 1 - clamp((speaker.age ?? POP_TICKS) / POP_TICKS, 0, 1);
  const size = 1 + left * left * (1 - 1.5 * left);
  pen.save();
  pen.translate(speaker.x, speaker.y);
  pen.scale(size, size);
  pen.translate(bubble.x - speaker.x, bubble.y - speaker.y);
  pen.beginPath();
  const from = { x: speaker.x - bubble.x, y: speaker.y - bubble.y };
  traceBubble(pen, bubble, from, speaker.radius + 5, speech.variant, hashText(speech.text));
  pen.lineJoin = "round";
  pen.lineWidth = 4;
  pen.strokeStyle = palette.ink;
  pen.stroke();
  pen.fillStyle = palette.paper;
  pen.fill();
  pen.fillStyle = palette.ink;
  pen.font = fontOf(speech, fontSize, palette);
  pen.textAlign = "center";
  pen.textBaseline = "alphabetic";
  pen.direction = isRightToLeft(speech.text) ? "rtl" : "ltr";
  lines.forEach((line, row) =>
    pen.fillText(line, bubble.width / 2, PADDING_Y + fontSize * (1 + row * LINE_HEIGHT))
  );
  pen.restore();
}
