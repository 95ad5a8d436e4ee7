// The scene's rules as sentences, and the builder that one of them opens into.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { namedBy } from "../../src/authoring/director/references.ts";
import {
  addRule,
  candidatesFor,
  editRule,
  isActor,
  removeRule,
  retrigger,
  suggestRule,
  withParams,
} from "../../src/authoring/director/rule-edits.ts";
import { findObject } from "../../src/authoring/director/scene-edits.ts";
import { moveItem, patched, replaceAt } from "../../src/authoring/shared/immutable.ts";
import { FEATURES } from "../../src/features/index.ts";
import { actionFeature } from "../../src/features/lookup.ts";
import type { Action } from "../../src/format/action.ts";
import { MAX_SECONDS } from "../../src/format/limits.ts";
import type { Rule, RuleAction } from "../../src/format/scene.ts";
import { commandButton, runShortcut } from "../shared/authoring/commands.ts";
import { selectField, switchField } from "../shared/authoring/fields.ts";
import { localize } from "../shared/strings.ts";
import { actionForm, defaultAction } from "./action-form.ts";
import { deleteCommand } from "./action-rows.ts";
import type { Commands } from "./commands.ts";
import type { Director } from "./director.ts";
import { type Form, formField } from "./form.ts";
import { DIRECTOR_ICONS as ICONS } from "./icons.ts";
import { objectChoice, wordChoice } from "./side-panel.ts";
import { actionOptions, ruleSentence, triggerOptions } from "./words.ts";

type EditRule = (change: (rule: Rule) => Rule) => void;

export function startRule(director: Director): void {
  const { session } = director;
  const rule = suggestRule(session.scene, session.selection, localize("Hello!"));
  if (!session.commit(addRule(session.scene, rule))) return;
  director.openDrawer("rules");
  openRule(director, rule);
}

function openRule(director: Director, rule: Rule | null): void {
  const { session, panels } = director;
  session.set({ openRule: rule?.id ?? null });
  // The builder and the inspector together would leave little of the stage to pick from.
  if (rule) {
    session.select([]);
    director.reveal(namedBy(rule));
  }
  panels.focusSoon(rule ? ".builder select" : ".drawer .body button");
}

function triggerClause(director: Director, { trigger }: Rule, edit: EditRule): TemplateResult {
  const { session, notices } = director;
  const { words } = FEATURES.triggers[trigger.type];
  const place = (name: "source" | "target", label: string, none: string, prompt: string): unknown => {
    const accepts = candidatesFor(trigger.type, name);
    const onChange = (id?: string): void =>
      edit((rule) => patched(rule, { trigger: patched(rule.trigger, { [name]: id }) }));
    return accepts
      ? objectChoice(director, { name, label, value: trigger[name], accepts, none, prompt, onChange })
      : nothing;
  };
  const change = (changes: object): void =>
    edit((rule) => patched(rule, { trigger: withParams(rule.trigger, changes) }));
  const form: Form = { values: { ...trigger.params }, change, notices };
  const own = words.params ?? {};
  const anyAction = [{ value: "", label: localize("Any") }, ...actionOptions("label")];
  return html`
    <div class="stack clause when">
      <div class="sentence">
        <b>${localize("When")}</b>
        ${place("source", localize("Who"), localize("anyone"), localize("Pick who sets the rule off."))}
        ${wordChoice(
          "trigger",
          localize("What happens"),
          trigger.type,
          triggerOptions(),
          (type) => edit((rule) => retrigger(session.scene, rule, type)),
        )}
        ${place(
          "target",
          localize("Where or with what"),
          localize(words.anyTarget ?? ""),
          localize("Pick where it happens, or with what."),
        )}
      </div>
      ${"seconds" in own
        ? formField(
          form,
          "seconds",
          { kind: "number", min: 0, max: MAX_SECONDS, required: true },
          localize("Seconds"),
        )
        : nothing}
      ${"signal" in own
        ? formField(form, "signal", { kind: "name" }, localize("Signal"), localize("Any"))
        : nothing}
      ${"action" in own
        ? selectField({
          label: localize("Action"),
          name: "action",
          value: trigger.params?.action ?? "",
          options: anyAction,
          onChange: (action) => change({ action: action || undefined }),
        })
        : nothing}
      ${formField(form, "once", { kind: "boolean" }, localize("Only the first time"))}
    </div>
  `;
}

