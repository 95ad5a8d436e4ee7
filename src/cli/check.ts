// `stk check`: every warning and error of some figures, scenes and moves.

import { toProblem } from "../format/problem.ts";
import type { Scene } from "../format/scene.ts";
import type { Command } from "./command.ts";
import { openDocument, openSceneFigure } from "./documents.ts";
import { figureFile } from "./files.ts";
import { print, report } from "./output.ts";

async function checkFiguresOf({ objects, figures = {} }: Scene, file: string): Promise<boolean> {
  const seen = new Set(Object.keys(figures));
  let sound = true;
  for (const [index, object] of objects.entries()) {
    const url = object.type === "actor" && object.figure;
    if (!url || seen.has(url)) continue;
    seen.add(url);
    const path = `objects[${index}].figure`;
    try {
      if (figureFile(url, file)) await openSceneFigure(url, file);
      else report(file, "warning", `${path}: not checked, since stk reads no URLs`);
    } catch (error) {
      report(file, "error", `${path}: ${toProblem(error).message}`);
      sound = false;
    }
  }
  return sound;
}

async function checkFile(file: string): Promise<boolean> {
  try {
    const document = await openDocument(file);
    if (document.kind !== "scene") return true;
    return await checkFiguresOf(document.scene, file);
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
