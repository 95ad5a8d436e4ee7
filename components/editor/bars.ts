// The bars that float over the drawing: menus and modes at the top, tools and zoom at the bottom.

import { html, nothing, type TemplateResult } from "lit";
import { type Command, commandButton } from "../shared/authoring/commands.ts";
import { ICONS } from "../shared/authoring/icons.ts";
import { menu, type MenuEntry } from "../shared/authoring/menu.ts";
import { localize } from "../shared/strings.ts";
import type { Commands } from "./commands.ts";
import { gallery } from "./gallery.ts";
import { hint } from "./words.ts";
import type { Workspace } from "./workspace.ts";

const DRAWING_TOOLS = [
  "select",
  "pencil",
  "line",
  "polyline",
  "rectangle",
  "ellipse",
  "eraser",
  "points",
  "recolor",
  "face",
];
const ZOOMS = ["zoom-out", "zoom-fit", "zoom-in"];

function mainMenu({ isLocked, host }: Workspace, commands: Commands): TemplateResult {
  // Recent work is among the pictures to start from, where few would think to look.
  const recent: Command = {
    id: "recent",
    label: localize("Recent work…"),
    icon: ICONS.clock,
    run: () => host.shadowRoot!.getElementById("start-menu")!.showPopover(),
  };
  const pick = (...ids: string[]): MenuEntry[] =>
    isLocked ? [] : [...ids.map((id) => commands[id]), "divider"];
  return menu({ id: "main-menu", label: localize("Menu"), icon: ICONS.menu }, [
    ...isLocked || !host.persist ? [] : [recent],
    ...pick("open", "import"),
    commands.save,
    commands.export,
    commands["copy-embed"],
    "divider",
    ...pick("cut", "copy", "paste"),
    ...pick("snap"),
    ...["zoom-in", "zoom-out", "zoom-fit"].map((id) => commands[id]),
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
          : [gallery(workspace), commandButton(commands.undo), commandButton(commands.redo)]}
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
