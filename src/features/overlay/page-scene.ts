// An overlay's policy. It turns the layout of a page into things that a run knows: unseen terrain, and areas.

import type { Policy } from "../../engine/context.ts";
import { editLive } from "../../engine/live-edit.ts";
import type { LiveActor } from "../../engine/state.ts";
import { everyAction } from "../../engine/task.ts";
import type { Scene, SceneObject } from "../../format/scene.ts";
import { type Box, boxCentre } from "../../math/box.ts";
import { clamp } from "../../math/scalar.ts";
import { carry } from "../../world/on-foot.ts";
import { actionFeature, traitsOf } from "../lookup.ts";
import type { Terrain } from "../objects/terrain/object.ts";
import { pageWalk } from "./page-walk.ts";

/** All in stage units. */
export interface PageLayout {
  /** The whole page, which gets a floor and two walls. */
  page: Box;
  /** The page as it was when the run began. A later change of it is no change to where things start. */
  firstPage: Box;
  /** By id. Only their tops hold anything up. */
  platforms: ReadonlyMap<string, Box>;
  locate(selector: string): Box | null;
}

/** A platform is a thin shelf, so that one inside another can be stood on. */
const SHELF = 100;
const WALL = 2000;
/** Higher than anything can be thrown. */
const HEADROOM = 20000;
/** An area reaches a little above its element, so that standing on it counts as being in it. */
const AREA_LIP = 30;
/** How far inside the page a thing is put that would be outside it. */
const MARGIN = 250;

const LONE_FIGURE: SceneObject = { id: "figure", type: "actor", x: 0, y: 0 };

function placeIn(box: Box): { x: number; y: number; width: number; height: number } {
  return { ...boxCentre(box), width: box.right - box.left, height: box.bottom - box.top };
}

function terrain(id: string, box: Box, one_way = false): Terrain {
  return { id, type: "terrain", ...placeIn(box), color: "transparent", one_way };
}

function across({ left, right }: Box, x: number): number {
  return x > left && x < right ? x : clamp(x, left + MARGIN, right - MARGIN);
}

/** An area whose element is not in the page is left out until it is. */
function place(object: SceneObject, layout: PageLayout): SceneObject | [] {
  if (traitsOf(object).movable) {
    const x = across(layout.firstPage, object.x);
    return x === object.x ? object : { ...object, x };
  }
  if (object.type !== "area" || !object.selector) return object;
  const box = layout.locate(object.selector);
  return box ? { id: object.id, type: "area", ...placeIn({ ...box, top: box.top - AREA_LIP }) } : [];
}

function withPage(scene: Scene, layout: PageLayout): Scene {
  const { left, top, right, bottom } = layout.page;
  const objects = [
    ...(scene.objects.length ? scene.objects : [LONE_FIGURE]).flatMap((object) => place(object, layout)),
    ...Array.from(layout.platforms, ([id, box]) => terrain(id, { ...box, bottom: box.top + SHELF }, true)),
    terrain("page:floor", { left: left - WALL, top: bottom, right: right + WALL, bottom: bottom + WALL }),
    terrain("page:left", { left: left - WALL, top: top - HEADROOM, right: left, bottom }),
    terrain("page:right", { left: right, top: top - HEADROOM, right: right + WALL, bottom }),
  ];
  return { ...scene, ground: false, objects };
}

/** A page is not laid out for walking, and is a long way down. `layOut` measures it for a scene. */
export function overlayPolicy(layOut: (scene: Scene, isFresh: boolean) => PageLayout): Policy {
  return {
    getsUp: true,
    landsSafely: true,
    reachesAnywhere: true,
    walk: pageWalk,
    extend: (scene, isFresh) => withPage(scene, layOut(scene, isFresh)),
    follow: editLive,
  };
}

/** Brings in the actors that a shrinking page has left outside, and says if there were any. Edit the run after it. */
export function bringOntoPage(actors: readonly LiveActor[], page: Box): boolean {
  const strays = actors.filter(({ x, y }) => x !== across(page, x) || y > page.bottom + MARGIN);
  for (const actor of strays) {
    carry(actor, across(page, actor.x) - actor.x, Math.min(0, page.bottom - MARGIN - actor.y));
  }
  return strays.length > 0;
}

/** The selectors of the elements that actors are sent to. These are platforms whether listed or not. */
export function destinations(scene: Scene): string[] {
  const selectors = everyAction(scene).flatMap((action) =>
    actionFeature(action).destination?.(action).selector || []
  );
  return [...new Set(selectors)];
}
