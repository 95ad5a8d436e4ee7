// The test bench of a lone rig: bones, IK handles, and posing by mouse, touch and keyboard.
// Loaded when `show-bones`, `show-ik-handles` or `poseable` is first set.

import { css, html, render, type TemplateResult } from "lit";
import { handlePositions, poseBody, toPosePoint } from "../../src/animation/pose-handles.ts";
import { POSE_HANDLES, type PoseHandle } from "../../src/format/action.ts";
import { add, distance, subtract, type Vec } from "../../src/math/vec.ts";
import { worldToPicture } from "../../src/render/camera.ts";
import { drawBones, drawHandles, HANDLE_RADIUS } from "../../src/render/draw-bones.ts";
import { addStyles } from "../shared/adopt-styles.ts";
import { emit } from "../shared/events.ts";
import { localize } from "../shared/strings.ts";
import type { RigView } from "./rig-view.ts";
import type { StkRig } from "./stk-rig.ts";

interface Drag {
  handle: PoseHandle;
  pointerId: number;
  /** From the pointer to the handle, so that it does not jump on being picked up. */
  grip: Vec;
  before: StkRig["pose"];
}

const ARROWS: Record<string, Vec> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** Units for an arrow key, and with Shift. */
const STEP = 20;
const LONG_STEP = 100;
const TARGET_RADIUS = 14;

// The buttons are invisible targets over the handles that the canvas draws.
const styles = css`
  [part~="handle"] {
    position: absolute;
    top: -${TARGET_RADIUS}px;
    left: -${TARGET_RADIUS}px;
    width: ${2 * TARGET_RADIUS}px;
    height: ${2 * TARGET_RADIUS}px;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    forced-color-adjust: none;
    outline-offset: -3px;
    cursor: grab;
    touch-action: none;
  }
`;

function handleNames(): Record<PoseHandle, string> {
  return {
    left_hand: localize("Left hand"),
    right_hand: localize("Right hand"),
    left_foot: localize("Left foot"),
    right_foot: localize("Right foot"),
    hips: localize("Hips"),
    head: localize("Head"),
  };
}

export class Bench {
  #host: StkRig;
  #view: RigView;
  #drag: Drag | null = null;
  #buttons: HTMLElement[] = [];

