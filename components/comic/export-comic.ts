// `export()` of a comic.

import { MAX_COLUMNS } from "../../src/comic/measures.ts";
import type { Recording } from "../../src/engine/survey.ts";
import { paletteOf } from "../export/colors.ts";
import { exportFile } from "../export/export-file.ts";
import type { ExportFormat, ExportOptions } from "../export/options.ts";

export function exportComic(
  host: Element & { columns?: number | null },
  subject: Recording,
  format: ExportFormat,
  options?: ExportOptions,
): Promise<Blob> {
  // The styles give the palette to a canvas, and a comic has none.
  const probe = document.createElement("canvas");
  host.shadowRoot!.append(probe);
  const palette = paletteOf(probe);
  probe.remove();
  const asked = Math.floor(Number(host.columns));
  const columns = asked >= 1 ? Math.min(asked, MAX_COLUMNS) : undefined;
  return exportFile({ subject, palette, time: 0 }, format, { columns, ...options, comic: true });
}
