// `export()` of a stage: takes what the stage holds at this moment, and leaves it playing.

import type { StageHandle } from "../player/plugin.ts";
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
  // A stage whose source failed holds an empty scene or the one before, and neither is what was asked for.
  await stage.host.ready;
  return exportFile(source, format, options);
}
