// Everything that the director adds to the stage's picture, under the objects and over them.

import { poseBody } from "../../../animation/pose-handles.ts";
import { MINIMUM_GHOST_SCALE, placedOutline, type Placement } from "../../../engine/placement.ts";
import { isHidden } from "../../../engine/stage.ts";
import type { LiveObject } from "../../../engine/state.ts";
import { FEATURES } from "../../../features/index.ts";
import { placementOf, traitsOf } from "../../../features/lookup.ts";
import type { PlacedObject } from "../../../format/scene.ts";
import { type Box, boxesOverlap } from "../../../math/box.ts";
import type { Vec } from "../../../math/vec.ts";
import { drawHandles } from "../../../render/draw-bones.ts";
import { drawFigure } from "../../../render/draw-figure.ts";
import { boxCorners, inflateBox } from "../../shared/boxes.ts";
import {
  drawGizmo,
  drawKnob,
  drawMarquee,
  drawOutline,
  drawSnapGuides,
  tracePoints,
} from "../../shared/draw-gizmo.ts";
import { objectPart } from "../parts.ts";
import type { PoseStudy } from "../pose-tool.ts";
import { routeOf } from "../route.ts";
import { selectedPolygon } from "../select-tool.ts";
import type { Marks, Session } from "../session.ts";
import { selectionFrame } from "../transform.ts";
import { drawRoute, drawTrail } from "./draw-routes.ts";
import { drawRuleLinks } from "./draw-rule-links.ts";
import { drawLabel, fillAs, type Overlay, strokeAs } from "./overlay.ts";

/** With more names than this in view, they would only hide the picture. */
const MOST_NAMES = 24;
/** CSS pixels; near enough to keep two names apart. */
const LETTER_WIDTH = 7;

function outlineOf(object: LiveObject, pixel: number): Vec[] {
  if (object.type === "actor") return boxCorners(inflateBox(object.box, 5 * pixel));
  return placedOutline(object.placement, object);
}

/** Stands in for an object that readers do not see. */
function drawInvisible(overlay: Overlay, object: PlacedObject, placement: Placement): void {
  const color = objectPart(object).tint ?? overlay.palette.accent;
  tracePoints(overlay.pen, placedOutline(placement), true);
  fillAs(overlay, color, 0.12);
  strokeAs(overlay, { color, width: 1.5, dash: [6, 5] });
}

function drawGhost(overlay: Overlay, { object, figure }: NonNullable<Marks["ghost"]>): void {
  const { pen, palette } = overlay;
  pen.save();
  pen.globalAlpha = traitsOf(object).visible ? 0.5 : 0.8;
  if (object.type === "actor") drawFigure(pen, figure!, poseBody(figure!, {}, object, 1), palette.ink);
  else {
    const { draw } = FEATURES.objects[object.type];
    const placement = placementOf(object, MINIMUM_GHOST_SCALE);
    if (draw) draw(pen, object, placement, placement.rest, palette);
    else drawInvisible(overlay, object, placement);
  }
  pen.restore();
}

function drawNames(overlay: Overlay, shown: readonly LiveObject[], selection: readonly string[]): void {
  const named = [
    ...shown.filter((object) => object.type === "actor" && !object.speech),
    // A selected area has its turning handle there.
    ...shown.filter(({ feature, id }) => !feature.traits.visible && !selection.includes(id)),
  ];
  if (named.length > MOST_NAMES) return;
  const { pen, pixel, palette } = overlay;
  const taken: Box[] = [];
  pen.save();
  pen.globalAlpha = 0.65;
  for (const { id, x, box } of named) {
    const y = box.top - 14 * pixel;
    const half = id.length * LETTER_WIDTH * pixel / 2;
    const room = { left: x - half, top: y - 7 * pixel, right: x + half, bottom: y + 7 * pixel };
    if (taken.some((other) => boxesOverlap(room, other))) continue;
    taken.push(room);
    drawLabel(overlay, id, { x, y }, palette.ink);
  }
  pen.restore();
}

function drawSelection(overlay: Overlay, session: Session): void {
  const { pen, pixel, palette } = overlay;
  const { selectedObjects, marks, run } = session;
  const frame = session.stage.mode !== "play" && !marks.marquee && selectionFrame(selectedObjects);
  const hovered = run.state.byId.get(marks.hovered ?? "");
  for (const object of [...selectedObjects, ...hovered ? [hovered] : []]) {
    drawOutline(pen, outlineOf(object, pixel), pixel, palette.accent);
  }
  if (!frame) return;
  drawGizmo(pen, frame, pixel, palette);
  const polygon = selectedPolygon(session);
  for (const corner of polygon ? placedOutline(polygon.placement) : []) {
    drawKnob(pen, corner, pixel, palette, true);
  }
}

export function drawUnderScene(overlay: Overlay, session: Session): void {
  const { state, scene: { view } } = session.run;
  if (view) {
    overlay.pen.beginPath();
    overlay.pen.rect(view.x, view.y, view.width, view.height);
    strokeAs(overlay, { color: overlay.palette.ink, width: 1, dash: [2, 4], opacity: 0.5 });
  }
  for (const object of state.objects) {
    if (isHidden(object)) {
      const { source, x, y } = object;
      drawGhost(overlay, {
        object: { ...source, x, y },
        figure: object.type === "actor" ? object.figure : undefined,
      });
    }
    if (object.type === "actor") {
      if (session.showsTrails) drawTrail(overlay, object);
    } else if (!object.feature.draw && boxesOverlap(object.box, overlay.visible)) {
      drawInvisible(overlay, object.source, object.placement);
    }
  }
}

export function drawOverScene(overlay: Overlay, session: Session): void {
  const { pen, pixel, palette, visible } = overlay;
  const { run, marks, actor: selected } = session;
  const shown = run.state.objects.filter(({ box }) => boxesOverlap(box, visible));
  drawNames(overlay, shown, session.selection);
  drawRuleLinks(overlay, run.state, run.scene.rules ?? [], session.openRule);
  for (const actor of run.state.actors) {
    if (actor !== selected) drawRoute(overlay, routeOf(run, actor), false);
  }
  if (marks.pickable) {
    for (const object of shown.filter(({ source }) => marks.pickable!(source))) {
      tracePoints(pen, outlineOf(object, pixel), true);
      fillAs(overlay, palette.accent, object.id === marks.hovered ? 0.25 : 0.1);
    }
  }
  drawSelection(overlay, session);
  if (selected) {
    drawRoute(overlay, routeOf(run, selected, marks.draft), true, (marks.draft ?? session.openAction)?.index);
  }
  if (marks.ghost) drawGhost(overlay, marks.ghost);
  if (marks.marquee) drawMarquee(pen, marks.marquee, pixel, palette);
  drawSnapGuides(pen, marks.guides ?? [], pixel);
}

/** Veils the scene, and draws the pose being made over the onion skin of the one before it. */
export function drawPoseStudy(overlay: Overlay, study: PoseStudy, { handle }: Marks, color?: string): void {
  const { pen, pixel, palette } = overlay;
  tracePoints(pen, boxCorners(inflateBox(overlay.visible, pixel)), true);
  fillAs(overlay, palette.paper, 0.88);
  pen.save();
  pen.globalAlpha = 0.3;
  drawFigure(pen, study.figure, study.previous, palette.accent);
  pen.restore();
  drawFigure(pen, study.figure, study.body, color ?? palette.ink);
  drawHandles(pen, study.handles, palette, 1.4 * pixel, handle);
}
