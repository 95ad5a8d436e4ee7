// `stk check`: every warning and error of some figures, scenes and moves.

import { isInlinePicture, picturesOf } from "../engine/figures.ts";
import { toProblem } from "../format/problem.ts";
import type { Scene } from "../format/scene.ts";
import type { Command } from "./command.ts";
import { openDocument, openSceneFigure, openScenePicture } from "./documents.ts";
import { figureFile } from "./files.ts";
import { print, report } from "./output.ts";

/** Opens the figures and the pictures that a scene names. */
async function checkFilesOf(scene: Scene, file: string): Promise<boolean> {
  const seen = new Set(Object.keys(scene.figures ?? {}));
  let sound = true;
  const checkUrl = async (
    url: string,
    path: string,
    open: (url: string, file: string) => unknown,
  ): Promise<void> => {
    if (seen.has(url) || isInlinePicture(url)) return;
    seen.add(url);
    try {
      if (figureFile(url, file)) await open(url, file);
      else report(file, "warning", `${path}: not checked, since stk reads no URLs`);
    } catch (error) {
      report(file, "error", `${path}: ${toProblem(error).message}`);
      sound = false;
    }
  };
  for (const [index, object] of scene.objects.entries()) {
    const url = object.type === "actor" && object.figure;
    if (url) await checkUrl(url, `objects[${index}].figure`, openSceneFigure);
  }
  for (const [url, index] of picturesOf(scene)) {
    await checkUrl(url, `objects[${index}].src`, openScenePicture);
  }
  return sound;
}

async function checkFile(file: string): Promise<boolean> {
  try {
    const document = await openDocument(file);
    if (document.kind !== "scene") return true;
    return await checkFilesOf(document.scene, file);
  } catch (error) {
    report(file, "error", toProblem(error).message);
    return false;
  }
}

export const check: Command = {
  operand: "FILE…",
  summary: "List the warnings and errors of figures, scenes and moves",
  options: {},
  async run(files) {
    const sound = [];
    for (const file of files) if (await checkFile(file)) sound.push(file);
    // An error decides the exit status even when nobody reads this.
    await print(sound.map((file) => `${file}: ok\n`).join("")).catch(() => {});
    return sound.length === files.length;
  },
};
