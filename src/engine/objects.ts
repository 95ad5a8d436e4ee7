// Makes the live objects of a run from a scene's objects.

import { createMotion } from "../animation/motion.ts";
import type { Actor, Scene, SceneObject } from "../format/scene.ts";
import { emptyBox } from "../math/box.ts";
import { hashText } from "../math/random.ts";
import { workingVec } from "../math/vec.ts";
import { copyBody, createBody } from "../rig/body.ts";
import { defaultMountedFigure } from "../rig/default-figure.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import { measureActor, refreshSpeech } from "./actor.ts";
import type { Cast } from "./figures.ts";
import { placedBox, restSpot } from "./placement.ts";
import type { LiveActor, LiveObject, RunState } from "./state.ts";

export function figureOf(actor: Actor, cast: Cast): MountedFigure {
  return cast.get(actor.figure ?? "") ?? defaultMountedFigure();
}

function createActor(source: Actor, figure: MountedFigure): LiveActor {
  const { id, x, y } = source;
  const facing = source.facing === "left" ? -1 : 1;
  const motion = createMotion(
    figure,
    { x, y, facing, aim: null, lookAt: null, talking: false },
    hashText(id),
  );
  const order = Object.freeze(source.actions?.map((_, index) => index) ?? []);
  const actor: LiveActor = {
    type: "actor",
    id,
    source,
    figure,
    x,
    y,
    facing,
    aim: null,
    lookAt: null,
    talking: false,
    state: "idle",
    from: workingVec(),
    vx: 0,
    vy: 0,
    turning: 0,
    motion,
    previous: copyBody(motion.body, createBody()),
    box: emptyBox(),
    speech: null,
    queue: { order, next: 0, current: null, reactions: [], overlays: [], worked: false },
    posed: false,
    trail: Object.freeze([]),
  };
  measureActor(actor);
  refreshSpeech(actor);
  return actor;
}

export function createObject(source: SceneObject, cast: Cast): LiveObject {
  Object.freeze(source);
  if (source.type === "actor") return createActor(source, figureOf(source, cast));
  const { id, x, y } = source;
  const box = placedBox(source);
  if (source.type === "prop") {
    return { type: "prop", id, source, ...restSpot(source), previous: restSpot(source), box };
  }
  return Object.freeze({ type: source.type, id, source, x, y, box }) as LiveObject;
}

/** The lists and the index that a state keeps of its objects. */
export function listObjects(objects: LiveObject[]): Pick<RunState, "objects" | "byId" | "actors" | "props"> {
  return {
    objects,
    byId: new Map(objects.map((object) => [object.id, object])),
    actors: objects.filter((object) => object.type === "actor"),
    props: objects.filter((object) => object.type === "prop"),
  };
}

export function createState(scene: Scene, cast: Cast): RunState {
  return {
    tick: 0,
    wokeAt: -1,
    ...listObjects(scene.objects.map((source) => createObject(source, cast))),
    marks: [],
    inside: new Map(),
    warnedOfRunaway: false,
    firedAt: new Map(),
    touching: new Map(),
  };
}
