// Opens the figures, scenes, moves and pages that `stk` is given, and reports their warnings under the right file.

import { isInlinePicture, type Picture } from "../engine/figures.ts";
import { readMove } from "../features/moves/read-move.ts";
import type { Figure } from "../format/figure.ts";
import { isFigure } from "../format/is-figure.ts";
import type { Move } from "../format/move.ts";
import { StkError } from "../format/problem.ts";
import { readFigure } from "../format/read-figure.ts";
import { readPicture } from "../format/read-picture.ts";
import { type Option, type Options, UsageError } from "./command.ts";
import { linkedFile, type Origin, readBytes, withLinkedFile } from "./files.ts";
import { reportWarnings } from "./output.ts";
import type { PageStage } from "./pages.ts";
import { holdsStory, openSceneFile, readSceneFile, type SceneDocument } from "./scene-files.ts";

export type Document = { kind: "figure"; figure: Figure } | { kind: "move"; move: Move } | SceneDocument;

export const ROOT_OPTION: Option = { value: "FOLDER", help: "Where URLs that start with / are looked up" };
export const STAGE_OPTION: Option = { value: "N|ID", help: "Which stage or fence of a page, counted from 1" };

export function originOf(file: string, { root }: Options): Origin {
  return { file, root: root as string | undefined };
}

/** The stages of a Markdown or HTML file; undefined for any other. */
export async function openStages(origin: Origin): Promise<PageStage[] | undefined> {
  const isMarkdown = /\.(md|markdown)$/i.test(origin.file);
  if (!isMarkdown && !/\.html?$/i.test(origin.file)) return undefined;
  return (await import("./pages.ts")).openPage(origin, isMarkdown);
}

/** The stage that `--stage` chooses, if the file is a page. */
async function openChosenStage(file: string, options: Options): Promise<SceneDocument | undefined> {
  const stages = await openStages(originOf(file, options));
  const wanted = options.stage as string | undefined;
  if (!stages) {
    if (wanted) throw new UsageError(`--stage is for a Markdown or HTML file, and ${file} is neither`);
    return undefined;
  }
  if (!stages.length) throw new StkError("it has no <stk-stage>, <stk-comic> or stk fence");
  const stage = wanted
    ? stages.find(({ id }) => id === wanted) ?? stages[Number(wanted) - 1]
    : stages.length === 1 && stages[0];
  if (!stage) {
    const choices = stages.map(({ id, line }, index) =>
      `${index + 1}${id ? ` or ${id}` : ""} (line ${line})`
    );
    const fault = wanted ? `no stage "${wanted}"` : `${stages.length} stages`;
    throw new UsageError(`${file} has ${fault}; choose with --stage ${choices.join(", ")}`);
  }
  if (stage.unreadable) throw new StkError(stage.unreadable);
  return stage.open();
}

export async function openFigure(file: string): Promise<Figure> {
  return reportWarnings(file, await readFigure(await readBytes(file)));
}

export async function openScene(file: string, options: Options): Promise<SceneDocument> {
  return await openChosenStage(file, options) ?? openSceneFile(originOf(file, options));
}

/** The name decides where it can, so that a scene saved as `.stk` is refused as a page would refuse it. */
async function holdsFigure(file: string, bytes: Uint8Array): Promise<boolean> {
  return /\.stk$/i.test(file) ||
    !/\.scene\.json$/i.test(file) && !holdsStory(file, bytes) && await isFigure(bytes);
}

export function isMoveFile(file: string): boolean {
  return /\.move\.json$/i.test(file);
}

export async function openMove(file: string): Promise<Move> {
  return reportWarnings(file, await readMove(await readBytes(file)));
}

export async function openDocument(file: string, options: Options): Promise<Document> {
  const stage = await openChosenStage(file, options);
  if (stage) return stage;
  if (isMoveFile(file)) return { kind: "move", move: await openMove(file) };
  const bytes = await readBytes(file);
  if (await holdsFigure(file, bytes)) {
    return { kind: "figure", figure: reportWarnings(file, await readFigure(bytes)) };
  }
  return readSceneFile(originOf(file, options), bytes);
}

/** Opens a figure that a scene names by URL. */
export async function openSceneFigure(url: string, origin: Origin): Promise<Figure> {
  if (!linkedFile(url, origin)) {
    throw new StkError("stk reads no URLs: save the figure beside the scene, or in its `figures`");
  }
  return await withLinkedFile(url, origin, openFigure);
}

/** The bytes of a picture that a prop names by URL. */
export function readScenePicture(url: string, origin: Origin): Promise<Uint8Array> {
  if (!linkedFile(url, origin)) throw new StkError("stk reads no URLs: save the picture beside the scene");
  return withLinkedFile(url, origin, readBytes);
}

export async function openScenePicture(url: string, origin: Origin): Promise<Picture> {
  return { href: isInlinePicture(url) ? url : readPicture(await readScenePicture(url, origin)) };
}
