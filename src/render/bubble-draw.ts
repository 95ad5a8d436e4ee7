// Speech bubbles drawn with a pen, for stills and exports. On a page they are DOM instead.

import type { Box } from "../math/box.ts";
import { hashText } from "../math/random.ts";
import { clamp } from "../math/scalar.ts";
import { type BubbleBox, lineLength, placeBubbles, type Speaker } from "./bubble-layout.ts";
import { BUBBLE_MARGIN, traceBubble } from "./bubble-outline.ts";
import { isRightToLeft, wrapText } from "./bubble-text.ts";
import type { Palette, Pen } from "./pen.ts";

export interface StillSpeaker extends Speaker {
  /** Ticks since the bubble opened, to pop it in. Absent: fully open. */
  age?: number;
}

export interface BubbleOptions {
  /** In the pen's units. Default 16. */
  fontSize?: number;
  /** Pass one map for all the frames of a film, and bubbles keep their places between them. */
  places?: Map<string, number>;
}

interface WrappedBubble extends BubbleBox {
  speaker: StillSpeaker;
  speech: NonNullable<Speaker["speech"]>;
  lines: string[];
  fontSize: number;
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
  { fontSize = BASE_SIZE, places }: BubbleOptions = {},
): void {
  const palette = { ...shared, ...own };
  const scale = fontSize / BASE_SIZE * (own?.scale ?? 1);
  const faces = speakers.map((face) => ({
    ...face,
    x: face.x / scale,
    y: face.y / scale,
    radius: face.radius / scale,
  }));
  const room = {
    left: bounds.left / scale,
    top: bounds.top / scale,
    right: bounds.right / scale,
    bottom: bounds.bottom / scale,
  };
  pen.save();
  pen.scale(scale, scale);
  const bubbles = faces.flatMap((speaker) => {
    const { speech, id } = speaker;
    if (!speech?.text.trim()) return [];
    return {
      speaker,
      speech,
      x: 0,
      y: 0,
      place: places?.get(id) ?? -1,
      ...fitText(pen, speech, room, palette),
    };
  });
  placeBubbles(bubbles, faces, room);
  places?.clear();
  // A later bubble's tail may have to pass behind an earlier one.
  for (const bubble of bubbles.reverse()) {
    places?.set(bubble.speaker.id, bubble.place);
    drawBubble(pen, bubble, palette);
  }
  pen.restore();
}

function fontOf({ variant }: WrappedBubble["speech"], size: number, palette: Palette): string {
  return `${variant === "shout" ? "bold " : ""}${size}px ${palette.font}`;
}

/** A picture cannot scroll, so long speech gets longer lines first and smaller letters after that. */
function fitText(
  pen: Pen,
  speech: WrappedBubble["speech"],
  room: Box,
  palette: Palette,
): Pick<WrappedBubble, "lines" | "fontSize" | "width" | "height"> {
  const widest = room.right - room.left - 2 * (BUBBLE_MARGIN + PADDING_X);
  const measure = (text: string): number => pen.measureText(text).width;
  let limit = Math.min(lineLength(speech.text) * BASE_SIZE, widest);
  for (let fontSize = BASE_SIZE;;) {
    pen.font = fontOf(speech, fontSize, palette);
    const lines = wrapText(speech.text, limit, measure);
    const height = lines.length * fontSize * LINE_HEIGHT + 2 * PADDING_Y;
    if (height <= (room.bottom - room.top) / 2 || lines.length === 1 || fontSize <= SMALLEST_SIZE) {
      return { lines, fontSize, height, width: Math.max(...lines.map(measure), BASE_SIZE) + 2 * PADDING_X };
    }
    if (limit < widest) limit = Math.min(limit * 1.4, widest);
    else fontSize--;
  }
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
