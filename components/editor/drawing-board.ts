// The editor's canvas: its viewport, its input, and when it is painted.

import { html, type TemplateResult } from "lit";
import { boxOfCapsules, capsuleOf, silhouette } from "../../src/authoring/editor/silhouette.ts";
import type { ToolPointer, ToolRunner } from "../../src/authoring/shared/tool.ts";
import { fitBox, type Insets, panBy, type Viewport, zoomBy } from "../../src/authoring/shared/viewport.ts";
import type { PartName } from "../../src/format/figure.ts";
import { type Box, joinBox } from "../../src/math/box.ts";
import type { Vec } from "../../src/math/vec.ts";
import { type PointerHost, PointerInput } from "../shared/authoring/pointer-input.ts";
import { cancelFrames, requestFrames } from "../shared/frame-loop.ts";
import { localize } from "../shared/strings.ts";
import { Surface } from "../shared/surface.ts";
import { FigureLayers } from "./figure-layers.ts";
import type { Workspace } from "./workspace.ts";

/** Units of room around the guide, for a hat, hands and shoes. */
const ROOM = 45;
const POINTING_TOOLS = ["select", "points", "recolor", "parts", "proportions"];

export class DrawingBoard implements PointerHost {
  readonly #workspace: Workspace;
  readonly #picture: Surface;
  readonly #marks: Surface;
  readonly #layers: FigureLayers;
  readonly #input: PointerInput;
  #viewport: Viewport = { x: 0, y: 0, zoom: 1, width: 0, height: 0 };
  /** The view follows the figure and the element's size until the user pans or zooms. */
  #isFitted = true;
  #fittedPart: PartName | null = null;
  #isSpaceHeld = false;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    const { host } = workspace;
    this.#picture = new Surface(host, () => host.requestUpdate());
    this.#marks = new Surface(host, () => host.requestUpdate());
    this.#layers = new FigureLayers(this.#picture, this.#marks);
    const { canvas } = this.#marks;
    this.#picture.canvas.ariaHidden = "true";
    canvas.className = "marks";
    canvas.role = "application";
    canvas.tabIndex = 0;
    this.#input = new PointerInput(canvas, this);
    canvas.addEventListener("keydown", (event) => this.#followSpace(event));
    canvas.addEventListener("keyup", (event) => this.#followSpace(event));
    canvas.addEventListener("blur", () => this.#isSpaceHeld = false);
    canvas.addEventListener("dblclick", () => this.#goDeeper());
    host.addController({ hostDisconnected: () => cancelFrames(this.#draw) });
  }

  get ink(): string {
    return this.#picture.palette.ink;
  }

  get canvas(): HTMLCanvasElement {
    return this.#marks.canvas;
  }

  get runner(): ToolRunner {
    return this.#workspace.toolbox.runner;
  }

  get viewport(): Viewport {
    return this.#viewport;
  }

  set viewport(viewport: Viewport) {
    this.#viewport = viewport;
    this.#isFitted = false;
    this.onInput();
  }

  /** The wheel scrolls the page until the user has turned to the editor; a finger does if nothing can be drawn. */
  takes(event: PointerEvent | WheelEvent, pointer: ToolPointer): boolean {
    const { host, isLocked } = this.#workspace;
    if (event.type === "wheel") return pointer.command || (!isLocked && host.matches(":focus-within"));
    return !(isLocked && pointer.coarse);
  }

  pans(): boolean {
    return this.#isSpaceHeld || this.#workspace.isLocked;
  }

  onInput(): void {
    const { session, isLocked } = this.#workspace;
    if (isLocked) session.marks = {};
    const resting = POINTING_TOOLS.includes(session.view.tool) ? "default" : "crosshair";
    this.#marks.canvas.style.cursor = this.pans() ? "grab" : session.marks.cursor ?? resting;
    if (this.#marks.visible) requestFrames(this.#draw);
  }

  pointerAt(event: MouseEvent): ToolPointer {
    return this.#input.pointerAt(event);
  }

  focus(): void {
    this.#marks.canvas.focus({ preventScroll: true });
  }

  zoom(factor: number): void {
    this.viewport = zoomBy(this.#viewport, factor);
  }

  pan(pixels: Vec): void {
    this.viewport = panBy(this.#viewport, pixels);
  }

  fit(): void {
    this.#isFitted = true;
    this.#fittedPart = this.#closeUp;
    this.#viewport = fitBox(this.#viewport, this.#extent(), this.#insets(), 2.5);
    this.onInput();
  }

  /** Longer bones may leave the view. Nothing else moves it, least of all a stroke. */
  keepInView(): void {
    if (this.#isFitted && this.#workspace.session.view.tool === "proportions") this.fit();
  }

  render(): TemplateResult {
    this.#marks.canvas.ariaLabel = this.#workspace.isLocked
      ? localize("The figure on its guide")
      : localize("Drawing. Enter adds a shape, full stop and comma select, arrow keys move.");
    return html`${this.#picture.canvas}${this.#marks.canvas}`;
  }

  /** After anything but a pointer may have changed the picture. */
  update(): void {
    const { width, height } = this.#marks;
    const isResized = width !== this.#viewport.width || height !== this.#viewport.height;
    if (isResized) this.#viewport = { ...this.#viewport, width, height };
    if ((isResized && this.#isFitted) || this.#fittedPart !== this.#closeUp) this.fit();
    this.onInput();
  }

  /** The part that fills the view, if one does. */
  get #closeUp(): PartName | null {
    const { view, alone } = this.#workspace.session;
    return view.tool === "face" ? "head" : alone;
  }

  #insets(): Insets {
    const style = getComputedStyle(this.#marks.canvas);
    const inset = (side: string): number => parseFloat(style.getPropertyValue(`scroll-padding-${side}`)) || 0;
    return { left: inset("left"), top: inset("top"), right: inset("right"), bottom: inset("bottom") };
  }

  #extent(): Box {
    const { figure: { proportions }, assembly: { parts } } = this.#workspace.session;
    const alone = this.#closeUp;
    const box = boxOfCapsules(alone ? [capsuleOf(alone, proportions)] : silhouette(proportions));
    for (const part of alone ? [parts[alone]] : Object.values(parts)) joinBox(box, part.box);
    return {
      left: box.left - ROOM,
      top: box.top - ROOM,
      right: box.right + ROOM,
      bottom: box.bottom + ROOM / 3,
    };
  }

  #followSpace(event: KeyboardEvent): void {
    if (event.key !== " ") return;
    event.preventDefault();
    this.#isSpaceHeld = event.type === "keydown";
    this.onInput();
  }

  /** A double click on a shape shows its points. */
  #goDeeper(): void {
    const { session: { view }, toolbox } = this.#workspace;
    if (view.tool === "select" && view.selection) toolbox.use("points");
  }

  #draw = (): void => {
    const { session } = this.#workspace;
    const dragged = this.runner.dragging ? session.view.selection?.name : undefined;
    this.#layers.paint(session, this.#viewport, dragged);
  };
}
