// The frame that the drawer and the inspector share, and the small controls that their forms are made of.

import { html, nothing, type TemplateResult } from "lit";
import type { ObjectFilter } from "../../src/authoring/director/rule-edits.ts";
import type { ToolPointer } from "../../src/authoring/shared/tool.ts";
import { commandButton } from "../shared/authoring/commands.ts";
import { type Option, optionElements } from "../shared/authoring/fields.ts";
import { localize } from "../shared/strings.ts";
import type { Director } from "./director.ts";
import { DIRECTOR_ICONS as ICONS } from "./icons.ts";

export function sidePanel(kind: string, label: string, header: unknown, body: unknown): TemplateResult {
  return html`
    <section class="panel side ${kind}" aria-label=${label} tabindex="-1">
      <div class="bar header">${header}</div>
      ${body === nothing ? nothing : html`<div class="body stack">${body}</div>`}
    </section>
  `;
}

export function pair(...fields: unknown[]): TemplateResult {
  return html`<div class="pair">${fields}</div>`;
}

export function disclosure(summary: string, content: unknown): TemplateResult {
  return html`
    <details>
      <summary>${summary}</summary>
      <div class="stack">${content}</div>
    </details>
  `;
}

/** A list that stands in a sentence, so its label is for screen readers only. */
export function wordChoice<Value extends string>(
  name: string,
  label: string,
  value: Value,
  options: readonly Option<Value>[],
  onChange: (value: Value) => void,
): TemplateResult {
  const change = (event: Event): void => onChange((event.target as HTMLSelectElement).value as Value);
  return html`
    <select class="input word" name=${name} aria-label=${label} @change=${change}>
      ${optionElements(options, value)}
    </select>
  `;
}

interface ObjectChoice {
  name: string;
  label: string;
  value: string | undefined;
  accepts: ObjectFilter;
  /** What naming no object is called. Absent: one must be named. */
  none?: string;
  prompt: string;
  onChange(id: string | undefined): void;
  /** Lets a place be pointed out too; `pickable` then says which objects a press on the canvas means. */
  onPlace?(pointer: ToolPointer): void;
  pickable?: ObjectFilter;
}

/** Names an object, from a list or by pointing at it on the canvas. */
export function objectChoice({ session, tools }: Director, choice: ObjectChoice): TemplateResult {
  const { name, label, value, accepts, none, prompt, onChange, onPlace, pickable = accepts } = choice;
  const ids = new Set(session.scene.objects.filter(accepts).map(({ id }) => id));
  if (value !== undefined) ids.add(value);
  const options = [...ids].map((id) => ({ value: id, label: id }));
  if (none !== undefined || value === undefined) options.unshift({ value: "", label: none ?? "" });
  const isPicking = tools.name === "pick" && tools.prompt === prompt;
  return html`
    <span class="bar object-choice">
      ${wordChoice(name, label, value ?? "", options, (id) => onChange(id || undefined))}
      ${commandButton({
        id: `pick-${name}`,
        label: localize("Pick on the stage"),
        icon: ICONS.pick,
        run: () =>
          isPicking ? tools.select() : tools.pick(prompt, { accepts: pickable, onObject: onChange, onPlace }),
      }, { kind: "small" })}
    </span>
  `;
}
