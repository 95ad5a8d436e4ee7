// The director's listeners: pointer, wheel, keys and dropped files. It also keeps the place that the
// keyboard points at, so that things can be placed with no pointer.

import { canBeThrown } from "../../src/authoring/director/drags.ts";
import { nudgeSelection } from "../../src/authoring/director/selection-edits.ts";
import { reach, type ToolPointer, type ToolRunner } from "../../src/authoring/shared/tool.ts";
import { panBy, toWorld, type Viewport } from "../../src/authoring/shared/viewport.ts";
import { objectAt } from "../../src/engine/hit-test.ts";
import { add, times, type Vec } from "../../src/math/vec.ts";
import { ARROWS, nudgeOf } from "../shared/authoring/arrow-keys.ts";
import { isTyping, runShortcut } from "../shared/authoring/commands.ts";
import { acceptDrops } from "../shared/authoring/files.ts";
import { type PointerHost, PointerInput } from "../shared/authoring/pointer-input.ts";
import { directorCommands } from "./commands.ts";
import type { Director } from "./director.ts";

/** CSS pixels that an arrow key moves the view or the ghost. */
const KEY_STEP = 24;

export class DirectorInput implements PointerHost {
  readonly #director: Director;
  readonly #pointers: PointerInput;
  readonly #listening = new AbortController();
  /** Where a mouse or a pen is over the canvas, or where the arrow keys have taken the ghost. */
  #pointer: ToolPointer | null = null;
  #wasDragging = false;
  /** What was selected when the last press ended. */
  #selection: readonly string[] = [];

  constructor(director: Director) {
    this.#director = director;
    const { canvas, host } = director.stage;
    const { signal } = this.#listening;
    this.#pointers = new PointerInput(canvas, this, signal);
    canvas.addEventListener("pointermove", (event) => {
      this.#pointer = event.pointerType === "touch" ? null : this.#pointers.pointerAt(event);
    }, { signal });
    canvas.addEventListener("pointerleave", () => this.#pointer = null, { signal });
    canvas.addEventListener("touchstart", (event) => this.#touchStart(event), { signal, passive: false });
    host.addEventListener("keydown", (event) => this.#key(event), { signal });
    acceptDrops(host, (file, event) => this.#drop(file, event), {
      signal,
      framed: () => director.panels.find(".authoring"),
    });
  }

  get runner(): ToolRunner {
    return this.#director.tools.runner;
  }

  get viewport(): Viewport {
    return this.#director.lens.viewport;
  }

  set viewport(viewport: Viewport) {
    this.#director.lens.viewport = viewport;
  }

  pans(): boolean {
    return this.#director.tools.name === "hand";
  }

  /** The plain wheel belongs to the page while the scene plays, and until the user has started work here. */
  takes(event: PointerEvent | WheelEvent, pointer: ToolPointer): boolean {
    const { stage: { mode, host }, session, panels } = this.#director;
    if (event.type === "pointerdown") session.isDismissing = panels.hasOpenControl;
    return event.type !== "wheel" || pointer.command || (mode !== "play" && host.matches(":focus-within"));
  }

  onInput(): void {
    if (this.runner.dragging !== this.#wasDragging) this.#director.panels.requestUpdate();
    this.#wasDragging = this.runner.dragging;
    const { selection } = this.#director.session;
    if (this.runner.pressed || selection === this.#selection) return;
    this.#selection = selection;
    this.#director.panels.uncoverSelection();
  }

  /** Lets a new tool, or a new mode, show what it would do where the pointer rests. */
  hoverAgain(): void {
    if (this.runner.pressed) return;
    if (this.#pointer) this.#pointAt(this.#pointer.screen);
    else this.runner.out();
  }

  /** Shows the ghost in the middle of the canvas, unless a pointer has it elsewhere. */
  offerGhost(): void {
    if (!this.#pointer) this.#pointAt({ x: this.viewport.width / 2, y: this.viewport.height / 2 });
  }

  dispose(): void {
    this.#listening.abort();
  }

  #pointAt(screen: Vec): void {
    const { viewport } = this;
    const plain = { coarse: false, shift: false, alt: false, command: false, time: 0 };
    this.#pointer = { ...toWorld(viewport, screen), ...plain, screen, pixel: 1 / viewport.zoom };
    this.runner.move(this.#pointer);
  }

  /** Keeps the page from scrolling under a finger that has picked something up. */
  #touchStart(event: TouchEvent): void {
    const { stage } = this.#director;
    if (stage.mode !== "play" || !event.cancelable) return;
    const [{ clientX: x, clientY: y }] = event.changedTouches;
    const slop = reach({ coarse: true, pixel: 1 / this.viewport.zoom });
    if (canBeThrown(objectAt(stage.run.state, stage.clientToWorld({ x, y }), { slop }))) {
      event.preventDefault();
    }
  }

  async #drop(file: File, event: DragEvent): Promise<void> {
    const { tools } = this.#director;
    const pointer = this.#pointers.pointerAt(event);
    tools.select();
    await this.#director.open(file);
    if (!tools.shelf) return;
    this.runner.move(pointer);
    tools.placeGhost();
  }

  #key(event: KeyboardEvent): void {
    const director = this.#director;
    const { canvas } = director.stage;
    if (event.key === "Escape" && isTyping(event)) return director.panels.leaveField();
    // A shortcut in the middle of a drag would edit the scene under it.
    if (this.runner.pressed && event.key !== "Escape") return event.preventDefault();
    if (runShortcut(event, Object.values(directorCommands(director)))) return;
    if (event.composedPath()[0] !== canvas || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) this.#arrow(arrow, event);
    else if (event.key !== "Enter") return;
    else if (director.tools.shelf) {
      this.offerGhost();
      director.tools.placeGhost();
    } else director.panels.focusInspector();
    event.preventDefault();
  }

  #arrow(arrow: Vec, event: KeyboardEvent): void {
    const { session, tools, stage } = this.#director;
    const step = times(arrow, KEY_STEP * (event.shiftKey ? 4 : 1));
    if (tools.shelf) {
      this.offerGhost();
      this.#pointAt(add(this.#pointer!.screen, step));
    } else if (session.selection.length && tools.name === "select" && stage.mode !== "play") {
      nudgeSelection(session, times(arrow, nudgeOf(event)));
    } else this.viewport = panBy(this.viewport, times(step, -2));
  }
}
