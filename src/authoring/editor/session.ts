// The editor's state: the figure with its undo history, and apart from that what is selected and shown.
// Tools and commands change both through this class. No DOM.

import {
  DEFAULT_LINE_WIDTH,
  DEFAULT_PROPORTIONS,
  type Figure,
  type Part,
  PART_NAMES,
  type PartName,
  type Shape,
} from "../../format/figure.ts";
import type { Mood } from "../../format/mood.ts";
import type { Box } from "../../math/box.ts";
import type { Vec } from "../../math/vec.ts";
import type { Frame } from "../shared/gizmo.ts";
import { History } from "../shared/history.ts";
import { type FaceFeature, followHead, holdFace } from "./face/placement.ts";
import { checkFigure } from "./figure-limits.ts";
import { type ShapeList, withPart, withShapes } from "./part-edits.ts";
import { assemble, type Assembly, isDrawn, partOf, wornPart } from "./placement.ts";

export type DrawingToolName = "pencil" | "line" | "polyline" | "rectangle" | "ellipse";
export type ToolName =
  | DrawingToolName
  | "select"
  | "points"
  | "eraser"
  | "recolor"
  | "face"
  | "parts"
  | "proportions";

export type Style = Omit<Shape, "points">;

export interface Selection {
  name: PartName;
  /** Indices into the part's shapes, in order. Empty when the part as a whole is meant. */
  shapes: readonly number[];
  /** A point of the only shape. */
  point?: number;
}

/** One colour of `base` is `to` in `result`. Undefined is the page's ink. */
export interface Recoloring {
  base: Figure;
  result: Figure;
  from: string | undefined;
  to: string | undefined;
}

export interface EditorView {
  tool: ToolName;
  /** The part that takes new shapes. Null gives each to the part that it is drawn on. */
  target: PartName | null;
  /** Show the target by itself. */
  alone: boolean;
  /** Draw each shape's mirror image too. */
  symmetric: boolean;
  snap: boolean;
  style: Style;
  selection: Selection | null;
  /** The eye or the mouth that the face tool has selected. */
  feature: FaceFeature | null;
  /** What the face shows while its tool is in hand. */
  mood: Mood;
  recoloring?: Recoloring;
  /** Replacing a colour replaces its shades too. */
  shades: boolean;
}

/** What a gesture shows while it lasts, in the guide's space. */
export interface Marks {
  drafts?: readonly Shape[];
  /** The corners of a polyline so far. */
  knobs?: readonly Vec[];
  marquee?: Box;
  /** The gizmo, while it turns with a drag. */
  frame?: Frame;
  /** The joint that something has snapped to. */
  snapped?: Vec;
  /** The part that a press would go to. */
  hovered?: PartName;
  cursor?: string;
}

export interface SessionListener {
  /** The figure has changed by one undo step. */
  onCommit?(): void;
  /** Something that the panels show has changed. Marks only concern the canvas, and are not reported. */
  onChange?(): void;
  /** A polyline has gained a corner, or was dropped. */
  onUnfinished?(): void;
  /** An edit in place has switched a part's fitting off. */
  onUnfitted?(name: PartName): void;
  /** An edit was dropped, since the readers would refuse the file. */
  onOverLimit?(): void;
}

export const BLANK_FIGURE: Figure = { version: "1.5", proportions: DEFAULT_PROPORTIONS, body_parts: {} };

export function canBeSaved(figure: Figure): boolean {
  try {
    checkFigure(figure);
    return true;
  } catch {
    return false;
  }
}

export class EditorSession {
  readonly history: History<Figure> = new History(BLANK_FIGURE);
  view: Readonly<EditorView> = {
    tool: "pencil",
    target: null,
    alone: false,
    symmetric: false,
    snap: true,
    style: { closed: false, fill: "none", width: DEFAULT_LINE_WIDTH },
    selection: null,
    feature: null,
    mood: "neutral",
    shades: true,
  };
  marks: Marks = {};
  /** The part last drawn on. */
  recent: PartName | null = null;

  /** A polyline under way. It is no undo step yet, but whatever keeps the figure keeps it too. */
  unfinished: Shape | null = null;

  readonly #listener: SessionListener;
  readonly #unfitted = new WeakSet<Part>();

  constructor(listener: SessionListener = {}) {
    this.#listener = listener;
  }

  get figure(): Figure {
    return this.history.present;
  }

