// Fields for the whole figure: how one part is placed, and the lengths of the bones.

import { html, nothing, type TemplateResult } from "lit";
import {
  changePart,
  LONGEST_BONE,
  setFitted,
  SHORTEST_BONE,
} from "../../src/authoring/editor/part-actions.ts";
import { isDrawn } from "../../src/authoring/editor/placement.ts";
import type { EditorSession } from "../../src/authoring/editor/session.ts";
import { withProportions } from "../../src/authoring/editor/stretch.ts";
import { type Part, PART_NAMES, type PartName, type Proportions } from "../../src/format/figure.ts";
import { layOutPart } from "../../src/rig/mount.ts";
import { commandButton } from "../shared/authoring/commands.ts";
import { numberField, selectField, switchField } from "../shared/authoring/fields.ts";
import { localize } from "../shared/strings.ts";
import type { Commands } from "./commands.ts";
import { partName, proportionNames } from "./words.ts";
import type { Workspace } from "./workspace.ts";

const LARGEST_SCALE = 1000;

/** A choice among the ten parts, and of none if that has a label. */
export function partField(
  label: string,
  value: PartName | null,
  noneLabel: string | null,
  onChange: (name: PartName | null) => void,
): TemplateResult {
  const parts = PART_NAMES.map((name) => ({ value: name, label: partName(name) }));
  return selectField<PartName | "">({
    name: "part",
    label,
    value: value ?? "",
    options: noneLabel ? [{ value: "", label: noneLabel }, ...parts] : parts,
    onChange: (name) => onChange(name || null),
  });
}

export function buttonRow(buttons: TemplateResult[]): TemplateResult {
  return html`<div class="bar buttons">${buttons}</div>`;
}

export function mirrorButton({ mirror }: Commands): TemplateResult | typeof nothing {
  return mirror.disabled ? nothing : commandButton(mirror, { labelled: true, kind: "outlined" });
}

function placementFields(session: EditorSession, name: PartName, part: Part): TemplateResult {
  const { offset } = layOutPart(name, part);
  const { rotation = 0, scale = { x: 1, y: 1 } } = part;
  const set = (change: Partial<Part>): void => changePart(session, (shown) => ({ ...shown, ...change }));
  const offsetField = (axis: "x" | "y", label: string): TemplateResult =>
    numberField({
      name: `offset-${axis}`,
      label,
      value: offset[axis],
      onChange: (value) => set({ guide_offset: { ...offset, [axis]: value } }),
    });
  const scaleField = (axis: "x" | "y", label: string): TemplateResult =>
    numberField({
      name: `scale-${axis}`,
      label,
      value: scale[axis],
      min: -LARGEST_SCALE,
      max: LARGEST_SCALE,
      step: 0.05,
      onChange: (value) => set({ scale: { ...scale, [axis]: value } }),
    });
  return html`
    ${switchField({
      name: "fit",
      label: localize("Fit to bone"),
      // The head is never stretched or turned, whatever its file says.
      value: name !== "head" && part.fit !== "none",
      disabled: name === "head",
      onChange: (fitted) => setFitted(session, name, fitted),
    })}
    ${offsetField("x", localize("Offset X"))} ${offsetField("y", localize("Offset Y"))}
    ${numberField({
      name: "rotation",
      label: localize("Rotation"),
      value: rotation,
      min: -360,
      max: 360,
      onChange: (rotation) => set({ rotation }),
    })}
    ${scaleField("x", localize("Scale X"))} ${scaleField("y", localize("Scale Y"))}
  `;
}

export function partFields({ session }: Workspace, commands: Commands): TemplateResult {
  const name = session.view.selection?.name ?? null;
  const part = name && session.assembly.parts[name].part;
  return html`
    ${partField(
      localize("Part"),
      name,
      localize("None"),
      (name) => session.select(name && { name, shapes: [] }),
    )}
    ${part && isDrawn(part)
      ? html`
        ${buttonRow(["flip-across", "flip-down", "seat", "delete"].map((id) => commandButton(commands[id])))}
        ${placementFields(session, name, part)} ${mirrorButton(commands)}
      `
      : name && html`<span class="muted">${localize("This part is not drawn yet.")}</span>`}
  `;
}

export function proportionFields({ session, source }: Workspace): TemplateResult {
  const { figure } = session;
  const own = source.origin.current.proportions;
  const names = Object.entries(proportionNames()) as [keyof Proportions, string][];
  const reset = {
    id: "reset-proportions",
    label: localize("Reset proportions"),
    disabled: names.every(([key]) => figure.proportions[key] === own[key]),
    run: () => session.commit(withProportions(figure, own)),
  };
  return html`
    ${names.map(([key, label]) =>
      numberField({
        name: key,
        label,
        value: figure.proportions[key],
        min: SHORTEST_BONE,
        max: LONGEST_BONE,
        step: 5,
        onChange: (length) => session.commit(withProportions(session.figure, { [key]: length })),
      })
    )}
    ${commandButton(reset, { kind: "outlined" })}
  `;
}
