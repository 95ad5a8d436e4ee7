// The script: every step of every actor in order, and under it a field for the next line.

import { html, nothing, type TemplateResult } from "lit";
import { isActor } from "../../src/authoring/director/rule-edits.ts";
import { findObject } from "../../src/authoring/director/scene-edits.ts";
import { addStep, editScript, nextSpeaker, tickOfStep } from "../../src/authoring/director/script-edits.ts";
import { moveItem, patched, replaceAt } from "../../src/authoring/shared/immutable.ts";
import { currentSteps } from "../../src/engine/scripts.ts";
import { actionFeature } from "../../src/features/lookup.ts";
import { toProblem } from "../../src/format/problem.ts";
import type { Step } from "../../src/format/scene.ts";
import { toSeconds } from "../../src/math/ticks.ts";
import { commandButton, runShortcut } from "../shared/authoring/commands.ts";
import { switchField } from "../shared/authoring/fields.ts";
import { menu } from "../shared/authoring/menu.ts";
import { withoutBlocking } from "../shared/pacing.ts";
import { localize } from "../shared/strings.ts";
import { actionForm, defaultAction } from "./action-form.ts";
import { actionSummary, deleteCommand, reorderCommands, rowTools } from "./action-rows.ts";
import type { Director } from "./director.ts";
import { dragToReorder } from "./drag-rows.ts";
import { actionIcon, DIRECTOR_ICONS as ICONS } from "./icons.ts";
import { wordChoice } from "./side-panel.ts";
import { actionOptions } from "./words.ts";

/** Who the user has chosen for the next line of a script, in place of the likely speaker. */
const chosenSpeakers = new WeakMap<Director, string>();

export function startLine(director: Director, speaker: string): void {
  chosenSpeakers.set(director, speaker);
  director.panels.focusSoon("[name=line]");
}

function actorChoice(
  { session }: Director,
  name: string,
  value: string,
  onChange: (id: string) => void,
): TemplateResult {
  const ids = new Set([...session.scene.objects.filter(isActor).map(({ id }) => id), value]);
  return wordChoice(name, localize("Who"), value, [...ids].map((id) => ({ value: id, label: id })), onChange);
}

/** An edited run is not where a replay would be, so the way there is from the start. */
async function goToStep({ stage, session }: Director, index: number): Promise<void> {
  const tick = await withoutBlocking(tickOfStep(session.run, index));
  if (tick === undefined) return;
  if (session.run.wasEdited) await stage.seek(0);
  await stage.seek(toSeconds(tick));
}

function stepRow(director: Director, steps: Step[], index: number, isRunning: boolean): TemplateResult {
  const { session, panels, notices } = director;
  const step = steps[index];
  const isOpen = session.openStep === index;
  const edit = (change: (all: Step[]) => Step[]): boolean =>
    session.commit(editScript(session.scene, change));
  const set = (changed: Step): void => void edit((all) => replaceAt(all, index, changed));
  const focusRow = (place: number): void => panels.focusSoon(`.script li:nth-child(${place + 1}) .number`);
  const move = (to: number): void => {
    if (!edit((all) => moveItem(all, index, to))) return;
    session.set({ openStep: isOpen ? to : null });
    focusRow(to);
  };
  const remove = (): void => {
    session.set({ openStep: null });
    edit((all) => all.toSpliced(index, 1));
    focusRow(Math.min(index, steps.length - 2));
  };
  const commands = [
    ...reorderCommands({ kind: "step", index, count: steps.length, move }),
    deleteCommand("step-delete", localize("Delete this step"), remove),
  ];
  const unfold = {
    id: "step-more",
    label: isOpen ? localize("Hide details") : localize("Show details"),
    icon: isOpen ? ICONS.up : ICONS.more,
    run: () => session.set({ openStep: isOpen ? null : index }),
  };
  const seek = (): void =>
    void panels.keepScroll(goToStep(director, index)).catch((error) =>
      notices.show({ kind: "error", text: toProblem(error).message })
    );
  const retype = ({ target }: Event): void => {
    const text = (target as HTMLInputElement).value.trim();
    if (text) set(patched(step, { text }));
    else remove();
  };
  // Neither means anything on the first step, but one that was moved there must be able to lose them.
  const stepSwitch = (name: "together" | "new_panel", label: string): unknown =>
    index === 0 && !step[name] ? nothing : switchField({
      label,
      name,
      value: !!step[name],
      onChange: (isOn) => set(patched(step, { [name]: isOn || undefined })),
    });
  const isLine = !!actionFeature(step).speech && "text" in step;
  return html`
    <li class="${isRunning ? "running" : ""} ${isOpen ? "open" : ""} ${step.together ? "together" : ""}"
      aria-current=${isRunning ? "step" : nothing} @keydown=${(event: KeyboardEvent) =>
        runShortcut(event, commands)}>
      <div class="step">
        <button type="button" class="number" aria-label=${localize("Go to step {number}", {
          number: index + 1,
        })}
          @click=${seek} @pointerdown=${(event: PointerEvent) => dragToReorder(event, move)}>${step.together
            ? "&"
            : index + 1}</button>
        ${step.actor === undefined
          ? nothing
          : actorChoice(director, "step-actor", step.actor, (actor) => set(patched(step, { actor })))}
        ${isLine
          ? html`
            <input class="input line" name="step-text" dir="auto" autocomplete="off" aria-label=${localize(
              "Words",
            )}
              .value=${step.text} @change=${retype} @click=${seek} />
          `
          : html`<span class="summary" @click=${seek}>${actionSummary(step)}</span>`}
        ${commandButton(unfold, { kind: "small" })}
      </div>
      ${!isOpen ? nothing : html`
        <div class="stack action-form">
          ${stepSwitch("together", localize("With the step before"))}
          ${stepSwitch("new_panel", localize("New panel in a comic"))}
          ${actionForm(director, step, step.actor, set)}
          ${rowTools(commands)}
        </div>
      `}
    </li>
  `;
}

