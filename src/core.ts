// `stk-kit/core`: read, write, mount, simulate and draw to SVG, with no DOM.
// Whatever is exported here stays supported.

export { StkError } from "./format/problem.ts";
export { readFigure } from "./format/read-figure.ts";
export { readScene } from "./core/scenes.ts";
export { readStory } from "./core/read-story.ts";
export { readMove } from "./features/moves/read-move.ts";
export { writeScene } from "./format/write-scene.ts";
export { renderSvg } from "./core/render-svg.ts";
export { mountFigure } from "./rig/mount.ts";
export { writeFigure } from "./rig/write-figure.ts";
export { createRun } from "./core/create-run.ts";

export type { GestureName } from "./animation/gestures.ts";
export type { Action, Pose } from "./format/action.ts";
export type { Area } from "./features/objects/area/object.ts";
export type { Prop } from "./features/objects/prop/object.ts";
export type { Terrain } from "./features/objects/terrain/object.ts";
export type { Figure, Part, PartName, Proportions, Shape } from "./format/figure.ts";
export type { Move, MoveKey } from "./format/move.ts";
export type { Problem, ReadResult } from "./format/problem.ts";
export type { ReaderInput } from "./format/read-json.ts";
export type { Actor, Rule, RuleAction, Scene, SceneObject, Step, Trigger } from "./format/scene.ts";
export type { ReadStory } from "./story/open-story.ts";
export type { Vec } from "./math/vec.ts";
export type { RenderOptions } from "./core/render-svg.ts";
export type { MountedFigure, MountedPart } from "./rig/mounted-figure.ts";
export type { SceneEvent, SceneRun, SceneRunOptions } from "./core/create-run.ts";
export type { Snapshot } from "./engine/snapshot.ts";
