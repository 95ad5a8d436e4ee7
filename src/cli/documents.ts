// Opens the figures, scenes and moves that `stk` is given, and reports their warnings under the right file.

import { readScene } from "../core/scenes.ts";
import { isInlinePicture, type Picture } from "../engine/figures.ts";
import { readMove } from "../features/moves/read-move.ts";
import type { Figure } from "../format/figure.ts";
import { isFigure } from "../format/is-figure.ts";
import type { Move } from "../format/move.ts";
import { type ReadResult, StkError, toProblem } from "../format/problem.ts";
import { readFigure } from "../format/read-figure.ts";
import { readPicture } from "../format/read-picture.ts";
import type { Scene } from "../format/scene.ts";
import { figureFile, readBytes } from "./files.ts";
import { report } from "./output.ts";

export type Document = { kind: "figure"; figure: Figure } | { kind: "scene"; scene: Scene } | {
  kind: "move";
  move: Move;
};

function heed<Value>(file: string, { value, warnings }: ReadResult<Value>): Value {
  for (const { message } of warnings) report(file, "warning", message);
  return value;
}

export async function openFigure(file: string): Promise<Figure> {
  return heed(file, await readFigure(await readBytes(file)));
}

export async function openScene(file: string): Promise<Scene> {
  return heed(file, await readScene(await readBytes(file)));
}

/** The name decides where it can, so that a scene saved as `.stk` is refused as a page would refuse it. */
async function holdsFigure(file: string, bytes: Uint8Array): Promise<boolean> {
  return /\.stk$/i.test(file) || !/\.scene\.json$/i.test(file) && await isFigure(bytes);
}

export function isMoveFile(file: string): boolean {
  return /\.move\.json$/i.test(file);
}

export async function openMove(file: string): Promise<Move> {
  return heed(file, await readMove(await readBytes(file)));
}

export async function openDocument(file: string): Promise<Document> {
  if (isMoveFile(file)) return { kind: "move", move: await openMove(file) };
  const bytes = await readBytes(file);
  if (await holdsFigure(file, bytes)) return { kind: "figure", figure: heed(file, await readFigure(bytes)) };
  return { kind: "scene", scene: heed(file, await readScene(bytes)) };
}

/** Opens a figure that a scene names by URL. */
export async function openSceneFigure(url: string, sceneFile: string): Promise<Figure> {
  const file = figureFile(url, sceneFile);
  if (!file) throw new StkError("stk reads no URLs: save the figure beside the scene, or in its `figures`");
  try {
    return await openFigure(file);
  } catch (error) {
    throw new StkError(`${file}: ${toProblem(error).message}`);
  }
}

/** The bytes of a picture that a prop names by URL. */
export function readScenePicture(url: string, sceneFile: string): Promise<Uint8Array> {
  const file = figureFile(url, sceneFile);
  if (!file) throw new StkError("stk reads no URLs: save the picture beside the scene");
  return readBytes(file);
}

export async function openScenePicture(url: string, sceneFile: string): Promise<Picture> {
  return { href: isInlinePicture(url) ? url : readPicture(await readScenePicture(url, sceneFile)) };
}
