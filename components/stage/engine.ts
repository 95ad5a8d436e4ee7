// All that the shells of the stage and its controls load on first use.

import { lazy } from "../../src/lazy.ts";
import { ControlsView } from "../controls/controls-view.ts";
import { connectedParts, type StagePart } from "../controls/stage-part.ts";
import { TimelineView } from "../timeline/timeline-view.ts";

export { Player } from "./player.ts";

const loadBadge = lazy(() => import("../timestamp-badge/badge-view.ts"));
const partsWithViews = new WeakSet<StagePart>();

export function attachView(part: StagePart): void {
  if (partsWithViews.has(part)) return;
  partsWithViews.add(part);
  if (part.localName === "stk-controls") new ControlsView(part);
  else if (part.localName === "stk-timeline") new TimelineView(part);
  // A badge whose code fails to load stays blank, and asks again when it is next put in the page.
  else loadBadge().then(({ BadgeView }) => new BadgeView(part), () => partsWithViews.delete(part));
}

connectedParts.forEach(attachView);
