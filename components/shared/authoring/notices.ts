// Short messages over the canvas. Plain news goes by itself; a problem or a choice stays until it is dealt with.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Problem } from "../../../src/format/problem.ts";
import { localize } from "../strings.ts";
import { commandButton } from "./commands.ts";
import { icon, ICONS } from "./icons.ts";

export interface Notice {
  text: string;
  /** News unless given. */
  kind?: "warning" | "error";
  /** A notice replaces the one with the same key, and those without a key replace each other. */
  key?: string;
  /** Choosing one also dismisses the notice. */
  actions?: readonly { id: string; label: string; run(): void }[];
}

const NEWS_MS = 4000;

const WARNINGS_SHOWN = 3;

export class Notices {
  readonly #onChange: () => void;
  readonly #shown = new Map<string, Notice>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  show(notice: Notice): void {
    const { key = "" } = notice;
    this.#shown.set(key, notice);
    if (!key) clearTimeout(this.#timer);
    if (!key && !notice.kind && !notice.actions) this.#timer = setTimeout(() => this.dismiss(), NEWS_MS);
    this.#onChange();
  }

  dismiss(key = ""): void {
    if (this.#shown.delete(key)) this.#onChange();
  }

  /** Tells what a file that did open was warned about. With no warnings, it clears what an earlier file left. */
  showWarnings(name: string, warnings: readonly Problem[]): void {
    if (!warnings.length) return this.dismiss();
    const lines = warnings.slice(0, WARNINGS_SHOWN).map(({ message }) => message);
    const count = warnings.length - lines.length;
    if (count) lines.push(localize("…and {count} more.", { count }));
    this.show({ kind: "warning", text: [localize("{name} opened, but:", { name }), ...lines].join("\n") });
  }

  /** Goes in a positioned "authoring" element; `--notice-bottom` lifts it over a toolbar. */
  render(): TemplateResult {
    const notices = repeat(this.#shown, ([key]) => key, ([key, notice]) => this.#renderOne(key, notice));
    return html`<div class="notices" role="status" aria-atomic="false">${notices}</div>`;
  }

  #renderOne(key: string, { text, kind, actions = [] }: Notice): TemplateResult {
    const choices = actions.map((action) =>
      commandButton({ ...action, run: () => (this.dismiss(key), action.run()) })
    );
    const close = { id: "dismiss", label: localize("Dismiss"), icon: ICONS.close };
    return html`
      <div class="panel notice ${kind ?? ""}">
        ${kind ? icon(kind === "error" ? ICONS.warning : ICONS.info) : nothing}
        <p dir="auto">${text}</p>
        ${choices}${commandButton({ ...close, run: () => this.dismiss(key) })}
      </div>
    `;
  }
}
