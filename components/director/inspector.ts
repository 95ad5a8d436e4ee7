// The panel for whatever is selected: its name, its actions if it is an actor, and its fields.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { objectPart } from "../../src/authoring/director/parts.ts";
import { idFault, renameObject } from "../../src/authoring/director/references.ts";
import { addFigure, patchObjects } from "../../src/authoring/director/scene-edits.ts";
import { patchSelection } from "../../src/authoring/director/selection-edits.ts";
import { isLoose } from "../../src/engine/objects.ts";
import { FEATURES } from "../../src/features/index.ts";
import { placementOf, traitsOf } from "../../src/features/lookup.ts";
import type { Field } from "../../src/format/field.ts";
import type { Actor, PlacedObject, SceneObject } from "../../src/format/scene.ts";
import { commandButton } from "../shared/authoring/commands.ts";
import { selectField } from "../shared/authoring/fields.ts";
import { icon } from "../shared/authoring/icons.ts";
import { localize } from "../shared/strings.ts";
import { referenceField } from "./action-form.ts";
import type { Director } from "./director.ts";
import { type Form, formField } from "./form.ts";
import { actionIcon, DIRECTOR_ICONS as ICONS, objectIcon } from "./icons.ts";
import { posePanel } from "./pose-panel.ts";
import { queuePanel } from "./queue-panel.ts";
import { bundledCharacters } from "./shelf.ts";
import { disclosure, objectChoice, pair, sidePanel } from "./side-panel.ts";
import { kindLabel, nameFaultText } from "./words.ts";

const COORDINATE: Field = { kind: "number", required: true };
const SIZE: Field = { kind: "number", min: 1 };

function rename({ session, notices }: Director, from: string, to: string): void {
  const fault = idFault(session.scene, from, to);
  if (fault) return notices.show({ kind: "error", text: nameFaultText(fault, to) });
  if (!session.commit(renameObject(session.scene, from, to))) return;
  session.select([to]);
  session.catchUp();
}

function nameField(director: Director, { id }: SceneObject): TemplateResult {
  const change = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const typed = input.value.trim();
    input.value = id;
    rename(director, id, typed);
  };
  return html`
    <input class="input name" name="id" dir="auto" autocomplete="off" maxlength="100" aria-label=${localize(
      "Name",
    )}
      .value=${id} @change=${change} />
  `;
}

function figureField(director: Director, actor: Actor): TemplateResult {
  const { session } = director;
  const inScene = new Set([
    ...Object.keys(session.scene.figures ?? {}),
    ...actor.figure ? [actor.figure] : [],
  ]);
  const bundled = new Map(bundledCharacters(director).map((each) => [each.spawnable.figure!.name, each]));
  const options = [...new Set([...bundled.keys(), ...inScene])]
    .map((name) => ({ value: name, label: bundled.has(name) ? localize(bundled.get(name)!.title) : name }));
  const wear = (wanted: string): void => {
    const drawing = inScene.has(wanted) ? undefined : bundled.get(wanted)?.spawnable.figure?.drawing;
    const { scene, name } = drawing
      ? addFigure(session.scene, wanted, drawing)
      : { scene: session.scene, name: wanted };
    session.commit(patchObjects(scene, [actor.id], { figure: name || undefined, character: undefined }));
  };
  const all = [{ value: "", label: kindLabel(actor) }, ...options];
  return selectField({
    label: localize("Character"),
    name: "figure",
    value: actor.figure ?? actor.character ?? "",
    options: all,
    onChange: wear,
  });
}

function positionFields(form: Form): TemplateResult {
  return pair(
    formField(form, "x", COORDINATE, localize("X")),
    formField(form, "y", COORDINATE, localize("Y")),
  );
}

function holdingField(director: Director, actor: Actor): TemplateResult {
  const { session } = director;
  const label = localize("Starts holding");
  const held = new Set(session.scene.objects.map((other) => other.type === "actor" && other.holding));
  return html`<div class="field"><span>${label}</span>${
    objectChoice(director, {
      name: "holding",
      label,
      value: actor.holding,
      accepts: (object) =>
        isLoose(traitsOf(object), object) && object.type !== "actor" && !held.has(object.id),
      none: localize("nothing"),
      prompt: localize("Pick an object for “{label}”.", { label }),
      onChange: (holding) => session.commit(patchObjects(session.scene, [actor.id], { holding })),
    })
  }</div>`;
}

