// The playground's Export dialog. Each of its buttons names a format, and saves the stage in it.

import type { ExportFormat, StkStage } from "stk-kit";
import { create, find, messageOf, notify } from "./dom.ts";

const KEEP_FILE_MS = 60_000;

function save(file: Blob, download: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(create("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** `stageOf` may throw, with words for the user. */
export function offerToExport(stageOf: () => Promise<StkStage>): void {
  const dialog = find<HTMLDialogElement>("#export-dialog");
  const [status, progress] = [find("[role=status]", dialog), find<HTMLProgressElement>("progress", dialog)];
  let underWay: AbortController | undefined;

  async function exportAs({ value: format, name }: HTMLButtonElement): Promise<void> {
    underWay?.abort();
    const { signal } = underWay = new AbortController();
    const comic = name === "comic";
    status.textContent = "";
    Object.assign(progress, { hidden: false, value: 0 });
    try {
      const stage = await stageOf();
      const onProgress = (fraction: number): number => progress.value = fraction;
      const file = await stage.export(format as ExportFormat, { ...comic && { comic }, signal, onProgress });
      const title = stage.scene!.title?.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "scene";
      const fileName = `${title}${comic ? "-comic" : ""}.${format}`;
      save(file, fileName);
      status.textContent = `Saved as ${fileName}.`;
    } catch (error) {
      if (signal.aborted) return;
      status.textContent = messageOf(error);
    }
    progress.hidden = true;
  }

  find("#export").addEventListener("click", () =>
    stageOf().then(() => {
      status.textContent = "";
      progress.hidden = true;
      dialog.showModal();
    }, (error) => notify(messageOf(error))));
  for (const button of dialog.querySelectorAll<HTMLButtonElement>("button[value]")) {
    button.addEventListener("click", () => exportAs(button));
  }
  find("#export-close").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => underWay?.abort());
}
