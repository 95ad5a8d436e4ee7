// Gives each control its view.

import { BadgeView } from "./badge-view.ts";
import { ControlsView } from "./controls-view.ts";
import { connectedControls, type StageControl } from "./elements.ts";
import { TimelineView } from "./timeline-view.ts";

const VIEWS = {
  "stk-controls": ControlsView,
  "stk-timeline": TimelineView,
  "stk-timestamp-badge": BadgeView,
};
const withViews = new WeakSet<StageControl>();

export function attachView(control: StageControl): void {
  if (!withViews.has(control)) new VIEWS[control.localName as keyof typeof VIEWS](control);
  withViews.add(control);
}

connectedControls.forEach(attachView);
