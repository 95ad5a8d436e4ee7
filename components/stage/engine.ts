// All that the shells of the stage and its controls load on first use.

import { ControlsView } from "../controls/controls-view.ts";
import { connectedParts, type StagePart } from "../controls/stage-part.ts";
import { TimelineView } from "../timeline/timeline-view.ts";
import { BadgeView } from "../timestamp-badge/badge-view.ts";

export { Player } from "./player.ts";

const partsWithViews = new WeakSet<StagePart>();

export function attachView(part: StagePart): void {
  if (partsWithViews.has(part)) return;
  partsWithViews.add(part);
  if (part.localName === "stk-controls") new ControlsView(part);
  else if (part.localName === "stk-timeline") new TimelineView(part);
  else new BadgeView(part);
}

connectedParts.forEach(attachView);
