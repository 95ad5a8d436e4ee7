// What the package exports of the stage and the elements around it.

export type { Actor, Area, Prop, Rule, Scene, SceneObject, Terrain, View } from "../../src/format/scene.ts";
export type { Snapshot } from "../../src/engine/snapshot.ts";
export { StkControls } from "../controls/controls.ts";
export type { ExportFormat, ExportOptions } from "../export/options.ts";
export { StkArea, StkProp, StkRule, StkTerrain } from "../scene-tags/scene-tags.ts";
export { StkTimeline } from "../timeline/timeline.ts";
export { StkTimestampBadge } from "../timestamp-badge/timestamp-badge.ts";
export { type StageMode, StkStage } from "./stage.ts";
