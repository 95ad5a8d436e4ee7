// Bitmaps of figures' parts, for a crowd on a page: placing one costs less than stroking its shapes. No DOM.

import { DEFAULT_LINE_WIDTH, PART_NAMES } from "../format/figure.ts";
import { MEGABYTE } from "../format/limits.ts";
import type { Affine } from "../math/affine.ts";
import { type Box, emptyBox, growBox } from "../math/box.ts";
import { distance } from "../math/vec.ts";
import { type Body, boneMirror, createBody, FRAME_SIZE } from "../rig/body.ts";
import { FACE } from "../rig/face.ts";
import type { MountedFace, MountedFigure } from "../rig/mounted-figure.ts";
import { HEAD } from "../rig/skeleton.ts";
import { drawPart, type PartPainter } from "./draw-figure.ts";
import type { Pen } from "./pen.ts";

export interface BitmapPen<Image> {
  getTransform(): Affine;
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  drawImage(image: Image, x: number, y: number): void;
}

/** Gives a picture of what `draw` draws. */
export type Rasterise<Image> = (width: number, height: number, draw: (pen: Pen) => void) => Image;

/** Pixels of a bitmap to one of the screen. With fewer, turning it would blur it. */
const OVERSAMPLING = 2;
/** Bitmaps are kept while the zoom stays within this factor of theirs. */
const ZOOM_TOLERANCE = 1.1;
/** Microseconds in software: a stroke or a fill and each pixel of its outline, and a bitmap and each of its pixels. */
const COST = { paint: 2, outline: 0.05, bitmap: 5, area: 0.012 };
/** In pixels of the screen. A few larger parts would fill the cache. */
const LARGEST_AREA = 20_000;
export const MOST_BYTES = 8 * MEGABYTE;
/** What an entry costs besides its pixels. */
const ENTRY_BYTES = 512;
/** A bitmap costs several strokings, so it is made for what has been asked for this often. */
const FEWEST_USES = 4;
const MOST_NEW_A_FRAME = 24;
/** A full cache starts over, but no sooner than this many frames after it last did. */
const SHORTEST_LIFE = 300;
/** An expression is rounded to this many steps for each pixel of an eye's width, which moves no line visibly. */
const STEPS_A_PIXEL = 4;
/** What `drawFace` reads, but for a tear. The other channels are marks beside the head. */
const FACE_CHANNELS = [...Array(FACE.skew + 1).keys(), FACE.blink, FACE.speech];

interface Entry<Image> {
  uses: number;
  /** For a head: its rounded expression. */
  face?: number[];
  image?: Image;
}

/** One part of a figure in one ink. */
interface CachedPart<Image> {
  /** In pixels of the bitmap, from the joint. */
  box: Box;
  /** By the hash of the expression. */
  entries: Map<number, Entry<Image>>;
}

const unposed = createBody();

function inkBox({ parts, face }: MountedFigure, bone: number, pixel: number): Box {
  const box = emptyBox();
  for (const { points, width = DEFAULT_LINE_WIDTH } of parts[PART_NAMES[bone]].shapes) {
    for (const { x, y } of points) growBox(box, x, y, Math.max(width, pixel) / 2);
  }
  if (bone !== HEAD || !face) return box;
  for (const { x, y } of face.eyes) growBox(box, x, y, 3 * face.size);
  if (face.mouth) growBox(box, face.mouth.x, face.mouth.y, face.mouthSize * 0.7 + face.size);
  return box;
}

function strokingCost({ parts, face }: MountedFigure, bone: number, pixel: number): number {
  let cost = bone === HEAD && face ? 6 * COST.paint : 0;
  for (const { points, closed, fill } of parts[PART_NAMES[bone]].shapes) {
    const length = points.reduce((sum, point, at) => sum + distance(point, points[at - 1] ?? point), 0);
    cost += (closed && fill !== "none" ? 2 : 1) * (COST.paint + COST.outline * length / pixel);
  }
  return cost;
}

/** Rounds an expression into `unposed`, and gives its hash. */
function roundFace({ size }: MountedFace, { face }: Body, pixel: number): number {
  const steps = Math.ceil(STEPS_A_PIXEL * size / pixel);
  let hash = 0;
  for (let at = 0; at < FACE_CHANNELS.length; at++) {
    const step = Math.round(face[FACE_CHANNELS[at]] * steps);
    unposed.face[FACE_CHANNELS[at]] = step / steps;
    hash = Math.imul(hash, 1009) + step & 0x3fffffff;
  }
  return hash;
}

function isRoundedFace(face: number[]): boolean {
  for (let at = 0; at < face.length; at++) if (face[at] !== unposed.face[at]) return false;
  return true;
}

export class PartBitmaps<Image> implements PartPainter {
  /** What it holds, never over `MOST_BYTES`. */
  bytes = 0;

