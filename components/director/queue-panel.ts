// The selected actor's actions in order: add, open and change, reorder and delete.

import { html, nothing, type TemplateResult } from "lit";
import { actionPart } from "../../src/authoring/director/parts.ts";
import { directActor, editQueue } from "../../src/authoring/director/queue-edits.ts";
import { stanceAt } from "../../src/authoring/director/route.ts";
import { deleteAction } from "../../src/authoring/director/selection-edits.ts";
import { moveItem, replaceAt } from "../../src/authoring/shared/immutable.ts";
import { comingActions } from "../../src/engine/queue.ts";
import type { LiveActor } from "../../src/engine/state.ts";
import { actionFeature } from "../../src/features/lookup.ts";
import type { Action } from "../../src/format/action.ts";
import { commandButton, runShortcut } from "../shared/authoring/commands.ts";
import { menu } from "../shared/authoring/menu.ts";
import { localize } from "../shared/strings.ts";
import { actionForm, defaultAction } from "./action-form.ts";
import { actionSummary, deleteCommand, reorderCommands, rowTools } from "./action-rows.ts";
import type { Director } from "./director.ts";
import { actionIcon, DIRECTOR_ICONS as ICONS } from "./icons.ts";
import { moveFields, saveMoveButton } from "./move-panel.ts";
import { startPosing } from "./pose-panel.ts";
import { actionOptions, momentText } from "./words.ts";

const DRAG_TYPE = "application/x-stk-action";

/** Adds an action to the selected actor's queue, and opens it at its first field. */
export function addAction(director: Director, type: Action["type"]): void {
  if (actionPart({ type }).isPose) return startPosing(director);
  const { session, panels } = director;
  const actor = session.actor!;
  const { feet, facing } = stanceAt(session.run, actor, Infinity);
  if (
    !session.commit(directActor(session.scene, actor, defaultAction(type, feet, facing), session.run.tick))
  ) return;
  session.set({ openAction: { actor: actor.id, index: session.actor!.source.actions!.length - 1 } });
  director.unfold(true);
  panels.focusSoon(`.action-form ${actionFeature({ type }).walks ? "[name=x]" : ".input"}`);
}

function actionRow(director: Director, actor: LiveActor, index: number, progress: string): TemplateResult {
  const { session, panels } = director;
  const actions = actor.source.actions!;
  const action = actions[index];
  const isOpen = session.openAction?.index === index;
  const edit = (change: (actions: Action[]) => Action[]): boolean =>
    session.commit(editQueue(session.scene, actor.id, change));
  const open = (place: number | null): void =>
    session.set({ openAction: place === null ? null : { actor: actor.id, index: place } });
  const move = (from: number, to: number): void => {
    if (!edit((all) => moveItem(all, from, to))) return;
    open(session.openAction?.index === from ? to : null);
    panels.focusSoon(`.queue li:nth-child(${to + 1}) .row`);
  };
  const remove = (): void => {
    deleteAction(session, { actor: actor.id, index });
    panels.focusSoon(`.queue li:nth-child(${Math.min(index + 1, actions.length - 1)}) .row`);
  };
  const commands = [
    ...reorderCommands({ kind: "action", index, count: actions.length, move: (to) => move(index, to) }),
    deleteCommand("action-delete", localize("Delete this action"), remove),
  ];
  const repose = {
    id: "action-pose",
    label: localize("Change the pose"),
    icon: actionIcon(action.type),
    run: () => startPosing(director, index),
  };
  const isAction = (event: DragEvent): boolean => event.dataTransfer!.types.includes(DRAG_TYPE);
  return html`
    <li
      class="${progress} ${isOpen ? "open" : ""}"
      @keydown=${(event: KeyboardEvent) => runShortcut(event, commands)}
      @dragover=${(event: DragEvent) => isAction(event) && event.preventDefault()}
      @drop=${(event: DragEvent) =>
        isAction(event) && move(Number(event.dataTransfer!.getData(DRAG_TYPE)), index)}
    >
      <button
        type="button"
        class="button row"
        draggable="true"
        aria-expanded=${isOpen}
        aria-current=${progress === "running" ? "step" : nothing}
        @click=${() => open(isOpen ? null : index)}
        @dragstart=${(event: DragEvent) => event.dataTransfer!.setData(DRAG_TYPE, String(index))}
      >
        <span class="number">${index + 1}</span>${actionSummary(action)}
        ${action.at ? html`<span class="when muted">${momentText(action.at)}</span>` : nothing}
      </button>
      ${!isOpen ? nothing : html`
        <div class="stack action-form">
          ${actionPart(action).isPose ? commandButton(repose, { labelled: true, kind: "quiet" }) : nothing}
          ${actionPart(action).isPose ? saveMoveButton(director, actor, index) : nothing}
          ${actionForm(
            director,
            action,
            actor.id,
            (changed) => edit((all) => replaceAt(all, index, changed)),
          )}
          ${moveFields(director, action)}
          ${rowTools(commands)}
        </div>
      `}
    </li>
  `;
}

export function queuePanel(director: Director, actor: LiveActor): TemplateResult {
  const { actions = [] } = actor.source;
  const coming = new Set(comingActions(actor).map(({ index }) => index));
  const progressOf = (index: number): string =>
    actor.queue.current?.index === index ? "running" : coming.has(index) ? "" : "done";
  const choices = actionOptions("label").filter(({ value: type }) => actionFeature({ type }).doer !== "stage")
    .map(({ value, label }) => ({
      id: `add-${value}`,
      label,
      icon: actionIcon(value),
      run: () => addAction(director, value),
    }));
  const add = localize("Add an action");
  return html`
    ${!actions.length ? nothing : html`
      <ol class="queue" aria-label=${localize("Actions")}>
        ${actions.map((_, index) => actionRow(director, actor, index, progressOf(index)))}
      </ol>
    `}
    <div class="adder">${menu(
      { id: "add-action", label: add, icon: ICONS.plus, content: add },
      choices,
    )}</div>
  `;
}
