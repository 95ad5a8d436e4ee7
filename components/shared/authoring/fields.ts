// Labelled fields. Each reports a finished, valid value once, so that one change is one undo step.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { tidy } from "../../../src/authoring/shared/snapping.ts";
import { clamp } from "../../../src/math/scalar.ts";

export interface Field<Value> {
  label: string;
  value: Value;
  /** Becomes the control's `name`, for styles and tests. */
  name?: string;
  disabled?: boolean;
  onChange(value: Value): void;
}

export interface NumberField extends Field<number> {
  min?: number;
  max?: number;
  /** What an arrow key adds. Any number in range may be typed. */
  step?: number;
}

function labelled(label: string, control: TemplateResult): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

/** A number that may be left empty, for its default. */
export interface OptionalNumberField extends Omit<NumberField, "value"> {
  value: number | undefined;
  placeholder?: string;
  onClear?(): void;
}

/** A number out of range is brought into it; anything else that is typed is put back. */
export function numberField(field: OptionalNumberField): TemplateResult {
  const { min = -1e6, max = 1e6, step = 1 } = field;
  const shown = (value?: number): string => value === undefined ? "" : String(tidy(value, 2));
  const change = (event: Event): void => {
    const input = inputOf(event);
    if (field.onClear && input.value === "" && !input.validity.badInput) return field.onClear();
    const value = Number.isFinite(input.valueAsNumber) ? clamp(input.valueAsNumber, min, max) : field.value;
    input.value = shown(value);
    if (value !== undefined && value !== field.value) field.onChange(value);
  };
  return labelled(
    field.label,
    html`
      <input
        class="input"
        type="number"
        name=${field.name ?? nothing}
        step="any"
        placeholder=${field.placeholder ?? nothing}
        .value=${shown(field.value)}
        ?disabled=${field.disabled}
        @change=${change}
        @keydown=${(event: KeyboardEvent) => stepByKey(event, step) && change(event)}
      />
    `,
  );
}

// A native `step` would also mark every value between steps as invalid.
function stepByKey(event: KeyboardEvent, step: number): boolean {
  const direction = event.key === "ArrowUp" ? 1 : event.key === "ArrowDown" ? -1 : 0;
  if (!direction) return false;
  event.preventDefault();
  const next = (Number(inputOf(event).value || inputOf(event).placeholder) || 0) +
    direction * step * (event.shiftKey ? 10 : 1);
  inputOf(event).value = next.toFixed(6);
  return true;
}

/** `onInput` follows the thumb; `onChange` comes when it is let go. */
export function sliderField(field: NumberField & { onInput?(value: number): void }): TemplateResult {
  return labelled(
    field.label,
    html`
      <input
        class="input"
        type="range"
        name=${field.name ?? nothing}
        min=${field.min ?? 0}
        max=${field.max ?? 100}
        step=${field.step ?? 1}
        .value=${String(field.value)}
        ?disabled=${field.disabled}
        @input=${(event: Event) => field.onInput?.(inputOf(event).valueAsNumber)}
        @change=${(event: Event) => field.onChange(inputOf(event).valueAsNumber)}
      />
    `,
  );
}

export function textField(field: Field<string> & { placeholder?: string }): TemplateResult {
  const change = (event: Event): void => {
    const typed = inputOf(event).value;
    // A value that the owner refuses must not stay on show.
    inputOf(event).value = field.value;
    field.onChange(typed);
  };
  return labelled(
    field.label,
    html`
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        name=${field.name ?? nothing}
        placeholder=${field.placeholder ?? nothing}
        .value=${field.value}
        ?disabled=${field.disabled}
        @change=${change}
      />
    `,
  );
}

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

export function optionsOf<Value extends string>(labels: Partial<Record<Value, string>>): Option<Value>[] {
  return (Object.entries(labels) as [Value, string][]).map(([value, label]) => ({ value, label }));
}

export function optionElements(options: readonly Option[], chosen: string): TemplateResult[] {
  return options.map(({ value, label }) =>
    html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`
  );
}

export function selectField<Value extends string>(
  field: Field<Value> & { options: readonly Option<Value>[] },
): TemplateResult {
  return labelled(
    field.label,
    html`
      <select
        class="input"
        name=${field.name ?? nothing}
        ?disabled=${field.disabled}
        @change=${(event: Event) => field.onChange(inputOf(event).value as Value)}
      >
        ${optionElements(field.options, field.value)}
      </select>
    `,
  );
}

export function switchField(field: Field<boolean>): TemplateResult {
  return labelled(
    field.label,
    html`
      <input
        class="switch"
        type="checkbox"
        role="switch"
        name=${field.name ?? nothing}
        .checked=${live(field.value)}
        ?disabled=${field.disabled}
        @change=${(event: Event) => field.onChange(inputOf(event).checked)}
      />
    `,
  );
}
