// Files in and out: the picker, dropping, downloads and the clipboard.

/** Resolves to undefined if the user cancels. `accept` is as on `<input type="file">`. */
export function pickFile(accept: string): Promise<File | undefined> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept });
    input.onchange = input.oncancel = (): void => resolve(input.files?.[0]);
    input.click();
  });
}

/** One byte past `limit` is enough for a reader to refuse a file of any size. */
export async function readBytes(file: File, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}

interface DropOptions {
  signal?: AbortSignal;
  enabled?(): boolean;
  /** The "authoring" element, if that is not the one that listens. */
  framed?(): Element | null;
}

/** Takes files dropped on an element. The "authoring" element shows a dashed frame meanwhile. */
export function acceptDrops(
  element: HTMLElement,
  onDrop: (file: File, event: DragEvent) => void,
  { signal, enabled, framed }: DropOptions = {},
): void {
  const follow = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files") || enabled?.() === false) return;
    event.preventDefault();
    (framed?.() ?? element).classList.toggle("dropping", event.type === "dragover");
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) onDrop(file, event);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    element.addEventListener(type, follow, { signal });
  }
}

export function saveFile(name: string, content: Blob | string, type = "application/json"): void {
  const href = URL.createObjectURL(typeof content === "string" ? new Blob([content], { type }) : content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari is still reading the address after click() returns.
  setTimeout(() => URL.revokeObjectURL(href), 30_000);
}

/** Says whether it worked. Plain http pages and many frames have only the older way, through a copy event. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    let copied = false;
    const fill = (event: ClipboardEvent): void => {
      event.preventDefault();
      event.stopPropagation();
      event.clipboardData?.setData("text/plain", text);
      copied = true;
    };
    addEventListener("copy", fill, true);
    document.execCommand("copy");
    removeEventListener("copy", fill, true);
    return copied;
  }
}