  constructor(host: StkRig, view: RigView) {
    this.#host = host;
    this.#view = view;
    addStyles(host, styles);
    const layer = document.createElement("div");
    view.canvas.after(layer);
    host.addController({
      hostUpdated: () => {
        render(this.#template(), layer);
        this.#buttons = [...layer.querySelectorAll("button")];
        // Handles on the soles would be cut in half by the bottom edge.
        view.camera.margin = host.showIkHandles || host.poseable ? HANDLE_RADIUS + 2 : 0;
      },
    });
    // The canvas captures a drag, because only its own events give true positions under a CSS rotation.
    const { canvas } = view.surface;
    canvas.addEventListener("pointermove", this.#move);
    canvas.addEventListener("pointerup", this.#drop);
    canvas.addEventListener("pointercancel", this.#cancel);
    view.afterDraw.add((pen) => this.#draw(pen));
    host.requestUpdate();
  }

  #template(): TemplateResult | null {
    if (!this.#host.poseable || !this.#view.settings) return null;
    const names = handleNames();
    const buttons = POSE_HANDLES.map((handle) =>
      html`
        <button part="handle ${handle}" aria-label=${names[handle]} title=${names[handle]}
          @pointerdown=${(event: PointerEvent) => this.#pickUp(event, handle)}
          @keydown=${(event: KeyboardEvent) => this.#onKey(event, handle)}></button>
      `
    );
    return html`
      <div role="group" aria-label=${localize("Pose: the arrow keys move a handle, and Delete frees it")}
      >${buttons}</div>
    `;
  }

  #handles(): Record<PoseHandle, Vec> {
    return handlePositions(this.#view.body, this.#view.settings!.figure.proportions);
  }

  #draw(pen: CanvasRenderingContext2D): void {
    const { showBones, showIkHandles, poseable } = this.#host;
    const { body, settings, camera, surface } = this.#view;
    const pixel = 1 / camera.zoom;
    if (showBones) drawBones(pen, body, settings!.figure.proportions, surface.palette.accent, pixel);
    if (!showIkHandles && !poseable) return;
    const handles = this.#handles();
    drawHandles(pen, handles, surface.palette, pixel, this.#drag?.handle);
    this.#buttons.forEach((button, index) => {
      const { x, y } = worldToPicture(camera, surface, handles[POSE_HANDLES[index]]);
      button.style.translate = `${x}px ${y}px`;
    });
  }

  /** Buttons overlap on a small figure, so the nearest handle wins, whichever button is on top. */
  #pickUp(event: PointerEvent, pressed: PoseHandle): void {
    if (event.button || this.#drag) return;
    const { camera, surface: { canvas } } = this.#view;
    const handles = this.#handles();
    const fromCentre = (offset: number): number =>
      (offset / (canvas.currentCSSZoom ?? 1) - TARGET_RADIUS) / camera.zoom;
    const pointer = add(handles[pressed], { x: fromCentre(event.offsetX), y: fromCentre(event.offsetY) });
    const [handle] = POSE_HANDLES.toSorted((a, b) =>
      distance(handles[a], pointer) - distance(handles[b], pointer)
    );
    const button = this.#buttons[POSE_HANDLES.indexOf(handle)];
    event.preventDefault();
    button.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    canvas.setPointerCapture(event.pointerId);
    canvas.style.cursor = "grabbing";
    const grip = subtract(handles[handle], pointer);
    this.#drag = { handle, pointerId: event.pointerId, grip, before: this.#host.pose };
    camera.held = true;
    this.#view.wake();
  }

  #move = (event: PointerEvent): void => {
    const drag = this.#drag;
    if (drag?.pointerId === event.pointerId) {
      this.#place(drag.handle, add(this.#view.pointerToWorld(event), drag.grip));
    }
  };

  #drop = (event: PointerEvent): void => {
    if (this.#drag?.pointerId !== event.pointerId) return;
    const moved = this.#host.pose !== this.#drag.before;
    this.#endDrag();
    if (moved) this.#announce();
  };

  #cancel = (): void => {
    if (this.#drag) this.#host.pose = this.#drag.before;
    this.#endDrag();
  };

  #endDrag(): void {
    this.#drag = null;
    this.#view.canvas.style.cursor = "";
    this.#view.camera.held = false;
    this.#view.wake();
  }

  #onKey(event: KeyboardEvent, handle: PoseHandle): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") return this.#cancel();
    const arrow = ARROWS[event.key];
    const { [handle]: target, ...others } = this.#host.pose ?? {};
    if (arrow) {
      const step = event.shiftKey ? LONG_STEP : STEP;
      this.#place(handle, add(this.#destination(handle), { x: arrow.x * step, y: arrow.y * step }));
    } else if (target && (event.key === "Delete" || event.key === "Backspace")) {
      this.#host.pose = Object.keys(others).length ? others : null;
    } else return;
    event.preventDefault();
    this.#announce();
  }

  /** Where a handle will come to rest: quick presses add up, and one beyond reach can be taken straight back. */
  #destination(handle: PoseHandle): Vec {
    const { settings, performer } = this.#view;
    const { pose } = this.#host;
    if (!pose?.[handle]) return this.#handles()[handle];
    const { actor } = performer!;
    return handlePositions(
      poseBody(settings!.figure, pose, actor, actor.facing),
      settings!.figure.proportions,
    )[handle];
  }

  #place(handle: PoseHandle, world: Vec): void {
    const { actor } = this.#view.performer!;
    const { x, y } = toPosePoint(world, actor, actor.facing);
    this.#host.pose = { ...this.#host.pose, [handle]: { x: Math.round(x) + 0, y: Math.round(y) + 0 } };
  }

  #announce(): void {
    emit(this.#host, "stk-change", {
      pose: structuredClone(this.#host.pose ?? {}),
      figure: this.#host.figure,
    });
  }
}
