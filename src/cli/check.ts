// `stk check`: every warning and error of some figures and scenes.

import { FEATURES } from "../features/index.ts";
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

/** An action with no `actor` goes to the trigger's source, and some triggers have none. */
function checkRules({ rules = [] }: Scene, file: string): void {
  for (const [index, { trigger, actions }] of rules.entries()) {
    if (FEATURES.triggers[trigger.type].source) continue;
    for (const [place, { type, actor }] of actions.entries()) {
      if (FEATURES.actions[type].withoutActor || actor !== undefined) continue;
      report(
        file,
        "warning",
        `rules[${index}].actions[${place}]: is skipped: a ${trigger.type}'s action needs an actor`,
      );
    }
  }
}

async function checkFile(file: string): Promise<boolean> {
  try {
    const document = await openDocument(file);
    if (document.kind === "figure") return true;
    checkRules(document.scene, file);
    return await checkFiguresOf(document.scene, file);
  } catch (error) {
    report(file, "error", toProblem(error).message);
    return false;
  }
}

export const check: Command = {
  operand: "FILE…",
  summary: "List the warnings and errors of figures and scenes",
  options: {},
  async run(files) {
    const sound = [];
    for (const file of files) if (await checkFile(file)) sound.push(file);
    // An error decides the exit status even when nobody reads this.
    await print(sound.map((file) => `${file}: ok\n`).join("")).catch(() => {});
    return sound.length === files.length;
  },
};
