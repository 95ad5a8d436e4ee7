// Visible text that a page can replace. The English wording is the key, so each lazy chunk carries
// its own defaults and no table of them is ever downloaded.

import type { ReactiveControllerHost } from "lit";
import { fillIn } from "../../src/format/template.ts";

interface Translation {
  strings: Map<string, string>;
  hosts: Set<ReactiveControllerHost>;
}

// On the global object, since the copy of the kit that a page calls may not be the one that registered.
const translation = (globalThis as { [key: symbol]: Translation })[Symbol.for("stk-kit.strings")] ??= {
  strings: new Map(),
  hosts: new Set(),
};

/** Replaces the kit's visible text, by its English wording. `{}` goes back to English. */
export function setStrings(strings: Record<string, string>): void {
  translation.strings = new Map(Object.entries(strings));
  for (const host of translation.hosts) host.requestUpdate();
}

/** Call it while rendering, with a literal: `localize("Delete {name}", { name })`. */
export function localize(english: string, values: Record<string, string | number> = {}): string {
  return fillIn(translation.strings.get(english) ?? english, values);
}

/** Renders an element again when the strings change. Call it once, in the constructor. */
export function followStrings(host: ReactiveControllerHost): void {
  host.addController({
    hostConnected(): void {
      translation.hosts.add(host);
      host.requestUpdate();
    },
    hostDisconnected: () => translation.hosts.delete(host),
  });
}