  readonly #rasterise: Rasterise<Image>;
  /** By figure, ink and bone. Null is for a part that is better stroked. */
  readonly #figures = new Map<MountedFigure, Map<string, (CachedPart<Image> | null)[]>>();
  /** The size of a device pixel in the world's units, for the bitmaps that it holds. */
  #pixel = 0;
  #age = 0;
  #isFull = false;
  #newLeft = 0;
  #pen!: BitmapPen<Image>;
  #world!: Affine;
  #isInWorld = true;
  /** What `find` found. */
  #box!: Box;
  #image!: Image;

  constructor(rasterise: Rasterise<Image>) {
    this.#rasterise = rasterise;
  }

  /** Call it for each frame, with the pen in the world. */
  begin(pen: BitmapPen<Image>): this {
    const { a, b } = this.#world = pen.getTransform();
    const pixel = 1 / Math.hypot(a, b);
    const hasZoomed = pixel > this.#pixel * ZOOM_TOLERANCE || pixel < this.#pixel / ZOOM_TOLERANCE;
    if (++this.#age > SHORTEST_LIFE && this.#isFull || hasZoomed) {
      this.#figures.clear();
      this.#pixel = pixel;
      this.#age = this.bytes = 0;
      this.#isFull = false;
    }
    this.#pen = pen;
    this.#newLeft = MOST_NEW_A_FRAME;
    return this;
  }

  find(figure: MountedFigure, body: Body, bone: number, ink: string): boolean {
    const part = this.#partsOf(figure, ink)?.[bone];
    const face = bone === HEAD && figure.face;
    // A tear moves in every frame.
    if (!part || face && body.face[FACE.tear]) return false;
    const hash = face ? roundFace(face, body, this.#pixel) : 0;
    let entry = part.entries.get(hash);
    if (!entry) {
      if (!this.#take(ENTRY_BYTES)) return false;
      part.entries.set(hash, entry = { uses: 0, face: face ? [...unposed.face] : undefined });
    }
    if (entry.face && !isRoundedFace(entry.face)) return false;
    if (!entry.image && ++entry.uses >= FEWEST_USES) entry.image = this.#make(figure, bone, ink, part.box);
    if (!entry.image) return false;
    this.#box = part.box;
    this.#image = entry.image;
    return true;
  }

  paint(body: Body, bone: number): void {
    const { a, d, e, f } = this.#world;
    const { frames } = body;
    const at = bone * FRAME_SIZE;
    const unit = this.#pixel / OVERSAMPLING;
    const cos = frames[at + 2] * unit;
    const sin = frames[at + 3] * unit;
    const mirror = boneMirror(body, bone);
    const x = e + a * frames[at];
    const y = f + d * frames[at + 1];
    this.#pen.setTransform(a * cos * mirror, d * sin * mirror, -a * sin, d * cos, x, y);
    this.#pen.drawImage(this.#image, this.#box.left, this.#box.top);
    this.#isInWorld = false;
  }

  restorePen(): void {
    if (this.#isInWorld) return;
    const { a, b, c, d, e, f } = this.#world;
    this.#pen.setTransform(a, b, c, d, e, f);
    this.#isInWorld = true;
  }

  #take(bytes: number): boolean {
    if (this.bytes + bytes > MOST_BYTES) this.#isFull = true;
    else if (!this.#isFull) this.bytes += bytes;
    return !this.#isFull;
  }

  #partsOf(figure: MountedFigure, ink: string): (CachedPart<Image> | null)[] | undefined {
    let parts = this.#figures.get(figure)?.get(ink);
    if (parts || !this.#take(PART_NAMES.length * ENTRY_BYTES)) return parts;
    parts = PART_NAMES.map((_, bone) => this.#plan(figure, bone));
    this.#figures.set(figure, (this.#figures.get(figure) ?? new Map()).set(ink, parts));
    return parts;
  }

  #plan(figure: MountedFigure, bone: number): CachedPart<Image> | null {
    const pixel = this.#pixel;
    const { left, top, right, bottom } = inkBox(figure, bone, pixel);
    const area = (right - left) * (bottom - top) / pixel ** 2;
    if (area > LARGEST_AREA || COST.bitmap + COST.area * area > strokingCost(figure, bone, pixel)) {
      return null;
    }
    // The clear rim keeps the bitmap's own edge out of the picture.
    const scale = OVERSAMPLING / pixel;
    const box = {
      left: Math.floor(left * scale) - 1,
      top: Math.floor(top * scale) - 1,
      right: Math.ceil(right * scale) + 1,
      bottom: Math.ceil(bottom * scale) + 1,
    };
    return { box, entries: new Map() };
  }

  #make(figure: MountedFigure, bone: number, ink: string, box: Box): Image | undefined {
    const width = box.right - box.left;
    const height = box.bottom - box.top;
    if (this.#newLeft <= 0 || !this.#take(4 * width * height)) return;
    this.#newLeft--;
    const scale = OVERSAMPLING / this.#pixel;
    return this.#rasterise(width, height, (pen) => {
      pen.transform(scale, 0, 0, scale, -box.left, -box.top);
      drawPart(pen, figure, unposed, bone, ink, this.#pixel);
    });
  }
}
