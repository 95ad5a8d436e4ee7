// A command is one thing the user can do. Its button, menu item, tooltip and shortcut all come from it.

import { html, nothing, type TemplateResult } from "lit";
import { icon } from "./icons.ts";

export interface Command {
  /** Becomes `data-command`, for styles and tests. */
  id: string;
  label: string;
  icon?: string;
  /** Such as "V", "Delete", "Space" or "Mod+Shift+Z" (Mod is Ctrl, or ⌘). The first is the one shown. */
  keys?: readonly string[];
  /** Shown at the end of a menu item that has no keys. */
  note?: string;
  disabled?: boolean;
  /** Only for a tool or a toggle. */
  checked?: boolean;
  run(event: Event): void;
}

/** "Mod+Shift+Z" as this keyboard writes it. */
export function shortcutText({ keys }: Pick<Command, "keys">): string | undefined {
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  return isApple
    ? keys?.[0].replace("Mod+", "⌘").replace("Shift+", "⇧").replace("Alt+", "⌥")
    : keys?.[0].replace("Mod", "Ctrl");
}

/** An icon with a tooltip, or, when `labelled` or without an icon, the label itself. */
export function commandButton(
  command: Command,
  { labelled = !command.icon, kind = "" } = {},
): TemplateResult {
  // aria-disabled, since a button that turns `disabled` under the keyboard drops the focus.
  return html`
    <button
      type="button"
      class="button ${labelled ? "labelled" : ""} ${kind}"
      data-command=${command.id}
      data-tip=${labelled && !command.keys ? nothing : command.label}
      data-keys=${shortcutText(command) ?? nothing}
      aria-label=${labelled ? nothing : command.label}
      aria-pressed=${command.checked ?? nothing}
      aria-disabled=${command.disabled || nothing}
      @click=${(event: Event) => command.disabled || command.run(event)}
    >
      ${command.icon ? icon(command.icon) : nothing}${labelled ? command.label : nothing}
    </button>
  `;
}

/** Whether the event comes from a field that takes typing. */
export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof HTMLElement && (target.isContentEditable ||
    target.matches("textarea, select, input:not([type=checkbox], [type=range], [type=color])"));
}

/** A field has no use for these, and the browser would save or replace the page. */
const KEYS_WHILE_TYPING = ["Mod+S", "Mod+O"];

/** Whether the focused control has its own use for this key. */
function isControlKey(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (!(target instanceof Element)) return false;
  if (event.key === "Escape") return !!target.closest(":popover-open");
  if (event.key === " " || event.key === "Enter") return target.matches("button, input, summary, a");
  return /^(Arrow|Home|End|Page)/.test(event.key) && target.matches("input");
}

function matches(event: KeyboardEvent, shortcut: string): boolean {
  const key = shortcut.replace(/(Mod|Shift|Alt)\+/g, "");
  // Shift is part of typing a symbol or a digit on many layouts, so there it counts only when asked for.
  const ignoresShift = /^[^A-Z]$/.test(key) && !shortcut.includes("Shift+");
  const isLatin = /^[ -~]+$/.test(event.key);
  const pressed = event.key === " " ? "Space" : isLatin ? event.key : event.code.replace("Key", "");
  return pressed.toLowerCase() === key.toLowerCase() &&
    (event.ctrlKey || event.metaKey) === shortcut.includes("Mod+") &&
    event.altKey === shortcut.includes("Alt+") &&
    (ignoresShift || event.shiftKey === shortcut.includes("Shift+"));
}

/** Runs the first enabled command with this shortcut. Call it from a keydown listener inside the element. */
export function runShortcut(event: KeyboardEvent, commands: Iterable<Command>): boolean {
  if (event.defaultPrevented || event.isComposing || isControlKey(event)) return false;
  if (isTyping(event) && !KEYS_WHILE_TYPING.some((shortcut) => matches(event, shortcut))) return false;
  for (const command of commands) {
    if (command.disabled || !command.keys?.some((shortcut) => matches(event, shortcut))) continue;
    event.preventDefault();
    command.run(event);
    return true;
  }
  return false;
}
