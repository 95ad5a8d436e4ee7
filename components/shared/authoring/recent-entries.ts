// How both tools show and forget recent work.

import type { RecentEntry } from "../../../src/authoring/shared/recent-work.ts";
import { localize } from "../strings.ts";
import type { Command } from "./commands.ts";
import { ICONS } from "./icons.ts";
import type { Notices } from "./notices.ts";

/** The time for today's work, and the date for older work. */
export function whenKept({ time }: RecentEntry): string {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString()
    ? date.toLocaleTimeString(undefined, { timeStyle: "short" })
    : date.toLocaleDateString(undefined, { day: "numeric", month: "short" });
}

/** It asks first, since undo cannot bring the entries back. */
export function clearRecentCommand(notices: Notices, clear: () => void): Command {
  const confirm = { id: "confirm-clear-recent", label: localize("Clear it"), run: clear };
  return {
    id: "clear-recent",
    label: localize("Clear recent work…"),
    icon: ICONS.trash,
    run: () => notices.show({ text: localize("Recent work will be gone for good."), actions: [confirm] }),
  };
}