  get isArranging(): boolean {
    return this.view.tool === "parts" || this.view.tool === "proportions";
  }

  /** The part that is shown by itself, if one is. */
  get alone(): PartName | null {
    return this.view.alone && !this.isArranging && this.view.tool !== "face" ? this.view.target : null;
  }

  get mood(): Mood {
    return this.view.tool === "face" ? this.view.mood : "neutral";
  }

  /** The eye or the mouth that is selected, if it is there. */
  get feature(): FaceFeature | null {
    const { feature, tool } = this.view;
    return tool === "face" && feature && this.figure.face?.[feature] ? feature : null;
  }

  /** The part that a command such as "mirror" means. */
  get currentPart(): PartName | null {
    const { selection, target } = this.view;
    return selection?.name ?? (this.isArranging ? null : target ?? this.recent);
  }

  get assembly(): Assembly {
    return assemble(this.figure, this.alone);
  }

  setView(change: Partial<EditorView>): void {
    this.view = { ...this.view, ...change };
    this.#listener.onChange?.();
  }

  setUnfinished(shape: Shape | null): void {
    if (shape === this.unfinished) return;
    this.unfinished = shape;
    this.#listener.onUnfinished?.();
  }

  select(selection: Selection | null): void {
    this.history.seal();
    this.setView({ selection });
  }

  /**
   * Changes a part as it is shown. What is done in place stays where it is put, so fitting goes off
   * if it would move the result. A part shown by itself keeps its switch.
   */
  editPart(figure: Figure, name: PartName, change: (part: Part) => Part): Figure {
    const edited = this.#withPart(figure, name, change);
    return name === "head" ? followHead(figure, edited) : edited;
  }

  editShapes(figure: Figure, name: PartName, list: (part: Part) => ShapeList): Figure {
    const edited = this.#withPart(
      figure,
      name,
      (part) => withShapes(name, part, figure.proportions, list(part)),
    );
    return name === "head" ? holdFace(figure, edited) : edited;
  }

  #withPart(figure: Figure, name: PartName, change: (part: Part) => Part): Figure {
    const stored = partOf(figure, name);
    if (name === this.alone) {
      return withPart(figure, name, isDrawn(stored) ? change(stored) : { ...change(stored), fit: "bone" });
    }
    const changed = change(wornPart(name, stored, figure.proportions));
    if (isDrawn(stored) && wornPart(name, changed, figure.proportions) === changed) {
      return withPart(figure, name, changed);
    }
    const unfitted: Part = { ...changed, fit: "none" };
    if (isDrawn(stored)) this.#unfitted.add(unfitted);
    return withPart(figure, name, unfitted);
  }

  preview(figure: Figure): void {
    this.history.preview(figure);
    this.#listener.onChange?.();
  }

  rewind(): void {
    this.marks = {};
    this.preview(this.history.settled);
  }

  /** Makes one undo step, and says whether it was taken. Steps in a row with one `mergeKey` are undone together. */
  commit(figure: Figure = this.figure, mergeKey?: string): boolean {
    if (!canBeSaved(figure)) {
      this.rewind();
      this.#listener.onOverLimit?.();
      return false;
    }
    if (this.history.commit(figure, mergeKey)) this.#listener.onCommit?.();
    for (const name of PART_NAMES) {
      if (this.#unfitted.delete(partOf(figure, name))) this.#listener.onUnfitted?.(name);
    }
    this.#listener.onChange?.();
    return true;
  }

  /** Replaces the whole figure, as one undo step. It throws if the figure could not be saved. */
  open(figure: Figure): void {
    checkFigure(figure);
    this.#travel(this.history.commit(figure));
  }

  /** Takes a figure from the page, which is not the user's edit. The history starts afresh unless `undoable`. */
  load(figure: Figure, undoable = false): void {
    if (undoable) this.history.commit(figure);
    else this.history.reset(figure);
    this.#travel(false);
  }

  undo(): void {
    const before = this.history.settled;
    if (this.history.undo()) this.#travel(this.figure !== before);
  }

  redo(): void {
    if (this.history.redo()) this.#travel(true);
  }

  #travel(changed: boolean): void {
    const { selection } = this.view;
    this.marks = {};
    // Shapes are known by their place in the list, which may be another's now.
    this.select(selection && this.isArranging ? { name: selection.name, shapes: [] } : null);
    if (changed) this.#listener.onCommit?.();
  }
}
