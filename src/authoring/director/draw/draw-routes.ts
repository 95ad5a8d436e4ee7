// Draws where actors have been, in faint grey, and where they will go, in the accent colour.

import type { LiveActor } from "../../../engine/state.ts";
import { TAU } from "../../../math/scalar.ts";
import { between, distance, type Vec } from "../../../math/vec.ts";
import { tracePoints } from "../../shared/draw-gizmo.ts";
import { hasWaypoint, laneDrop, type Leg, type Route, waypointOf } from "../route.ts";
import { WAYPOINT_RADIUS } from "../select-tool.ts";
import { drawLabel, fillAs, type Overlay, strokeAs, traceArrowhead } from "./overlay.ts";

const TRAIL = { color: "#808080", width: 9, opacity: 0.2 };
const BLOCKED_COLOR = "#e5484d";
/** CSS pixels. A shorter stretch has no room for an arrow. */
const ARROW_ROOM = 44;

export function drawTrail(overlay: Overlay, actor: LiveActor): void {
  if (!actor.trail.length) return;
  tracePoints(overlay.pen, [...actor.trail, actor]);
  strokeAs(overlay, TRAIL);
}

function drawLeg(overlay: Overlay, leg: Leg, from: Vec): Vec {
  const { pen, pixel, palette } = overlay;
  const drop = laneDrop(leg, pixel);
  const points = leg.points.map(({ x, y }) => ({ x, y: y + drop }));
  const end = points.at(-1)!;
  const line = { color: palette.accent, width: 2.5 };
  tracePoints(pen, [from, ...points]);
  strokeAs(overlay, leg.isOffer ? { ...line, dash: [0.1, 6] } : line);
  for (let index = 1; !leg.isOffer && index < points.length; index++) {
    if (distance(points[index - 1], points[index]) < ARROW_ROOM * pixel) continue;
    traceArrowhead(overlay, points[index - 1], between(points[index - 1], points[index], 0.5));
    strokeAs(overlay, line);
  }
  if (!leg.blocked) return end;
  tracePoints(pen, [end, waypointOf(leg, pixel)]);
  strokeAs(overlay, { color: BLOCKED_COLOR, width: 1.5, dash: [2, 5] });
  return end;
}

/** A selected actor's waypoints are handles, numbered as in its queue. `active` is the place of the one in hand. */
export function drawRoute(overlay: Overlay, route: Route, isSelected: boolean, active?: number): void {
  const { pen, pixel, palette } = overlay;
  if (route.drop) {
    const { from, to } = route.drop;
    tracePoints(pen, [from, to]);
    strokeAs(overlay, { color: palette.accent, width: 1.5, dash: [4, 5] });
    tracePoints(pen, [{ x: to.x - 7 * pixel, y: to.y }, { x: to.x + 7 * pixel, y: to.y }]);
    strokeAs(overlay, { color: palette.accent, width: 4 });
  }
  route.legs.reduce((from, leg) => drawLeg(overlay, leg, from), route.start);
  for (const leg of route.legs.filter(hasWaypoint)) {
    const at = waypointOf(leg, pixel);
    const color = leg.blocked ? BLOCKED_COLOR : palette.accent;
    const isSolid = !isSelected || (leg.index === active && !leg.isOffer);
    pen.beginPath();
    pen.arc(at.x, at.y, (isSelected ? WAYPOINT_RADIUS : 3) * pixel, 0, TAU);
    fillAs(overlay, isSolid ? color : palette.paper);
    strokeAs(overlay, { color, width: 2 });
    const label = leg.isOffer ? "+" : String(leg.index + 1);
    if (isSelected) drawLabel(overlay, label, at, isSolid ? palette.paper : color, "bold 11px");
  }
}
