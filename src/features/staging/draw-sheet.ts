// What labels, messages and arrows are drawn on: a pen in the picture's pixels, so that text keeps a readable size
// at any zoom, and a record of what has been written where, so that no text covers another or a face.

import type { LiveActor, LiveObject, RunState } from "../../engine/state.ts";
import { type Box, boxAround, boxesOverlap, sharedArea } from "../../math/box.ts";
import { clamp } from "../../math/scalar.ts";
import type { Vec } from "../../math/vec.ts";
import type { Face, Obstacle } from "../../render/bubble-layout.ts";
import { isRightToLeft, wrapText } from "../../render/bubble-text.ts";
import { type Size, worldToPicture } from "../../render/camera.ts";
import type { Shot } from "../../render/draw-scene.ts";
import type { Pen } from "../../render/pen.ts";
import { type Layout, LINE_HEIGHT } from "./layout.ts";
import { statureOf } from "./takes.ts";

/** Wrapped text, with its padding. */
export interface Block extends Size {
  lines: string[];
  font: string;
  fontSize: number;
}

export interface BlockStyle {
  fontSize: number;
  /** Ems. */
  width: number;
  padding?: Vec;
  isBold?: boolean;
}

/** Pixels between a text and whatever is next to it. */
const GAP = 3;
/** Past this many texts there is no clear place to find, and looking would cost the square of their number. */
const MOST_ARRANGED = 100;
/** A picture has room for this many letters, and each text or arrow counts as some more. More could not be read. */
const MOST_LETTERS = 24_000;
const LETTERS_AN_ITEM = 40;
const TAG_PADDING = { x: 0.45, y: 0.1 };
/** Units from the middle of an actor to its side. */
const BODY = 170;

export class Sheet {
  /** The texts so far. */
  readonly taken: Obstacle[] = [];
  readonly #faces: Box[];
  #letters = 0;

  constructor(
    readonly pen: Pen,
    readonly state: RunState,
    readonly shot: Shot,
    readonly layout: Layout,
    /** The picture, less a caption that is shown. */
    readonly bounds: Box,
    faces: readonly Face[],
  ) {
    this.#faces = faces.map(({ x, y, radius }) => boxAt({ x, y }, { width: 2 * radius, height: 2 * radius }));
  }

  get isFull(): boolean {
    return this.#letters >= MOST_LETTERS;
  }

  toPicture(point: Vec): Vec {
    return worldToPicture(this.shot.camera, this.shot.size, point);
  }

  /** An upright actor's box keeps to its feet, and does not sway with its arms. */
  boxOf(object: LiveObject): Box {
    const isUpright = object.type === "actor" && object.state !== "ragdoll";
    const before = object.type === "actor" ? object.from : object.previous;
    // An actor that has not yet had a tick has no earlier place.
    const lag = this.state.tick && this.shot.alpha < 1 ? 1 - this.shot.alpha : 0;
    const dx = lag && (before.x - object.x) * lag;
    const dy = lag && (before.y - object.y) * lag;
    const { left, top, right, bottom } = isUpright ? steadyBox(object) : object.box;
    const from = this.toPicture({ x: left + dx, y: top + dy });
    const to = this.toPicture({ x: right + dx, y: bottom + dy });
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  }

  /** Its box, less a fraction of it on each side. */
  innerBoxOf(object: LiveObject, fraction: number): Box {
    const { left, top, right, bottom } = this.boxOf(object);
    const [across, down] = [(right - left) * fraction, (bottom - top) * fraction];
    return { left: left + across, top: top + down, right: right - across, bottom: bottom - down };
  }

  wrap(text: string, { fontSize, width, padding = TAG_PADDING, isBold }: BlockStyle): Block {
    const { pen, bounds, shot } = this;
    this.#letters += LETTERS_AN_ITEM + text.length;
    const font = pen.font = `${isBold ? "bold " : ""}${fontSize}px ${shot.palette.font}`;
    const measure = (line: string): number => pen.measureText(line).width;
    const across = 2 * padding.x * fontSize;
    const lines = wrapText(
      text,
      Math.min(width * fontSize, bounds.right - bounds.left - across - 2 * GAP),
      measure,
    );
    const height = fontSize * (lines.length * LINE_HEIGHT + 2 * padding.y);
    return { lines, font, fontSize, width: Math.max(...lines.map(measure)) + across, height };
  }

