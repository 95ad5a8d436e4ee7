// What the package exports of the stage and the elements around it.

export type { Area } from "../src/features/objects/area/object.ts";
export type { Prop } from "../src/features/objects/prop/object.ts";
export type { Terrain } from "../src/features/objects/terrain/object.ts";
export type { Actor, Rule, Scene, SceneObject, Step, View } from "../src/format/scene.ts";
export type { Snapshot } from "../src/engine/snapshot.ts";
export { StkComic } from "./comic/comic.ts";
export { StkControls, StkTimeline, StkTimestampBadge } from "./controls/elements.ts";
export type { ExportFormat, ExportOptions } from "./export/options.ts";
export { StkArea, StkProp, StkRule, StkScript, StkTerrain } from "./scene-tags/scene-tags.ts";
export type { StageMode } from "./player/plugin.ts";
export { StkStage } from "./stage/stage.ts";