function actionClause(director: Director, rule: Rule, index: number, edit: EditRule): TemplateResult {
  const action = rule.actions[index];
  const source = findObject(director.session.scene, rule.trigger.source);
  const who = action.actor ?? (source && isActor(source) ? source.id : undefined);
  const set = (changed: RuleAction): void =>
    edit((each) => patched(each, { actions: replaceAt(each.actions, index, changed) }));
  const retype = (type: Action["type"]): void =>
    set(patched(defaultAction(type, findObject(director.session.scene, who)), { actor: action.actor }));
  const remove = {
    id: "remove-effect",
    label: localize("Delete this action"),
    icon: ICONS.close,
    run: () => edit((each) => ({ ...each, actions: each.actions.toSpliced(index, 1) })),
  };
  const shift = (id: string, label: string, icon: string, to: number): unknown =>
    commandButton({
      id,
      label,
      icon,
      disabled: to < 0 || to >= rule.actions.length,
      run: () => edit((each) => ({ ...each, actions: moveItem(each.actions, index, to) })),
    }, { kind: "small" });
  return html`
    <div class="stack clause then">
      <div class="sentence">
        <b>${index ? localize("and") : localize("Then")}</b>
        ${actionFeature(action).doer === "stage" ? nothing : objectChoice(director, {
          name: "actor",
          label: localize("Who acts"),
          value: who,
          accepts: isActor,
          none: candidatesFor(rule.trigger.type, "source") && !rule.trigger.source
            ? localize("that one")
            : undefined,
          prompt: localize("Pick who acts."),
          onChange: (actor) => set(patched(action, { actor })),
        })}
        ${wordChoice("type", localize("What they do"), action.type, actionOptions("verb"), retype)}
        ${rule.actions.length > 1 ? commandButton(remove, { kind: "small" }) : nothing}
      </div>
      ${actionForm(director, action, who, set)}
      ${rule.actions.length < 2 ? nothing : html`
        <div class="bar row-tools">
          ${shift("effect-up", localize("Earlier"), ICONS.up, index - 1)}
          ${shift("effect-down", localize("Later"), ICONS.down, index + 1)}
        </div>
      `}
    </div>
  `;
}

function builder(director: Director, rule: Rule): TemplateResult {
  const { session } = director;
  const edit: EditRule = (change) => session.commit(editRule(session.scene, rule.id, change));
  const another = (): void => {
    const actor = rule.actions.at(-1)?.actor ?? rule.trigger.source ??
      session.scene.objects.find(isActor)?.id;
    const added = patched(defaultAction("gesture"), {
      actor: findObject(session.scene, actor)?.type === "actor" ? actor : undefined,
    });
    edit((each) => ({ ...each, actions: [...each.actions, added] }));
  };
  return html`
    <div class="stack builder">
      ${triggerClause(director, rule, edit)} ${rule.actions.map((_, index) =>
        actionClause(director, rule, index, edit)
      )}
      ${rule.actions.length < 2 ? nothing : switchField({
        label: localize("One after another"),
        name: "in_turn",
        value: !!rule.in_turn,
        onChange: (isOn) => edit((each) => patched(each, { in_turn: isOn || undefined })),
      })}
      <div class="pair">
        ${commandButton({ id: "add-effect", label: localize("And also…"), icon: ICONS.plus, run: another }, {
          labelled: true,
          kind: "quiet",
        })}
        ${commandButton({ id: "rule-done", label: localize("Done"), run: () => openRule(director, null) }, {
          kind: "primary",
        })}
      </div>
    </div>
  `;
}

function ruleRow(director: Director, rule: Rule): TemplateResult {
  const { session } = director;
  const remove = deleteCommand(
    "delete-rule",
    localize("Delete this rule"),
    () => session.commit(removeRule(session.scene, rule.id)),
  );
  return html`
    <li class="bar" @keydown=${(event: KeyboardEvent) => runShortcut(event, [remove])}>
      <button type="button" class="button row rule" @click=${() => openRule(director, rule)}>${ruleSentence(
        rule,
      )}</button>
      ${commandButton(remove, { kind: "small" })}
    </li>
  `;
}

export function rulesPanel(director: Director, { newRule }: Commands): unknown {
  const { scene: { rules = [] }, openRule } = director.session;
  const open = rules.find(({ id }) => id === openRule);
  if (open) return keyed(open.id, builder(director, open));
  const intro = newRule.disabled
    ? localize("Rules make stickmen react to what happens. Add a stickman first.")
    : localize("Rules make stickmen react: when Ada enters the door, Bob says hello.");
  return html`
    ${rules.length
      ? html`<ul class="rules">${rules.map((rule) => ruleRow(director, rule))}</ul>`
      : html`<p class="muted">${intro}</p>`}
    ${commandButton({ ...newRule, id: "add-rule", icon: ICONS.plus }, { labelled: true, kind: "quiet" })}
  `;
}