function composer(director: Director, speaker: string): TemplateResult {
  const { session, panels } = director;
  const addLine = (input: HTMLInputElement): boolean => {
    const text = input.value.trim();
    if (!text || !session.commit(addStep(session.scene, { actor: speaker, type: "speak", text }))) {
      return false;
    }
    input.value = "";
    chosenSpeakers.delete(director);
    return true;
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && !event.isComposing && addLine(event.target as HTMLInputElement)) {
      panels.focusSoon("[name=line]");
    }
  };
  // Words that are left behind become a line too, unless the user is only picking who says them.
  const onLeave = ({ target, relatedTarget }: FocusEvent): void => {
    if (!(relatedTarget as Element | null)?.matches("[name=speaker]")) addLine(target as HTMLInputElement);
  };
  const onSave = ({ target, isTrusted }: Event): unknown => isTrusted || addLine(target as HTMLInputElement);
  const choices = actionOptions("label").map(({ value: type, label }) => ({
    id: `add-step-${type}`,
    label,
    icon: actionIcon(type),
    run(): void {
      const actor = actionFeature({ type }).doer ? undefined : session.actor?.id ?? speaker;
      const live = session.run.state.actors.find(({ id }) => id === (session.actor?.id ?? speaker));
      if (
        !session.commit(addStep(session.scene, patched(defaultAction(type, live, live?.facing), { actor })))
      ) return;
      session.set({ openStep: session.scene.script!.length - 1 });
      panels.focusSoon(".script .action-form .input");
    },
  }));
  return html`
    <div class="step composer">
      ${actorChoice(director, "speaker", speaker, (id) => startLine(director, id))}
      <input class="input line" name="line" dir="auto" autocomplete="off" enterkeyhint="send" aria-label=${localize(
        "Next line",
      )}
        placeholder=${localize(
          "Type a line, then Enter",
        )} @keydown=${onKey} @focusout=${onLeave} @change=${onSave} />
      ${menu({ id: "add-step", label: localize("Add another kind of step"), icon: ICONS.plus }, choices)}
    </div>
  `;
}

export function scriptPanel(director: Director): TemplateResult {
  const { scene, run } = director.session;
  const { script = [] } = scene;
  const chosen = chosenSpeakers.get(director);
  const speaker = findObject(scene, chosen) ? chosen : nextSpeaker(scene);
  const running = currentSteps(run.state).map(({ index }) => index);
  const intro = speaker === undefined
    ? localize("A script lets stickmen take turns. Add a stickman first.")
    : localize(
      "Each line is said when the one before has ended. In Direct, a click on the ground adds a walk.",
    );
  return html`
    ${script.length
      ? html`<ol class="script" aria-label=${localize("Steps")}>${
        script.map((_, index) => stepRow(director, script, index, running.includes(index)))
      }</ol>`
      : html`<p class="muted">${intro}</p>`}
    ${speaker === undefined ? nothing : composer(director, speaker)}
  `;
}
