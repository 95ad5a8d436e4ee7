// Fields for replacing one colour throughout the figure.

import { html, type TemplateResult } from "lit";
import { colorsOf } from "../../src/authoring/editor/recolor.ts";
import { chooseColor, recolor, recoloring } from "../../src/authoring/editor/tools/recoloring.ts";
import { colorField, paletteField } from "../shared/authoring/color-field.ts";
import { switchField } from "../shared/authoring/fields.ts";
import { localize } from "../shared/strings.ts";
import type { Workspace } from "./workspace.ts";

/** An imported drawing can have hundreds. A press on the figure reaches the rest. */
const MOST_SWATCHES = 18;

export function recolorFields({ session }: Workspace): TemplateResult {
  const colors = colorsOf(session.figure);
  if (!colors.length) return html`<span class="muted">${localize("Nothing is drawn yet.")}</span>`;
  const { to } = recoloring(session);
  return html`
    ${colorField({
      name: "new-color",
      label: localize("New colour"),
      value: to,
      onChange: (to) => recolor(session, { to }),
    })}
    ${paletteField({
      name: "old-color",
      label: localize("Colour to replace"),
      value: to,
      colors: colors.filter((color, index) => index < MOST_SWATCHES || color === to),
      onChange: (from) => chooseColor(session, from),
    })}
    ${switchField({
      name: "shades",
      label: localize("Its shades too"),
      value: session.view.shades,
      onChange: (shades) => {
        session.setView({ shades });
        recolor(session);
      },
    })}
  `;
}
