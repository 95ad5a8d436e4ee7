// The fields of one action, for the queue and the rule builder. The scene reader's table says which there are.

import { html, nothing, type TemplateResult } from "lit";
import { changeAction, newAction } from "../../src/authoring/director/action-edits.ts";
import { destination, pointOnGrid } from "../../src/authoring/director/aim.ts";
import { actionPart } from "../../src/authoring/director/parts.ts";
import { findObject } from "../../src/authoring/director/scene-edits.ts";
import type { ToolPointer } from "../../src/authoring/shared/tool.ts";
import { FEATURES } from "../../src/features/index.ts";
import { traitsOf } from "../../src/features/lookup.ts";
import type { Action } from "../../src/format/action.ts";
import { choice, type Field } from "../../src/format/field.ts";
import { MAX_SECONDS } from "../../src/format/limits.ts";
import type { Vec } from "../../src/math/vec.ts";
import { numberField } from "../shared/authoring/fields.ts";
import { localize } from "../shared/strings.ts";
import type { Director } from "./director.ts";
import { type Form, formField } from "./form.ts";
import { disclosure, objectChoice, pair } from "./side-panel.ts";
import { choiceLabel } from "./words.ts";

/** What most people never need, behind "More". The rest of the table's fields show at once. */
const RARE = ["to", "speed", "overlap", "until", "on", "selector", "scroll", "detail", "number"];

/** For the keys that several types of action have. */
const FIELD_LABELS: Record<string, string> = {
  variant: "Style",
  overlap: "Carry on meanwhile",
  seconds: "Seconds",
  until: "Until",
  on: "Signal or element",
  selector: "Page element",
  scroll: "Scroll to it",
  color: "Colour",
  mood: "Mood",
  from: "From",
  to: "To",
};

/** What it means to leave a choice open. */
const UNSET_LABELS: Record<string, string> = { until: "Time is up", mood: "As before" };

export function defaultAction(
  type: Action["type"],
  feet: Vec & { id?: string } = { x: 0, y: 0 },
  facing = 1,
): Action {
  return newAction(type, { feet, facing, id: feet.id }, localize);
}

function targetField(
  director: Director,
  action: Action,
  self: string | undefined,
  change: Form["change"],
): TemplateResult {
  const { session } = director;
  const target = "target" in action ? action.target : undefined;
  const { aim } = actionPart(action);
  const toPlace = (pointer: ToolPointer): object => {
    const { x, y } = aim === "point" ? pointOnGrid(session, pointer) : destination(session, pointer);
    return "y" in FEATURES.fields.actions[action.type] ? { x, y } : { x };
  };
  const isDirection = aim === "direction";
  const label = isDirection ? localize("Towards") : localize("Where");
  return html`
    <div class="field">
      <span>${label}</span>
      ${objectChoice(director, {
        name: "target",
        label,
        value: target,
        accepts: ({ id }) => id !== self,
        pickable: (object) => object.id !== self && (isDirection || !!traitsOf(object).movable),
        none: isDirection ? localize("a direction") : localize("a place"),
        prompt: isDirection
          ? localize("Pick what to turn towards.")
          : localize("Pick a place, a stickman or a prop."),
        onChange: (id) =>
          change(id || isDirection ? { target: id } : { x: findObject(session.scene, target)?.x ?? 0 }),
        onPlace: isDirection ? undefined : (pointer) => change(toPlace(pointer)),
      })}
    </div>
  `;
}

export function referenceField(
  director: Director,
  form: Form,
  name: string,
  field: Field & { kind: "reference" },
  label: string,
  { none = localize("auto"), except }: { none?: string; except?: string } = {},
): TemplateResult {
  const value = form.values[name];
  return html`
    <div class="field">
      <span>${label}</span>
      ${objectChoice(director, {
        name,
        label,
        value: typeof value === "string" ? value : undefined,
        accepts: ({ id, type }) => id !== except && (field.types?.includes(type) ?? true),
        none: field.orPoint ? localize("a point") : field.required || field.needed ? undefined : none,
        prompt: localize("Pick an object for “{label}”.", { label }),
        onChange: (id) => form.change({ [name]: id ?? (field.orPoint ? { x: 0, y: 0 } : undefined) }),
      })}
    </div>
    ${typeof value === "object" ? pointFields(form, name, label) : nothing}
  `;
}