function actorFields(director: Director, form: Form, actor: Actor): unknown[] {
  const { color, facing, gesture, label, mood, say, visible } = FEATURES.fields.objects.actor;
  const facingForm = { ...form, values: { facing: actor.facing ?? "right" } };
  return [
    figureField(director, actor),
    formField(facingForm, "facing", facing, localize("Faces")),
    formField(form, "color", color, localize("Colour")),
    formField(form, "label", label, localize("Label")),
    formField(form, "mood", mood, localize("Starting mood"), localize("Not set")),
    holdingField(director, actor),
    disclosure(localize("More"), [
      positionFields(form),
      formField(form, "gesture", gesture, localize("While idle"), localize("Stand")),
      formField(form, "say", say, localize("Always says")),
      formField(form, "visible", visible, localize("Shown at the start")),
    ]),
  ];
}

function placedFields(director: Director, form: Form, object: PlacedObject): unknown[] {
  const fields = FEATURES.fields.objects[object.type];
  const { palette, kindOf, fieldLabels, moreLabels } = objectPart(object);
  const placement = placementOf(object);
  const controls = (labels: Record<string, string> = {}): unknown[] =>
    Object.entries(labels).map(([key, label]) => {
      const field = fields[key];
      return field.kind === "reference"
        ? referenceField(director, form, key, field, localize(label))
        : formField(form, key, field, localize(label));
    });
  const sized = { ...form, values: { ...placement.size } };
  return [
    kindOf && selectField({
      label: localize("Kind"),
      name: "kind",
      value: kindOf(object),
      options: Object.entries(palette).map(([value, { label }]) => ({ value, label: localize(label) })),
      onChange: (kind) => form.change({ kind, width: undefined, height: undefined }),
    }),
    controls(fieldLabels),
    positionFields(form),
    placement.form.points ? nothing : pair(
      formField(sized, "width", SIZE, localize("Width")),
      formField(sized, "height", SIZE, localize("Height")),
    ),
    formField(form, "rotation", fields.rotation, localize("Rotation"), "0"),
    moreLabels && disclosure(localize("More"), controls(moreLabels)),
  ];
}

function body(director: Director, objects: SceneObject[]): unknown {
  const { session, notices } = director;
  const [object] = objects;
  const form: Form = {
    values: { ...object },
    change: (changes) => patchSelection(session, changes),
    notices,
    moves: session.scene.moves,
  };
  if (objects.length > 1) {
    const painted = objects.filter(({ type }) => "color" in FEATURES.fields.objects[type]).map(({ id }) =>
      id
    );
    const paint = (changes: object): void =>
      void session.commit(patchObjects(session.scene, painted, changes));
    return painted.length
      ? formField({ values: {}, change: paint, notices }, "color", { kind: "color" }, localize("Colour"))
      : nothing;
  }
  if (object.type !== "actor") return placedFields(director, form, object);
  return html`${queuePanel(director, session.actor!)}<hr class="divider" />${
    actorFields(director, form, object)
  }`;
}

export function inspector(director: Director): unknown {
  const { session, tools, isUnfolded } = director;
  const objects = session.selectedObjects.map(({ source }) => source);
  if (!objects.length || tools.shelf) return nothing;
  const [object] = objects;
  if (tools.name === "pose") {
    const title = localize("A pose for {name}", { name: object.id });
    return sidePanel(
      "inspector posing",
      title,
      html`${icon(actionIcon("pose"))}<span class="heading">${title}</span>`,
      posePanel(director),
    );
  }
  const fold = commandButton({
    id: "fold",
    label: isUnfolded ? localize("Hide details") : localize("Show details"),
    icon: isUnfolded === director.lens.isNarrow ? ICONS.down : ICONS.up,
    run: () => director.unfold(!isUnfolded),
  }, { kind: "small" });
  // In Direct a tap on the stage is an order, so a finger needs another way to let go.
  const close = commandButton({
    id: "deselect",
    label: localize("Deselect"),
    icon: ICONS.close,
    run: () => session.select([]),
  }, { kind: "small" });
  const several = localize("{count} objects", { count: objects.length });
  const header = objects.length > 1
    ? html`${icon(ICONS.objects)}<span class="heading">${several}</span>${fold}${close}`
    : html`${icon(objectIcon(object))}${nameField(director, object)}${fold}${close}`;
  const content = isUnfolded ? body(director, objects) : nothing;
  return sidePanel(
    "inspector",
    objects.length > 1 ? several : kindLabel(object),
    header,
    content === nothing ? nothing : keyed(object.id, content),
  );
}
