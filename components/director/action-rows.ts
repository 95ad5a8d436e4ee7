// What the rows of a queue, of the script and of the rules have in common.

import { html, type TemplateResult } from "lit";
import type { Action } from "../../src/format/action.ts";
import { type Command, commandButton } from "../shared/authoring/commands.ts";
import { icon } from "../shared/authoring/icons.ts";
import { localize } from "../shared/strings.ts";
import { actionIcon, DIRECTOR_ICONS as ICONS } from "./icons.ts";
import { actionDetail, actionTitle } from "./words.ts";

interface Row {
  /** What the ids of its commands start with. */
  kind: string;
  index: number;
  count: number;
  move(to: number): void;
}

export function reorderCommands({ kind, index, count, move }: Row): Command[] {
  return [
    {
      id: `${kind}-up`,
      label: localize("Earlier"),
      icon: ICONS.up,
      keys: ["Alt+ArrowUp"],
      disabled: index === 0,
      run: () => move(index - 1),
    },
    {
      id: `${kind}-down`,
      label: localize("Later"),
      icon: ICONS.down,
      keys: ["Alt+ArrowDown"],
      disabled: index === count - 1,
      run: () => move(index + 1),
    },
  ];
}

export function deleteCommand(id: string, label: string, run: () => void): Command {
  return { id, label, icon: ICONS.trash, keys: ["Delete", "Backspace"], run };
}

export function rowTools(commands: Command[]): TemplateResult {
  const buttons = commands.map((command) => commandButton(command, { kind: "small" }));
  return html`<div class="bar row-tools">${buttons}</div>`;
}

export function actionSummary(action: Action): TemplateResult {
  const title = actionTitle(action);
  const detail = actionDetail(action);
  return html`
    ${icon(actionIcon(action.type))}
    <span class="words">${title} <bdi class="muted">${detail === title ? "" : detail}</bdi></span>
  `;
}