  /** Takes the first of some centres that is free, or can be made so by a step aside; else the least covered. */
  place(size: Size, centres: Vec[]): Box {
    if (this.taken.length >= MOST_ARRANGED) return this.#inside(size, centres[0]);
    const others = [...this.#faces, ...this.taken];
    const boxes = centres.flatMap((centre) => {
      const box = this.#inside(size, centre);
      const other = others.find((each) => boxesOverlap(box, each, GAP - 1));
      if (!other) return box;
      const reach = size.width / 2 + GAP;
      const x = 2 * centre.x < other.left + other.right ? other.left - reach : other.right + reach;
      return Math.abs(x - centre.x) < size.width / 2 ? [box, this.#inside(size, { x, y: centre.y })] : box;
    });
    const covered = boxes.map((box) => others.reduce((sum, other) => sum + sharedArea(box, other), 0));
    const box = boxes[covered.indexOf(Math.min(...covered))];
    this.taken.push({ ...box, isText: true });
    return box;
  }

  /** Fills a rounded plate with the paper, and leaves its outline as the pen's path. */
  plate({ left, top, right, bottom }: Box, radius: number): void {
    const { pen } = this;
    pen.beginPath();
    [[right, bottom], [left, bottom], [left, top], [right, top]].forEach(([x, y], corner) => {
      const centre = [
        clamp(x, left + radius, right - radius),
        clamp(y, top + radius, bottom - radius),
      ] as const;
      pen.arc(...centre, radius, corner * Math.PI / 2, (corner + 1) * Math.PI / 2);
    });
    pen.closePath();
    pen.fillStyle = this.shot.palette.paper;
    pen.fill();
  }

  /** In the middle of a box. */
  write({ lines, font, fontSize }: Block, box: Box, color = this.shot.palette.ink): void {
    const { pen } = this;
    const top = (box.top + box.bottom - lines.length * fontSize * LINE_HEIGHT) / 2;
    pen.font = font;
    pen.fillStyle = color;
    pen.textAlign = "center";
    pen.textBaseline = "alphabetic";
    pen.direction = isRightToLeft(lines.join(" ")) ? "rtl" : "ltr";
    lines.forEach((line, row) =>
      pen.fillText(line, (box.left + box.right) / 2, top + fontSize * (1 + row * LINE_HEIGHT))
    );
  }

  /** Strokes a line through some points, with a head at the last if it has one. */
  arrow(points: Vec[], color: string, { isDashed = false, hasHead = true } = {}): void {
    const { pen, bounds, layout: { fontSize } } = this;
    // The margin takes in the band of a caption, and the arrow's own head.
    if (!boxesOverlap(boxAround(points), bounds, bounds.top + fontSize)) return;
    this.#letters += LETTERS_AN_ITEM;
    pen.strokeStyle = color;
    pen.lineWidth = fontSize / 7;
    pen.lineCap = pen.lineJoin = "round";
    pen.setLineDash(isDashed ? [fontSize / 2.5, fontSize / 2.5] : []);
    pen.beginPath();
    for (const { x, y } of points) pen.lineTo(x, y);
    pen.stroke();
    pen.setLineDash([]);
    if (!hasHead) return;
    const [before, tip] = points.slice(-2);
    const angle = Math.atan2(before.y - tip.y, before.x - tip.x);
    pen.beginPath();
    for (const side of [-0.5, 0.5]) {
      pen.moveTo(tip.x, tip.y);
      pen.lineTo(
        tip.x + Math.cos(angle + side) * fontSize * 0.7,
        tip.y + Math.sin(angle + side) * fontSize * 0.7,
      );
    }
    pen.stroke();
  }

  #inside(size: Size, { x, y }: Vec): Box {
    const { left, top, right, bottom } = this.bounds;
    const across = size.width / 2 + GAP;
    const down = size.height / 2 + GAP;
    return boxAt(
      { x: clamp(x, left + across, right - across), y: clamp(y, top + down, bottom - down) },
      size,
    );
  }
}

function steadyBox(actor: LiveActor): Box {
  const { x, y } = actor;
  return { left: x - BODY, top: y - statureOf(actor), right: x + BODY, bottom: y };
}

function boxAt({ x, y }: Vec, { width, height }: Size): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}
