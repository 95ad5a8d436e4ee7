// A row of swatches with the browser's own picker at its end.

import { html, nothing, type TemplateResult } from "lit";
import { localize } from "../strings.ts";
import type { Field } from "./fields.ts";
import { icon, ICONS } from "./icons.ts";

/** Each reads on a light page and on a dark one, except black and white. */
function namedColors(): [string, string][] {
  return [
    [localize("Black"), "#1d1d1f"],
    [localize("White"), "#ffffff"],
    [localize("Red"), "#e5484d"],
    [localize("Orange"), "#f2862e"],
    [localize("Yellow"), "#f5c531"],
    [localize("Green"), "#30a46c"],
    [localize("Blue"), "#3e83f0"],
    [localize("Violet"), "#8e63e6"],
    [localize("Pink"), "#f4a3b8"],
    [localize("Brown"), "#a5714b"],
  ];
}

export interface ColorField extends Field<string | undefined> {
  /** What the first swatch, which stands for no colour of its own, is called and shows. */
  unset?: { label: string; icon: string };
}

/** A dot of one colour, the size of an icon. */
function colorDot(color: string): TemplateResult {
  return html`
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="10" fill=${color}></circle>
    </svg>
  `;
}

function swatchOf(
  field: Field<string | undefined>,
  title: string,
  color: string | undefined,
  content: TemplateResult,
): TemplateResult {
  return html`
    <button
      type="button"
      class="button swatch"
      data-tip=${title}
      aria-label=${title}
      aria-pressed=${color === field.value?.toLowerCase()}
      ?disabled=${field.disabled}
      @click=${() => field.onChange(color)}
    >${content}</button>
  `;
}

function swatchGroup({ label, name }: Field<string | undefined>, swatches: unknown): TemplateResult {
  return html`
    <div role="group" aria-label=${label} data-field=${name ?? nothing}>
      <span class="muted" aria-hidden="true">${label}</span>
      <div class="swatches">${swatches}</div>
    </div>
  `;
}

/** A choice among given colours. Undefined is the page's ink. */
export function paletteField(
  field: Field<string | undefined> & { colors: readonly (string | undefined)[] },
): TemplateResult {
  return swatchGroup(
    field,
    field.colors.map((color) =>
      swatchOf(field, color ?? localize("Page ink"), color, color ? colorDot(color) : icon(ICONS.contrast))
    ),
  );
}

export function colorField(field: ColorField): TemplateResult {
  const { value, disabled, unset, onChange } = field;
  const named = namedColors();
  const isOther = value && !named.some(([, color]) => color === value.toLowerCase());
  const firstSwatch = icon(unset?.icon ?? ICONS.contrast);
  return swatchGroup(
    field,
    html`
      ${swatchOf(field, unset?.label ?? localize("Page ink"), undefined, firstSwatch)}
      ${named.map(([title, color]) => swatchOf(field, title, color, colorDot(color)))}
      <span class="button swatch ${isOther ? "chosen" : ""}" data-tip=${localize("Another colour")}>
        ${isOther ? colorDot(value) : icon(ICONS.plus)}
        <input
          type="color"
          aria-label=${localize("Another colour")}
          .value=${/^#[\da-f]{6}/i.exec(value ?? "")?.[0] ?? "#808080"}
          ?disabled=${disabled}
          @change=${(event: Event) => onChange((event.target as HTMLInputElement).value)}
        />
      </span>
    `,
  );
}
