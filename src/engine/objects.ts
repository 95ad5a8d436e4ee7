// Makes the live objects of a run from a scene's objects.

import { createMotion } from "../animation/motion.ts";
import type { LiveAspects } from "../features/index.ts";
import type { Features, PlacedFeature, Traits } from "../features/types.ts";
import type { Actor, PlacedObject, Scene, SceneObject } from "../format/scene.ts";
import { emptyBox } from "../math/box.ts";
import { hashText } from "../math/random.ts";
import { workingVec } from "../math/vec.ts";
import { copyBody, createBody } from "../rig/body.ts";
import { defaultMountedFigure } from "../rig/default-figure.ts";
import type { MountedFigure } from "../rig/mounted-figure.ts";
import { measureActor, refreshAspects } from "./actor.ts";
import { type Cast, castName } from "./figures.ts";
import { placedBox, placeObject } from "./placement.ts";
import { createScript } from "./scripts.ts";
import { changedObjects, createStage } from "./stage.ts";
import type { LiveActor, LiveObject, LivePlaced, RunState } from "./state.ts";

export function figureOf(actor: Actor, cast: Cast): MountedFigure {
  return cast.get(castName(actor)) ?? defaultMountedFigure();
}

function createActor(features: Features, source: Actor, figure: MountedFigure): LiveActor {
  const { id, x, y } = source;
  const facing = source.facing === "left" ? -1 : 1;
  const aspects: LiveAspects = Object.assign({}, ...features.aspects.map((aspect) => aspect.create(source)));
  const motion = createMotion(
    figure,
    { x, y, facing, aim: null, lookAt: null, talking: false, ...aspects },
    hashText(id),
  );
  const order = Object.freeze(source.actions?.map((_, index) => index) ?? []);
  const body: Omit<LiveActor, keyof LiveAspects> = {
    type: "actor",
    id,
    source,
    feature: features.objects.actor,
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
    queue: { order, next: 0, current: null, reactions: [], concurrent: [], worked: false },
    posed: false,
  };
  const actor: LiveActor = Object.assign(body, aspects);
  measureActor(actor);
  refreshAspects(features, actor);
  return actor;
}

export function placedFeature(features: Features, source: PlacedObject): PlacedFeature {
  const feature = features.objects[source.type];
  return feature.variant?.(source) ?? feature;
}

export function createPlaced(features: Features, source: PlacedObject, cast?: Cast): LivePlaced {
  const { type, id } = source;
  const feature = placedFeature(features, source);
  const placement = placeObject(source, feature.form(source));
  const { rest } = placement;
  const live = {
    type,
    id,
    source,
    feature,
    placement,
    ...rest,
    previous: { ...rest },
    box: placedBox(placement),
    picture: "src" in source ? cast?.pictures?.get(source.src!) : undefined,
  };
  return feature.traits.movable ? live : Object.freeze(live);
}

export function createObject(features: Features, source: SceneObject, cast: Cast): LiveObject {
  Object.freeze(source);
  return source.type === "actor"
    ? createActor(features, source, figureOf(source, cast))
    : createPlaced(features, source, cast);
}

export function placedObjects({ objects }: Pick<RunState, "objects">): LivePlaced[] {
  return objects.filter((object) => object.type !== "actor");
}

/** Whether anything can move it. */
export function isLoose({ movable }: Traits, source: SceneObject): boolean {
  return !!movable && !("frozen" in source && source.frozen);
}

/** Drops what a watcher remembers, by id, of objects that an edit has removed. */
export function forgetRemoved({ byId }: RunState, memory: Map<string, unknown>): void {
  for (const id of memory.keys()) if (!byId.has(id)) memory.delete(id);
}

/** The lists and the index that a state keeps of its objects. */
export function listObjects(
  objects: LiveObject[],
): Pick<RunState, "objects" | "byId" | "actors" | "movables"> {
  return {
    objects,
    byId: new Map(objects.map((object) => [object.id, object])),
    actors: objects.filter((object) => object.type === "actor"),
    movables: placedObjects({ objects }).filter(({ feature }) => feature.traits.movable),
  };
}

export function createState(features: Features, scene: Scene, cast: Cast): RunState {
  const stage = createStage();
  return {
    tick: 0,
    wokeAt: -1,
    ...listObjects(
      changedObjects(features, scene, stage).map((source) => createObject(features, source, cast)),
    ),
    scripts: scene.script ? [createScript(scene.script)] : [],
    stage,
    memory: {},
    warnedOfRunaway: false,
    firedAt: new Map(),
  };
}
