// The bars that float over the drawing: menus and modes at the top, tools and zoom at the bottom.

import { html, nothing, type TemplateResult } from "lit";
import { BLANK_FIGURE } from "../../src/authoring/editor/session.ts";
import { DEFAULT_FIGURE } from "../../src/rig/default-figure.ts";
import { type Command, commandButton } from "../shared/authoring/commands.ts";
import { ICONS } from "../shared/authoring/icons.ts";
import { menu, type MenuEntry } from "../shared/authoring/menu.ts";
import { BUNDLED_FIGURES } from "../shared/bundled-figures.ts";
import { localize } from "../shared/strings.ts";
import type { Commands } from "./commands.ts";
import { openBundled } from "./file-actions.ts";
import { hint } from "./words.ts";
import type { Workspace } from "./workspace.ts";

const DRAWING_TOOLS = ["select", "pencil", "line", "polyline", "rectangle", "ellipse", "eraser", "points"];
const ZOOMS = ["zoom-out", "zoom-fit", "zoom-in"];

/** The ways to take the figure elsewhere. */
function exportEntries(commands: Commands): MenuEntry[] {
  return [commands.save, commands["copy-embed"]];
}

function mainMenu({ isLocked }: Workspace, commands: Commands): TemplateResult {
  const pick = (...ids: string[]): MenuEntry[] =>
    isLocked ? [] : [...ids.map((id) => commands[id]), "divider"];
  return menu({ id: "main-menu", label: localize("Menu"), icon: ICONS.menu }, [
    ...pick("open", "import"),
    ...exportEntries(commands),
    "divider",
    ...pick("cut", "copy", "paste"),
    ...pick("snap"),
    ...ZOOMS.toReversed().map((id) => commands[id]),
  ]);
}

function startMenu(workspace: Workspace): TemplateResult {
  const label = localize("Start from…");
  return menu({ id: "start-menu", label, icon: ICONS.figure }, [
    { heading: label },
    {
      id: "start-blank",
      label: localize("Blank"),
      icon: ICONS.blank,
      run: () => workspace.open(BLANK_FIGURE),
    },
    {
      id: "start-default",
      label: localize("Plain stickman"),
      icon: ICONS.figure,
      run: () => workspace.open(DEFAULT_FIGURE),
    },
    "divider",
    ...BUNDLED_FIGURES.map(({ name, title }) => (
      { id: `start-${name}`, label: localize(title), run: () => openBundled(workspace, name) }
    )),
  ]);
}

function modes({ session: { isArranging }, toolbox }: Workspace): TemplateResult {
  const mode = (id: string, label: string, arranges: boolean): Command => ({
    id,
    label,
    checked: isArranging === arranges,
    run: () => isArranging === arranges || toolbox.use(arranges ? "parts" : "pencil"),
  });
  return html`
    <div class="panel bar modes" role="group" aria-label=${localize("Mode")}>
      ${commandButton(mode("draw", localize("Draw"), false))}
      ${commandButton(mode("arrange", localize("Arrange"), true))}
    </div>
  `;
}

export function topBar(workspace: Workspace, commands: Commands): TemplateResult {
  const { isLocked } = workspace;
  return html`
    <div class="top">
      <div class="panel bar">
        ${mainMenu(workspace, commands)}
        ${isLocked
          ? nothing
          : [startMenu(workspace), commandButton(commands.undo), commandButton(commands.redo)]}
      </div>
      ${isLocked ? nothing : modes(workspace)}
      <slot name="actions"></slot>
    </div>
  `;
}

export function bottomBar({ session, isLocked }: Workspace, commands: Commands): TemplateResult {
  const tools = session.isArranging
    ? ["parts", "proportions", "snap"].map((id) => commandButton(commands[id], { labelled: id !== "snap" }))
    : DRAWING_TOOLS.map((id) => commandButton(commands[id]));
  return html`
    <div class="bottom">
      ${isLocked ? nothing : html`
        <p class="hint">${hint(session)}</p>
        <div class="panel bar tools" role="group" aria-label=${localize("Tools")}>${tools}</div>
      `}
      <div class="panel bar zoom" role="group" aria-label=${localize("Zoom")}>
        ${ZOOMS.map((id) => commandButton(commands[id]))}
      </div>
    </div>
  `;
}
