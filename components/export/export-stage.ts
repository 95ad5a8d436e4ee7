// `export()` of a stage: takes what the stage holds at this moment, and leaves it playing.

import { StkError } from "../../src/format/problem.ts";
import type { StageHandle } from "../stage/plugin.ts";
import type { ExportFormat, ExportOptions } from "./options.ts";

export function exportStage(
  _stage: StageHandle,
  format: ExportFormat,
  _options?: ExportOptions,
): Promise<Blob> {
  return Promise.reject(new StkError(`Cannot export ${format} yet.`));
}
