// The plugin for a reader's clicks and taps, with an invisible button over each object for the keyboard
// and for screen readers.

import { css, html, render } from "lit";
import { objectAt } from "../../src/engine/hit-test.ts";
import { stageTasks } from "../../src/engine/scripts.ts";
import { isHidden } from "../../src/engine/stage.ts";
import { awaited, openTasks } from "../../src/engine/task.ts";
import { traitsOf } from "../../src/features/lookup.ts";
import { clickRules } from "../../src/features/triggers/clicked.ts";
import type { Scene } from "../../src/format/scene.ts";
import { worldToPicture } from "../../src/render/camera.ts";
import { addStyles, removeStyles } from "../shared/adopt-styles.ts";
import { localize } from "../shared/strings.ts";
import type { StageHandle, StagePlugin } from "./plugin.ts";
import { awaitsStageClick } from "./uses-clicks.ts";

/** CSS pixels by which a click may miss. */
const SLOP = 10;
/** More stops than this would trap a keyboard user. */
const MOST_TARGETS = 30;
/** Keeps a focus ring inside the picture. */
const RING_GAP = 4;

const targetStyles = css`
  .target {
    position: absolute;
    inset: ${RING_GAP}px;
    width: auto;
    height: auto;
    padding: 0;
    border: 0;
    border-radius: 6px;
    background: none;
  }
  .continue {
    position: absolute;
    inset: auto auto 12px 50%;
    padding: 0.4em 1em;
    border: 2px solid;
    border-radius: 1em;
    background: var(--paper);
    color: inherit;
    font: inherit;
    translate: -50%;
  }
  .target:not(:focus),
  .continue:not(:focus) {
    opacity: 0;
  }
`;

/** The objects that `clicked` rules name. A wildcard names every actor and prop. */
function clickableIds(scene: Scene): Set<string> {
  const named = new Set(clickRules(scene).map(({ trigger }) => trigger.source));
  const hasWildcard = named.has(undefined);
  return new Set(
    scene.objects.filter((object) => named.has(object.id) || hasWildcard && traitsOf(object).movable)
      .map(({ id }) => id),
  );
}

export function createPlugin(stage: StageHandle): StagePlugin {
  const { canvas, host } = stage;
  const root = host.shadowRoot!;
  const targets = document.createElement("div");
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let clickable = new Set<string>();
  let awaitsClick = false;
  let offersContinue = false;

  // The stage updates when the strings change.
  const controller = { hostUpdated: renderTargets };

  /** A paused stage ignores clicks. One that has not started is started by a click that a rule waits for. */
  function click(id?: string): void {
    if (stage.isInputOwned || !id && !awaitsClick) return;
    if (stage.mode === "edit" && clickable.has(id!)) stage.play();
    if (stage.mode === "play") stage.input({ kind: "click", id });
  }

  function idAt(event: MouseEvent): string | undefined {
    const slop = SLOP / stage.camera.zoom;
    const object = objectAt(stage.run.state, stage.pointerToWorld(event), { slop, invisible: true });
    return object && !isHidden(object) && (object.feature.traits.visible || clickable.has(object.id))
      ? object.id
      : undefined;
  }

  function listTargets(): void {
    clickable = clickableIds(stage.scene);
    awaitsClick = awaitsStageClick(stage.scene);
    renderTargets();
  }

  function renderTargets(): void {
    const button = (id: string): unknown =>
      html`<button class="target" value=${id} aria-label=${id}></button>`;
    const label = localize("Continue");
    const goOn = offersContinue ? html`<button class="continue" aria-label=${label}>${label}</button>` : null;
    render([[...clickable].slice(0, MOST_TARGETS).map(button), goOn], targets);
  }

  /** Speech that waits has a Next button of its own. Any other wait gets Continue, for as long as it lasts. */
  function followWaits(): void {
    const { state } = stage.run;
    const tasks = awaitsClick ? [...state.actors.flatMap(openTasks), ...stageTasks(state)] : [];
    const isWaiting = tasks.some((task) =>
      awaited(task)?.until === "click" && !awaited(task)!.on && !task.feature.speech
    );
    if (isWaiting === offersContinue) return;
    offersContinue = isWaiting;
    renderTargets();
  }

  function ringFocusedObject(): void {
    if (targets.hidden !== stage.isInputOwned) targets.hidden = stage.isInputOwned;
    const button = root.activeElement;
    if (!(button instanceof HTMLButtonElement) || !targets.contains(button)) return;
    const { camera, size, run } = stage;
    const box = run.state.byId.get(button.value)?.box;
    if (!box) return;
    const from = worldToPicture(camera, size, { x: box.left, y: box.top });
    const to = worldToPicture(camera, size, { x: box.right, y: box.bottom });
    button.style.inset = [from.y, size.width - to.x, size.height - to.y, from.x]
      .map((gap) => `${Math.max(gap, RING_GAP)}px`).join(" ");
  }

  canvas.addEventListener("click", (event) => click(idAt(event)), options);
  canvas.addEventListener("pointermove", (event) => {
    if (!stage.isInputOwned) canvas.style.cursor = clickable.has(idAt(event)!) ? "pointer" : "";
  }, options);
  stage.bubbles.element.addEventListener("click", ({ target }) => {
    if (!(target as Element).closest("button")) click();
  }, options);
  targets.addEventListener("click", ({ target }) => click((target as HTMLButtonElement).value || undefined));
  targets.addEventListener("focusin", ringFocusedObject);
  addStyles(host, targetStyles);
  stage.layer.append(targets);
  host.addController(controller);
  listTargets();

  return {
    drawOver(): void {
      followWaits();
      ringFocusedObject();
    },
    onChange(change): void {
      if (change === "load" || change === "edit") listTargets();
    },
    dispose(): void {
      listening.abort();
      host.removeController(controller);
      targets.remove();
      canvas.style.cursor = "";
      removeStyles(host, targetStyles);
    },
  };
}
