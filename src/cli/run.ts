// `stk run`: plays a scene and prints what happens as JSON Lines.

import { createRun, runBehind } from "../core/create-run.ts";
import { MAX_SECONDS } from "../format/limits.ts";
import type { Problem } from "../format/problem.ts";
import { toTicks } from "../math/ticks.ts";
import { type Command, numberOption } from "./command.ts";
import { openScene, openSceneFigure, readScenePicture, ROOT_OPTION, STAGE_OPTION } from "./documents.ts";
import { print, report } from "./output.ts";

/** Characters gathered before a write. */
const BATCH = 1 << 16;

export const run: Command = {
  operand: "SCENE",
  summary: "Play a scene or a story and print its events as JSON Lines, then a snapshot",
  options: {
    seconds: { value: "N", help: "Play exactly this long (default: to the scene's end)" },
    trace: { help: "Print a snapshot after every tick" },
    stage: STAGE_OPTION,
    root: ROOT_OPTION,
  },
  async run([file], options) {
    const seconds = numberOption(options, "seconds", { min: 0, max: MAX_SECONDS });
    let lines = "";
    const write = (line: object): void => void (lines += `${JSON.stringify(line)}\n`);
    const { scene, origin, placeStep } = await openScene(file, options);
    const warn = (warning: Problem): void =>
      report(
        origin.file,
        "warning",
        placeStep?.(warning)?.message ?? `${origin.prefix ?? ""}${warning.message}`,
      );
    const sceneRun = await createRun(scene, {
      loadFigure: (url) => openSceneFigure(url, origin),
      loadPicture: (url) => readScenePicture(url, origin),
      onEvent: (event) => event.type === "warning" ? warn(event) : write(event),
    });
    const writeSnapshot = (): void => write({ type: "snapshot", ...sceneRun.snapshot() });
    // No reader will ever click here, so a scene that waits for one has gone as far as it can.
    const isOver = (): boolean =>
      seconds === undefined
        ? sceneRun.ended || runBehind(sceneRun)!.waitsForReader
        : sceneRun.tick >= toTicks(seconds);

    while (!isOver()) {
      sceneRun.step();
      if (options.trace) writeSnapshot();
      if (lines.length < BATCH) continue;
      await print(lines);
      lines = "";
    }
    if (!options.trace || !sceneRun.tick) writeSnapshot();
    await print(lines);
  },
};
