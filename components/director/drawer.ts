// The panel on the left: the list of objects, the script, the rules, or the scene's own settings.

import { html, nothing, type TemplateResult } from "lit";
import { patched } from "../../src/authoring/shared/immutable.ts";
import { tidy } from "../../src/authoring/shared/snapping.ts";
import { visibleBox } from "../../src/authoring/shared/viewport.ts";
import { FEATURES } from "../../src/features/index.ts";
import { commandButton } from "../shared/authoring/commands.ts";
import { switchField } from "../shared/authoring/fields.ts";
import { localize } from "../shared/strings.ts";
import type { Commands } from "./commands.ts";
import type { Director } from "./director.ts";
import { type Form, formField } from "./form.ts";
import { DIRECTOR_ICONS as ICONS } from "./icons.ts";
import { objectList } from "./object-list.ts";
import { rulesPanel } from "./rules-panel.ts";
import { scriptPanel } from "./script-panel.ts";
import { sidePanel } from "./side-panel.ts";

function sceneSettings({ session, notices, lens }: Director): TemplateResult {
  const { scene } = session;
  const change = (changes: object): void => void session.commit(patched(session.scene, changes));
  const form: Form = { values: { ...scene }, change, notices };
  const frame = (isFixed: boolean): void => {
    const { left, top, right, bottom } = visibleBox(lens.viewport);
    const view = { x: tidy(left), y: tidy(top), width: tidy(right - left), height: tidy(bottom - top) };
    change({ view: isFixed ? view : undefined });
  };
  return html`
    ${formField(form, "title", FEATURES.fields.scene.title, localize("Title"))}
    ${formField(form, "duration", FEATURES.fields.scene.duration, localize("Length in seconds"))}
    ${switchField({
      label: localize("Endless ground"),
      name: "ground",
      value: scene.ground !== false,
      onChange: (isOn) => change({ ground: isOn ? undefined : false }),
    })}
    ${switchField({
      label: localize("Show readers this view"),
      name: "view",
      value: !!scene.view,
      onChange: frame,
    })}
  `;
}

export function drawerPanel(director: Director, commands: Commands): unknown {
  const { drawer } = director;
  if (!drawer || director.tools.name === "pose") return nothing;
  const { label } = commands[drawer];
  const close = {
    id: "close-drawer",
    label: localize("Close"),
    icon: ICONS.close,
    run: () => director.openDrawer(null),
  };
  const body = drawer === "objects"
    ? objectList(director)
    : drawer === "script"
    ? scriptPanel(director)
    : drawer === "rules"
    ? rulesPanel(director, commands)
    : sceneSettings(director);
  return sidePanel(
    `drawer ${drawer}-drawer`,
    label,
    html`<span class="heading">${label}</span>${commandButton(close)}`,
    body,
  );
}
