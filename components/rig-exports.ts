// What the package exports of the rig and the tags that go in it.

export type { ActionResult } from "../src/engine/events.ts";
export type { ActorSnapshot } from "../src/engine/snapshot.ts";
export type { CharacterName } from "../src/format/characters.ts";
export type { Action, Pose } from "../src/format/action.ts";
export type { Figure } from "../src/format/figure.ts";
export type { Move, MoveKey } from "../src/format/move.ts";
export { StkKey, StkMove } from "./scene-tags/move-tags.ts";
export { StkAction } from "./scene-tags/scene-tags.ts";
export type { StkEventMap } from "./shared/events.ts";
export { setStrings } from "./shared/strings.ts";
export { StkRig } from "./rig/stk-rig.ts";
export { StkTour, StkTourStep } from "./tour/elements.ts";
