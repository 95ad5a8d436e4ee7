// `stk check`: every warning and error of some figures, scenes, stories, moves and pages.

import { isInlinePicture, picturesOf } from "../engine/figures.ts";
import { toProblem } from "../format/problem.ts";
import type { Command, Options } from "./command.ts";
import {
  openDocument,
  openSceneFigure,
  openScenePicture,
  openStages,
  originOf,
  ROOT_OPTION,
} from "./documents.ts";
import { linkedFile, type Origin } from "./files.ts";
import { print, report } from "./output.ts";
import type { PageStage } from "./pages.ts";
import type { SceneDocument } from "./scene-files.ts";

/** Opens the figures and the pictures that a scene names. */
async function checkFilesOf({ scene, origin }: SceneDocument): Promise<boolean> {
  const { file, prefix = "" } = origin;
  const seen = new Set(Object.keys(scene.figures ?? {}));
  let isValid = true;
  const checkUrl = async (
    url: string,
    path: string,
    open: (url: string, origin: Origin) => unknown,
  ): Promise<void> => {
    if (seen.has(url) || isInlinePicture(url)) return;
    seen.add(url);
    try {
      if (linkedFile(url, origin)) await open(url, origin);
      else report(file, "warning", `${prefix}${path}: not checked, since stk reads no URLs`);
    } catch (error) {
      report(file, "error", `${prefix}${path}: ${toProblem(error).message}`);
      isValid = false;
    }
  };
  for (const [index, object] of scene.objects.entries()) {
    const url = object.type === "actor" && object.figure;
    if (url) await checkUrl(url, `objects[${index}].figure`, openSceneFigure);
  }
  for (const [url, index] of picturesOf(scene)) {
    await checkUrl(url, `objects[${index}].src`, openScenePicture);
  }
  return isValid;
}

/** Reports what `check` throws. */
async function passes(file: string, check: () => Promise<boolean>): Promise<boolean> {
  try {
    return await check();
  } catch (error) {
    report(file, "error", toProblem(error).message);
    return false;
  }
}

async function checkStages(file: string, stages: PageStage[]): Promise<boolean> {
  let isValid = true;
  for (const { unreadable, open } of stages) {
    if (unreadable) report(file, "warning", unreadable);
    else if (!await passes(file, async () => checkFilesOf(await open()))) isValid = false;
  }
  return isValid;
}

/** The line to print, unless the file has an error. */
async function checkFile(file: string, options: Options): Promise<string | undefined> {
  let count = "";
  const isValid = await passes(file, async () => {
    const stages = await openStages(originOf(file, options));
    if (stages) {
      const { length } = stages.filter(({ unreadable }) => !unreadable);
      count = `, ${length || "no"} ${length === 1 ? "stage" : "stages"}`;
      return checkStages(file, stages);
    }
    const document = await openDocument(file, options);
    return document.kind !== "scene" || checkFilesOf(document);
  });
  return isValid ? `${file}: ok${count}\n` : undefined;
}

export const check: Command = {
  operand: "FILE…",
  summary: "List the warnings and errors of figures, scenes, stories, moves and pages",
  options: { root: ROOT_OPTION },
  async run(files, options) {
    const lines = [];
    for (const file of files) lines.push(await checkFile(file, options));
    // An error decides the exit status even when nobody reads this.
    await print(lines.join("")).catch(() => {});
    return lines.every(Boolean);
  },
};
