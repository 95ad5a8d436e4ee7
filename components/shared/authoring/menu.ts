// Menus and pop-up panels. They are native popovers: never clipped, and closed by Escape or a press outside.

import { html, nothing, type TemplateResult } from "lit";
import { type Command, shortcutText } from "./commands.ts";
import { icon, ICONS } from "./icons.ts";
import { placeBeside } from "./place.ts";

export type MenuEntry = Command | "divider" | { heading: string };

export interface Opener {
  /** Unique in the shadow root. */
  id: string;
  label: string;
  icon?: string;
  /** Shown on the button, after the icon. Without it the label is a tooltip. */
  content?: unknown;
  onOpen?(): void;
}

function itemsOf(menu: Element): HTMLElement[] {
  return [...menu.querySelectorAll<HTMLElement>("[role^=menuitem]")];
}

function follow(event: ToggleEvent, opener: Opener): void {
  const popover = event.currentTarget as HTMLElement;
  const button = popover.previousElementSibling as HTMLElement;
  const isOpen = event.newState === "open";
  button.setAttribute("aria-expanded", String(isOpen));
  // Inside a shadow root, Chromium does not hand the focus back by itself.
  if (!isOpen && popover.matches(":focus-within")) button.focus({ preventScroll: true });
  if (!isOpen) return;
  opener.onOpen?.();
  // The popover has a size only once it shows, which is just after this event and before the next paint.
  requestAnimationFrame(() => {
    placeBeside(popover, button, "start");
    if (!popover.matches(":focus-within")) (itemsOf(popover)[0] ?? popover).focus({ preventScroll: true });
  });
}

function moveFocus(event: KeyboardEvent): void {
  const menu = event.currentTarget as HTMLElement;
  if (event.key === "Tab") return menu.hidePopover();
  const items = itemsOf(menu);
  const at = items.indexOf(event.target as HTMLElement);
  const steps: Record<string, number> = {
    ArrowDown: (at + 1) % items.length,
    ArrowUp: at - 1,
    Home: 0,
    End: -1,
  };
  if (!(event.key in steps)) return;
  event.preventDefault();
  items.at(steps[event.key])?.focus();
}

function openerButton(opener: Opener, popup: "menu" | "dialog"): TemplateResult {
  return html`
    <button
      type="button"
      class="button ${opener.content ? "labelled" : ""}"
      popovertarget=${opener.id}
      data-command=${opener.id}
      data-tip=${opener.content ? nothing : opener.label}
      aria-label=${opener.content ? nothing : opener.label}
      aria-haspopup=${popup}
      aria-expanded="false"
    >
      ${opener.icon ? icon(opener.icon) : nothing}${opener.content}
    </button>
  `;
}

function menuEntry(entry: MenuEntry): TemplateResult {
  if (entry === "divider") return html`<hr class="divider" />`;
  if ("heading" in entry) return html`<div class="heading" role="presentation">${entry.heading}</div>`;
  const choose = (event: Event): void => {
    if (entry.disabled) return;
    (event.currentTarget as HTMLElement).parentElement!.hidePopover();
    entry.run(event);
  };
  return html`
    <button
      type="button"
      class="button"
      tabindex="-1"
      role=${entry.checked === undefined ? "menuitem" : "menuitemcheckbox"}
      data-command=${entry.id}
      aria-checked=${entry.checked ?? nothing}
      aria-disabled=${entry.disabled || nothing}
      @click=${choose}
    >
      ${icon(entry.checked ? ICONS.check : entry.checked === false ? "" : entry.icon ?? "")}
      <span class="menu-label">${entry.label}</span>
      ${entry.keys ? html`<kbd>${shortcutText(entry)}</kbd>` : nothing}
      ${entry.note ? html`<span class="muted">${entry.note}</span>` : nothing}
    </button>
  `;
}

/** A button that opens a list of commands. */
export function menu(opener: Opener, entries: readonly MenuEntry[]): TemplateResult {
  return html`
    ${openerButton(opener, "menu")}
    <div
      id=${opener.id}
      class="panel menu"
      popover
      role="menu"
      aria-label=${opener.label}
      @beforetoggle=${(event: ToggleEvent) => follow(event, opener)}
      @keydown=${moveFocus}
    >
      ${entries.map(menuEntry)}
    </div>
  `;
}

/** A button that opens a small panel of anything, such as fields. */
export function popup(opener: Opener, content: unknown): TemplateResult {
  return html`
    ${openerButton(opener, "dialog")}
    <div
      id=${opener.id}
      class="panel menu stack"
      popover
      role="dialog"
      tabindex="-1"
      aria-label=${opener.label}
      @beforetoggle=${(event: ToggleEvent) => follow(event, opener)}
    >
      ${content}
    </div>
  `;
}
