// Every object as a list, which is also the way to select with a keyboard or a screen reader.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { SceneObject } from "../../src/format/scene.ts";
import { clamp } from "../../src/math/scalar.ts";
import { icon } from "../shared/authoring/icons.ts";
import { localize } from "../shared/strings.ts";
import type { Director } from "./director.ts";
import { objectIcon } from "./icons.ts";
import { kindLabel } from "./words.ts";

function row(object: SceneObject, index: number, isSelected: boolean): TemplateResult {
  return html`
    <li id="object-${index}" class="button row" role="option" data-id=${object
      .id} aria-selected=${isSelected}>
      ${icon(objectIcon(object))}<bdi class="words">${object.id}</bdi><span class="muted">${kindLabel(
        object,
      )}</span>
    </li>
  `;
}

export function objectList(director: Director): TemplateResult {
  const { session, panels } = director;
  const { objects } = session.scene;
  if (!objects.length) return html`<p class="muted">${localize("Nothing is on the stage yet.")}</p>`;
  const selected = new Set(session.selection);
  const active = objects.findIndex(({ id }) => id === session.selection.at(-1));

  const choose = (id: string, extend: boolean): void => {
    session.select(extend ? [...session.selection.filter((other) => other !== id), id] : [id]);
    director.reveal();
  };
  const click = (event: MouseEvent): void => {
    const id = (event.target as Element).closest<HTMLElement>("[data-id]")?.dataset.id;
    if (id === undefined) return;
    if (event.shiftKey || event.ctrlKey || event.metaKey) session.toggle(id);
    else choose(id, false);
  };
  const key = (event: KeyboardEvent): void => {
    const steps: Record<string, number> = {
      ArrowDown: active + 1,
      ArrowUp: active - 1,
      Home: 0,
      End: Infinity,
    };
    if (event.key in steps) {
      const index = clamp(steps[event.key], 0, objects.length - 1);
      choose(objects[index].id, event.shiftKey);
      panels.scrollPanelTo((event.currentTarget as Element).children[index]);
    } else if (event.key === "Enter") panels.focusInspector();
    else return;
    event.preventDefault();
  };
  const rows = objects.map((object, index) => {
    const isSelected = selected.has(object.id);
    return guard(
      [object.id, objectIcon(object), localize("Stickman"), isSelected],
      () => row(object, index, isSelected),
    );
  });
  return html`
    <ul
      class="objects"
      role="listbox"
      tabindex="0"
      aria-label=${localize("Objects")}
      aria-multiselectable="true"
      aria-activedescendant=${active < 0 ? nothing : `object-${active}`}
      @click=${click}
      @keydown=${key}
    >
      ${rows}
    </ul>
  `;
}