/** A pose's handles as numbers, for where there is no actor to drag: in a rule. */
function pointFields(form: Form, key: string, label: string, spots?: readonly string[]): TemplateResult {
  const value = form.values[key] as Vec | string | undefined;
  const [spot, point] = typeof value === "string" ? [value] : [undefined, value];
  const spotField = spots &&
    formField({ ...form, values: { [key]: spot } }, key, choice(spots), label, localize("At a point"));
  const axis = (name: "x" | "y"): TemplateResult =>
    numberField({
      label: `${label} ${name.toUpperCase()}`,
      name: `${key}-${name}`,
      value: point?.[name],
      step: 10,
      onChange: (value) => form.change({ [key]: { x: 0, y: 0, ...point, [name]: value } }),
      onClear: () => form.change({ [key]: undefined }),
    });
  return html`${spotField}${spot ? nothing : [axis("x"), axis("y")]}`;
}

export function actionForm<Edited extends Action>(
  director: Director,
  action: Edited,
  /** The id of who acts, if that is known. */
  self: string | undefined,
  onChange: (action: Edited) => void,
): TemplateResult {
  const { type } = action;
  const own = FEATURES.fields.actions[type];
  // What every action can set comes last, unless it is what this one is for.
  const fields = { ...own, ...FEATURES.fields.actionAspects, ...own };
  const { aim, fieldLabels, noTarget } = actionPart(action);
  const labels: Record<string, string | undefined> = { ...FIELD_LABELS, ...fieldLabels };
  const change = (changes: object): void => onChange(changeAction(action, changes, defaultAction(type)));
  const form: Form = {
    values: { ...action },
    change,
    notices: director.notices,
    moves: director.session.scene.moves,
  };
  const isAimed = aim !== "object" && ("x" in own || "direction" in own);
  const isAimedElsewhere = isAimed && ("target" in action || "selector" in action);
  const control = (key: string): unknown => {
    const field = fields[key];
    if (key === "target" && isAimed) return targetField(director, action, self, change);
    if (field.kind === "reference") {
      const choices = key === "target" && noTarget ? { none: localize(noTarget), except: self } : {};
      return referenceField(director, form, key, field, localize(labels[key] ?? key), choices);
    }
    if (field.kind === "point") return pointFields(form, key, choiceLabel(key), field.spots);
    if (key === "y" || (isAimedElsewhere && (key === "x" || key === "direction"))) return nothing;
    if (key === "x") {
      const x = formField(form, "x", field, localize("X"));
      return "y" in own ? pair(x, formField(form, "y", field, localize("Y"))) : x;
    }
    if ((key === "on" && !("until" in action)) || (key === "scroll" && !("selector" in action))) {
      return nothing;
    }
    return formField(
      form,
      key,
      field,
      localize(labels[key] ?? key),
      key in UNSET_LABELS ? localize(UNSET_LABELS[key]) : undefined,
    );
  };
  const keys = Object.keys(fields).toSorted((a, b) => Number(b === "target") - Number(a === "target"));
  const isRare = (key: string): boolean =>
    fields[key].kind === "point" ||
    (RARE.includes(key) && !fields[key].required && !(key === "to" && "from" in fields));
  const at = formField(
    form,
    "at",
    { kind: "number", min: 0, max: MAX_SECONDS },
    localize("Not before second"),
  );
  // A time that the director added by itself should be easy to find and clear.
  const isTimed = action.at !== undefined;
  return html`
    ${keys.filter((key) => !isRare(key)).map(control)} ${isTimed ? at : nothing}
    ${disclosure(localize("More"), [isTimed ? nothing : at, keys.filter(isRare).map(control)])}
  `;
}
