// Fields for the face: its look, and a picture of each mood.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { drawHead } from "../../src/authoring/editor/draw-editor.ts";
import {
  completeFace,
  missingFeatures,
  removeFace,
  restyleFace,
} from "../../src/authoring/editor/face/actions.ts";
import type { EditorSession } from "../../src/authoring/editor/session.ts";
import { DEFAULT_FACE_SIZE, type Face, type Figure } from "../../src/format/figure.ts";
import { type Mood, MOODS } from "../../src/format/mood.ts";
import { colorField } from "../shared/authoring/color-field.ts";
import { commandButton } from "../shared/authoring/commands.ts";
import { optionsOf, selectField, sliderField, switchField } from "../shared/authoring/fields.ts";
import { ICONS } from "../shared/authoring/icons.ts";
import { moodNames } from "../shared/authoring/mood-names.ts";
import { localize } from "../shared/strings.ts";
import { EDITOR_ICONS } from "./editor-icons.ts";
import type { Workspace } from "./workspace.ts";

/** Device pixels: sharp up to a pixel ratio of 3. */
const PICTURE_SIZE = 132;

function moodPicture(figure: Figure, mood: Mood, ink: string): TemplateResult {
  const paint = (canvas?: Element): void => {
    if (!(canvas instanceof HTMLCanvasElement)) return;
    canvas.width = canvas.height = PICTURE_SIZE;
    drawHead(canvas.getContext("2d")!, figure, mood, PICTURE_SIZE, ink);
  };
  return html`<canvas aria-hidden="true" ${ref(paint)}></canvas>`;
}

function moodField({ session, board: { ink } }: Workspace): TemplateResult {
  const { history: { settled }, view } = session;
  const names = moodNames();
  const buttons = MOODS.map((mood) =>
    html`
      <button
        type="button"
        class="button swatch"
        data-command="mood-${mood}"
        data-tip=${names[mood]}
        aria-label=${names[mood]}
        aria-pressed=${mood === view.mood}
        @click=${() => session.setView({ mood })}
      >${guard([settled, ink], () => moodPicture(settled, mood, ink))}</button>
    `
  );
  const label = localize("Preview: {mood}", { mood: names[view.mood] });
  return html`
    <div role="group" aria-label=${localize("Moods")}>
      <span class="muted" aria-hidden="true">${label}</span>
      <div class="swatches moods">${buttons}</div>
    </div>
  `;
}

function lookFields(session: EditorSession, face: Face): TemplateResult {
  const { size = DEFAULT_FACE_SIZE, mouth_size = 3 * size, style = "plain", color, brows } = face;
  const set = (change: Face): void => void session.commit(restyleFace(session, change));
  const slider = (
    name: "size" | "mouth_size" | "brows",
    label: string,
    value: number,
    min: number,
    max: number,
    step = 1,
  ): TemplateResult =>
    sliderField({
      name: `face-${name}`,
      label,
      value,
      min: Math.min(min, Math.floor(value)),
      max: Math.max(max, Math.ceil(value)),
      step,
      onInput: (value) => session.preview(restyleFace(session, { [name]: value })),
      onChange: (value) => set({ [name]: value }),
    });
  return html`
    ${slider("size", localize("Size"), size, 6, 60)}
    ${face.mouth ? slider("mouth_size", localize("Mouth"), mouth_size, 15, 180) : nothing}
    ${selectField({
      name: "face-style",
      label: localize("Style"),
      value: style,
      options: optionsOf(
        {
          plain: localize("Plain"),
          shiny: localize("Shiny"),
          animal: localize("Animal"),
          screen: localize("Screen"),
        } satisfies Record<typeof style, string>,
      ),
      onChange: (style) => set({ style }),
    })}
    ${switchField({
      name: "face-shows-brows",
      label: localize("Brows at rest"),
      value: brows !== undefined,
      onChange: (isShown) => set({ brows: isShown ? 0 : undefined }),
    })}
    ${brows === undefined ? nothing : slider("brows", localize("Frown"), brows, -1, 1, 0.1)}
    ${colorField({
      name: "face-color",
      label: localize("Colour"),
      value: color,
      onChange: (color) => set({ color }),
    })}
    ${face.mouth
      ? colorField({
        name: "face-mouth_color",
        label: localize("Mouth's colour"),
        value: face.mouth_color,
        unset: { label: localize("The same as the eyes"), icon: EDITOR_ICONS.face },
        onChange: (mouth_color) => set({ mouth_color }),
      })
      : nothing}
  `;
}

export function faceFields(workspace: Workspace): TemplateResult {
  const { session } = workspace;
  const { figure, feature } = session;
  const { face } = figure;
  const button = (id: string, label: string, icon: string, run: () => void): TemplateResult =>
    commandButton({ id, label, icon, run }, { labelled: true, kind: "outlined" });
  const add = face ? localize("Add the rest") : localize("Add a face");
  const removeOne = feature === "mouth" ? localize("Remove the mouth") : localize("Remove this eye");
  return html`
    ${missingFeatures(figure).length
      ? button("add-face", add, EDITOR_ICONS.face, () => completeFace(session))
      : nothing}
    ${face
      ? html`
        ${moodField(workspace)} ${lookFields(session, face)}
        ${feature
          ? button("remove-feature", removeOne, ICONS.minus, () => removeFace(session, feature))
          : nothing}
        ${button("remove-face", localize("Remove the face"), ICONS.trash, () => removeFace(session, null))}
      `
      : html`<span class="muted">${localize("A face blinks, talks and shows moods by itself.")}</span>`}
  `;
}
