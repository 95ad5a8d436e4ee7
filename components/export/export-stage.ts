// `export()` of a stage: takes what the stage holds at this moment, and leaves it playing.

import { differsFromReplay } from "../../src/engine/edit-run.ts";
import type { StageHandle } from "../player/plugin.ts";
import { emit } from "../shared/events.ts";
import { withoutBlocking } from "../shared/pacing.ts";
import { paletteOf } from "./colors.ts";
import { exportFile, type ExportSource } from "./export-file.ts";
import type { ExportFormat, ExportOptions } from "./options.ts";

export function stageSource(
  { run: { features, scene, cast, inputs }, canvas, time, baseUrl }: StageHandle,
): ExportSource {
  return {
    subject: { features, scene, cast, inputs: [...inputs] },
    palette: paletteOf(canvas),
    time,
    baseUrl,
  };
}

export async function exportStage(
  stage: StageHandle,
  format: ExportFormat,
  options?: ExportOptions,
): Promise<Blob> {
  const source = stageSource(stage);
  if (await withoutBlocking(differsFromReplay(stage.run))) {
    const message =
      "The scene was changed in mid-run. The export plays it from the start, so it differs from what the stage shows.";
    emit(stage.host, "stk-warning", { message });
  }
  // A stage whose source failed holds an empty scene or the one before, and neither is what was asked for.
  await stage.host.ready;
  return exportFile(source, format, options);
}
