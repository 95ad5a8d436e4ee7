// The director's main tool: it works out what a press is on, and starts the right gesture for the mode.

import { objectAt } from "../../engine/hit-test.ts";
import { placedOutline } from "../../engine/placement.ts";
import { isShown } from "../../engine/stage.ts";
import type { LiveActor, LiveObject, LivePlaced } from "../../engine/state.ts";
import type { Action } from "../../format/action.ts";
import { type Frame, gizmoCursor, type GizmoHandle, hitGizmo } from "../shared/gizmo.ts";
import { patched } from "../shared/immutable.ts";
import { nearestPoint } from "../shared/snapping.ts";
import { type Gesture, reach, type Tool, type ToolPointer } from "../shared/tool.ts";
import { destination } from "./aim.ts";
import {
  canBeThrown,
  cornerDrag,
  gizmoDrag,
  marqueeDrag,
  moveDrag,
  throwDrag,
  waypointDrag,
} from "./drags.ts";
import { directActor } from "./queue-edits.ts";
import { hasWaypoint, type Leg, routeOf, waypointOf } from "./route.ts";
import { addStep } from "./script-edits.ts";
import type { Session } from "./session.ts";
import { selectionFrame } from "./transform.ts";

type Grip =
  | { on: "waypoint"; actor: LiveActor; leg: Leg }
  | { on: "corner"; polygon: LivePlaced; corner: number }
  | { on: "gizmo"; frame: Frame; handle: GizmoHandle };

/** CSS pixels. */
export const WAYPOINT_RADIUS = 9;

/** The lone selected polygon, whose corners can be dragged. */
export function selectedPolygon({ selectedObjects: [first, second] }: Session): LivePlaced | undefined {
  return first && !second && first.type !== "actor" && first.placement.form.points ? first : undefined;
}

/** The handle of the selection that a pointer is on. */
function gripAt(session: Session, pointer: ToolPointer): Grip | undefined {
  const { actor, run } = session;
  if (session.stage.mode === "play") return undefined;
  if (actor) {
    const handles = routeOf(run, actor).legs.filter(hasWaypoint).map((leg) => ({
      ...waypointOf(leg, pointer.pixel),
      leg,
    }));
    const leg = nearestPoint(pointer, handles, Math.max(reach(pointer), WAYPOINT_RADIUS * pointer.pixel))
      ?.leg;
    return leg && { on: "waypoint", actor, leg };
  }
  const polygon = selectedPolygon(session);
  const corners = polygon
    ? placedOutline(polygon.placement).map((point, corner) => ({ ...point, corner }))
    : [];
  const near = nearestPoint(pointer, corners, reach(pointer));
  if (polygon && near) return { on: "corner", polygon, corner: near.corner };
  const frame = selectionFrame(session.selectedObjects);
  const handle = frame && hitGizmo(frame, pointer);
  return frame && handle && handle !== "move" ? { on: "gizmo", frame, handle } : undefined;
}

export class SelectTool implements Tool {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  hover(pointer: ToolPointer | null): void {
    const session = this.#session;
    if (!pointer) return session.show({});
    const grip = gripAt(session, pointer);
    if (grip) {
      return session.show({ cursor: grip.on === "gizmo" ? gizmoCursor(grip.frame, grip.handle) : "grab" });
    }
    const object = this.#objectAt(pointer);
    if (session.stage.mode === "play") return session.show(canBeThrown(object) ? { cursor: "grab" } : {});
    const order = this.#orderAt(pointer, object);
    if (!order) return session.show({ hovered: object?.id });
    const { id, source } = order.actor;
    session.show({
      cursor: "crosshair",
      draft: { actor: id, index: source.actions?.length ?? 0, action: order.action },
    });
  }

  press(pointer: ToolPointer): Gesture {
    const session = this.#session;
    const grip = gripAt(session, pointer);
    if (grip?.on === "waypoint") return waypointDrag(session, grip.actor, grip.leg);
    if (grip?.on === "corner") return cornerDrag(session, grip.polygon, grip.corner);
    if (grip) return gizmoDrag(session, pointer, grip.frame, grip.handle);
    const object = this.#objectAt(pointer);
    const click = (): void => this.#click(pointer, object);
    if (session.stage.mode === "play") {
      return { ...object && canBeThrown(object) ? throwDrag(session, pointer, object.id) : {}, click };
    }
    if (!object) return { ...marqueeDrag(session, pointer), click };

    // The selection changes only once the press turns out to be a drag, since a click may be an order.
    let move: Gesture | undefined;
    return {
      drag(next): void {
        if (!move && !session.selection.includes(object.id)) {
          session.select([...pointer.shift ? session.selection : [], object.id]);
        }
        (move ??= moveDrag(session, pointer)).drag!(next);
      },
      drop: (next) => move?.drop?.(next),
      cancel: () => move?.cancel?.(),
      click,
    };
  }

  leave(): void {
    this.#session.show({});
  }

  #objectAt(pointer: ToolPointer): LiveObject | undefined {
    return objectAt(this.#session.run.state, pointer, { slop: reach(pointer), invisible: true });
  }

  /** What a click here would tell the selected actor to do. What never moves counts as ground. */
  #orderAt(pointer: ToolPointer, object?: LiveObject): { actor: LiveActor; action: Action } | undefined {
    const session = this.#session;
    const { actor } = session;
    const isUnderfoot = object?.type === "actor" && object.state !== "ragdoll" && pointer.y > object.y;
    const isGround = !object || !object.feature.traits.movable || isUnderfoot;
    if (!actor || session.stage.mode === "edit" || !isGround) return undefined;
    const type = pointer.alt ? "jump" : "walk_to";
    const gait = pointer.shift && !pointer.alt ? "run" : undefined;
    return { actor, action: patched<Action>({ type }, { ...destination(session, pointer), gait }) };
  }

  #click(pointer: ToolPointer, object?: LiveObject): void {
    const session = this.#session;
    const { run, stage } = session;
    const isPlaying = stage.mode === "play";
    if (session.isDismissing && this.#orderAt(pointer, object)) return;
    session.set({ openAction: null });
    // A playing stage answers a click as it would for a reader.
    const order = isPlaying && run.waitsForReader ? undefined : this.#orderAt(pointer, object);
    if (order) {
      session.show({});
      const { scene, writesScript } = session;
      const { actor, action } = order;
      session.commit(
        writesScript
          ? addStep(scene, { actor: actor.id, ...action })
          : directActor(scene, actor, action, run.tick),
      );
      return;
    }
    if (isPlaying) {
      stage.input(
        patched<{ kind: "click" }>({ kind: "click" }, {
          id: object && isShown(object) ? object.id : undefined,
        }),
      );
    }
    if (object && pointer.shift) session.toggle(object.id);
    else if (!pointer.shift) session.select(object ? [object.id] : []);
  }
}
