// Makes the control for one key of an object or an action, from the scene reader's description of that key.
// A control gives only values that the reader would take, and an empty one gives the key its default.

import { nothing } from "lit";
import type { Field } from "../../src/format/field.ts";
import { MAX_COORDINATE } from "../../src/format/limits.ts";
import type { Scene } from "../../src/format/scene.ts";
import { colorField } from "../shared/authoring/color-field.ts";
import { numberField, selectField, switchField, textField } from "../shared/authoring/fields.ts";
import type { Notices } from "../shared/authoring/notices.ts";
import { localize } from "../shared/strings.ts";
import { choiceLabel } from "./words.ts";

export interface Form {
  values: Record<string, unknown>;
  change(changes: object): void;
  notices: Notices;
  /** The scene's, for a field that takes a move's name. */
  moves?: Scene["moves"];
}

const SMALLEST_POSITIVE = 0.01;
const ON_BY_DEFAULT = ["visible"];
/** What an arrow key adds, for the keys that are not lengths. */
const STEPS: Record<string, number> = {
  seconds: 0.5,
  at: 0.5,
  duration: 1,
  rotation: 5,
  mass: 1,
  friction: 0.1,
  bounce: 0.1,
};

/** `unset` is what having no value is called. Without it, a choice shows its first word, which is the default. */
export function formField(form: Form, name: string, field: Field, label: string, unset?: string): unknown {
  const value = form.values[name];
  const set = (next: unknown): void =>
    next === undefined && field.required ? undefined : form.change({ [name]: next });
  const refuse = (text: string): void => form.notices.show({ kind: "error", text });
  switch (field.kind) {
    case "number": {
      const { min = field.positive ? SMALLEST_POSITIVE : -MAX_COORDINATE, max = MAX_COORDINATE } = field;
      const onClear = field.required ? undefined : (): void => set(undefined);
      const limits = { min, max, step: STEPS[name] ?? 10, placeholder: unset ?? localize("auto") };
      return numberField({
        label,
        name,
        value: value as number | undefined,
        ...limits,
        onChange: set,
        onClear,
      });
    }
    case "text":
    case "name": {
      const most = field.kind === "text" && field.maxLength || Infinity;
      const onChange = (text: string): void =>
        [...text].length > most
          ? refuse(localize("That is longer than the limit of {most} characters.", { most }))
          : set(text.trim() || undefined);
      return textField({ label, name, value: value as string ?? "", placeholder: unset, onChange });
    }
    case "json": {
      const onChange = (text: string): void => {
        try {
          set(text.trim() ? JSON.parse(text) ?? undefined : undefined);
        } catch {
          // Plain words are what most people mean.
          set(text);
        }
      };
      return textField({ label, name, value: JSON.stringify(value) ?? "", onChange });
    }
    case "boolean": {
      const usual = ON_BY_DEFAULT.includes(name);
      const onChange = (isOn: boolean): void => set(isOn === usual ? undefined : isOn);
      return switchField({ label, name, value: value as boolean ?? usual, onChange });
    }
    case "color":
      return colorField({ label, name, value: value as string | undefined, onChange: set });
    case "choice": {
      const options = field.choices.map((word) => ({ value: word, label: choiceLabel(word) }));
      for (const move of field.orMove ? Object.keys(form.moves ?? {}) : []) {
        options.push({ value: move, label: move });
      }
      if (unset) options.unshift({ value: "", label: unset });
      const shown = value as string ?? options[0].value;
      return selectField({ label, name, value: shown, options, onChange: (word) => set(word || undefined) });
    }
    default:
      return nothing;
  }
}
