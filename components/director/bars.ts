// The director's bars: the main menu and modes at the top, tools and zoom at the bottom, and the selection's menu.

import { html, nothing, type TemplateResult } from "lit";
import { OBJECT_TYPES } from "../../src/authoring/director/parts.ts";
import { commandButton } from "../shared/authoring/commands.ts";
import { menu, type MenuEntry } from "../shared/authoring/menu.ts";
import { localize } from "../shared/strings.ts";
import type { Commands } from "./commands.ts";
import type { Director } from "./director.ts";
import { hintLine } from "./hints.ts";
import { DIRECTOR_ICONS as ICONS } from "./icons.ts";
import { recentMenu } from "./recent-menu.ts";
import { shelfBar } from "./shelf.ts";

const DIVIDER = html`<hr class="divider" />`;

function mainMenu(commands: Commands): MenuEntry[] {
  return [
    commands.new,
    commands.open,
    "divider",
    commands.save,
    commands.export,
    commands.embed,
    "divider",
    commands.scene,
    commands.fit,
    commands.snapping,
    commands.trails,
  ];
}

export function topBars(director: Director, commands: Commands): TemplateResult {
  const onOpen = (): void => {
    director.files.refreshRecent();
    director.refresh();
  };
  const opener = { id: "main-menu", label: localize("Menu"), icon: ICONS.menu, onOpen };
  const labelled = { labelled: true, kind: "shrinks" };
  return html`
    <div class="panel bar main" role="group" aria-label=${localize("Scene")}>
      ${menu(opener, [...mainMenu(commands), ...recentMenu(director)])}
      ${commandButton(commands.undo)} ${commandButton(commands.redo)} ${DIVIDER}
      ${commandButton(commands.objects, labelled)} ${commandButton(commands.script, labelled)}
      ${commandButton(commands.rules, labelled)}
    </div>
    <div class="panel bar modes" role="group" aria-label=${localize("Mode")}>
      ${commandButton(commands.edit, labelled)} ${commandButton(commands.direct, labelled)}
      ${commandButton(commands.play, { labelled: true, kind: "shrinks primary" })}
    </div>
  `;
}

export function bottomBars(director: Director, commands: Commands): TemplateResult {
  const { select, hand } = commands;
  const zoom = localize("{percent}%", { percent: director.lens.percent });
  return html`
    <div class="above-tools">${hintLine(director)} ${shelfBar(director)}</div>
    <div class="panel bar tools" role="group" aria-label=${localize("Tools")}>
      ${commandButton(select)} ${commandButton(hand)} ${DIVIDER}
      ${OBJECT_TYPES.map((type) => commandButton(commands[type]))}
    </div>
    <div class="panel bar zoom" role="group" aria-label=${localize("Zoom")}>
      ${commandButton(commands.zoomOut)}<span class="percent">${zoom}</span>${commandButton(commands.zoomIn)}
      ${commandButton(commands.fit)}
    </div>
  `;
}

export function selectionMenu({ session, tools, stage }: Director, commands: Commands): unknown {
  if (
    !session.selection.length || tools.name !== "select" || tools.runner.dragging || stage.mode === "play"
  ) {
    return nothing;
  }
  const { walk, say, pose, newRule, duplicate, flip, front, back } = commands;
  const orders = session.actor ? [walk, say, pose] : [];
  const first = [...orders, ...session.selection.length <= 2 && !newRule.disabled ? [newRule] : []];
  return html`
    <div class="panel bar selection-menu" role="group" aria-label=${localize("Selection")}>
      ${first.map((command) => commandButton(command))} ${first.length ? DIVIDER : nothing}
      ${commandButton(duplicate)} ${commandButton(commands.delete)}
      ${menu({ id: "arrange", label: localize("More"), icon: ICONS.more }, [flip, front, back])}
    </div>
  `;
}
