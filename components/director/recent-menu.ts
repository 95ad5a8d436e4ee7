// The end of the director's main menu: the scenes that were replaced.

import type { RecentEntry } from "../../src/authoring/shared/recent-work.ts";
import type { Scene } from "../../src/format/scene.ts";
import { ICONS } from "../shared/authoring/icons.ts";
import type { MenuEntry } from "../shared/authoring/menu.ts";
import { clearRecentCommand, whenKept } from "../shared/authoring/recent-entries.ts";
import { localize } from "../shared/strings.ts";
import type { Director } from "./director.ts";

const LONGEST_LABEL = 40;
/** The menu is rendered with every change, and a scene can be large. */
const labels = new WeakMap<RecentEntry, string>();

/** A scene that came from no file goes by its title, or else by what is in it. */
function describe({ name, text }: RecentEntry): string {
  try {
    const { title, objects }: Scene = JSON.parse(text);
    const label = name || title || objects.map(({ id }) => id).join(", ");
    return label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL)}…` : label;
  } catch {
    // Opening it gives the cause.
    return name;
  }
}

function labelOf(entry: RecentEntry): string {
  if (!labels.has(entry)) labels.set(entry, describe(entry));
  return labels.get(entry) || localize("Scene");
}

export function recentMenu({ files, notices }: Director): MenuEntry[] {
  if (!files.recent.length) return [];
  const entries = files.recent.map((entry, index) => ({
    id: `recent-${index}`,
    label: labelOf(entry),
    note: whenKept(entry),
    icon: ICONS.clock,
    run: () => files.openRecent(entry),
  }));
  const clear = clearRecentCommand(notices, () => files.clearRecent());
  return ["divider", { heading: localize("Recent work") }, ...entries, clear];
}
