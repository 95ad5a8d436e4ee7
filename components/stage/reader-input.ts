// What a reader can do to a scene: click or tap its objects, reach them by keyboard, and press Space.

import { html, type TemplateResult } from "lit";
import type { Action } from "../../src/format/action.ts";
import type { Scene } from "../../src/format/scene.ts";
import { worldToPicture } from "../../src/render/camera.ts";
import { objectAt } from "../../src/sim/hit-test.ts";
import { localize } from "../shared/strings.ts";
import type { Player } from "./player.ts";

/** CSS pixels by which a click may miss. */
const SLOP = 10;
/** More stops than this would trap a keyboard user. */
const MOST_TARGETS = 30;

/** The objects that `clicked` rules name. A wildcard names every actor and prop. */
function clickableIds({ objects, rules = [] }: Scene): Set<string> {
  const sources = new Set(
    rules.filter(({ trigger }) => trigger.type === "clicked").map((rule) => rule.trigger.source),
  );
  return new Set(
    objects
      .filter(({ id, type }) =>
        sources.has(id) || sources.has(undefined) && (type === "actor" || type === "prop")
      )
      .map(({ id }) => id),
  );
}

function awaitsStageClick({ objects, rules = [] }: Scene): boolean {
  const waits = (action: Action): boolean => "until" in action && action.until === "click" && !action.on;
  return [...objects, ...rules].some((owner) => "actions" in owner && owner.actions?.some(waits));
}

export class ReaderInput {
  #player: Player;
  #scene?: Scene;
  #clickable = new Set<string>();
  #awaitsClick = false;

  constructor(player: Player) {
    this.#player = player;
    const { canvas, host } = player;
    canvas.addEventListener("click", (event) => this.#click(this.#idAt(event)));
    player.picture.bubbles.element.addEventListener("click", ({ target }) => {
      if (!(target as Element).closest("button")) this.#click();
    });
    canvas.addEventListener("pointermove", (event) => {
      if (player.pluginsOwn("ownsInput")) return;
      canvas.style.cursor = this.#clickable.size && this.#clickable.has(this.#idAt(event)!) ? "pointer" : "";
    });
    canvas.addEventListener("keydown", (event) => {
      if (event.key !== " " || player.pluginsOwn("ownsInput")) return;
      event.preventDefault();
      if (!event.repeat) player.toggle();
    });
    host.renderRoot.addEventListener("focusin", () => this.follow());
  }

  /** An unseen button over each object that can be clicked, for the keyboard and for screen readers. */
  render(): TemplateResult[] {
    const { scene } = this.#player;
    if (scene !== this.#scene) {
      this.#scene = scene;
      this.#clickable = clickableIds(scene);
      this.#awaitsClick = awaitsStageClick(scene);
    }
    if (this.#player.pluginsOwn("ownsInput")) return [];
    const ids = [...this.#clickable].slice(0, MOST_TARGETS);
    return (this.#awaitsClick ? [...ids, undefined] : ids).map((id) =>
      html`<button class="target" value=${id ?? ""} aria-label=${id ?? localize("Continue")} @click=${() =>
        this.#click(id)}></button>`
    );
  }

  /** Keeps the focus ring around its object. */
  follow(): void {
    const { host, run, camera, size } = this.#player;
    const button = host.shadowRoot!.activeElement;
    if (!(button instanceof HTMLButtonElement) || button.className !== "target") return;
    const box = run.state.byId.get(button.value)?.box;
    if (!box) return button.removeAttribute("style");
    const from = worldToPicture(camera, size, { x: box.left, y: box.top });
    const to = worldToPicture(camera, size, { x: box.right, y: box.bottom });
    button.style.inset = [from.y, size.width - to.x, size.height - to.y, from.x]
      .map((gap) => `${Math.max(gap, 4)}px`).join(" ");
  }

  #idAt(event: MouseEvent): string | undefined {
    const { run, camera, picture } = this.#player;
    const object = objectAt(run.state, picture.pointerToWorld(event), {
      slop: SLOP / camera.zoom,
      areas: true,
    });
    return object?.type === "area" && !this.#clickable.has(object.id) ? undefined : object?.id;
  }

  /** A paused stage hears nothing. One that has not started is started by a click that means something. */
  #click(id?: string): void {
    const player = this.#player;
    if (player.pluginsOwn("ownsInput") || !id && !this.#awaitsClick) return;
    if (player.mode === "edit" && this.#clickable.has(id!)) player.play();
    if (player.mode === "play") player.input({ kind: "click", id });
  }
}
