// The Share button, and opening the scene in a page's address. The readers load only when a link is made or met.

import type { Figure, Scene } from "stk-kit/core";
import { copyText, find, messageOf, notify } from "./dom.ts";

/** Some chat and mail programs cut a longer address. */
const SAFE_LENGTH = 2000;

async function loadFigure(url: string): Promise<Figure> {
  const [{ readFigure }, response] = await Promise.all([import("stk-kit/core"), fetch(url)]);
  if (!response.ok) throw new Error(`The figure "${url}" did not load (${response.status}).`);
  return (await readFigure(await response.arrayBuffer())).value;
}

/** The address at which a page of the site opens `scene`. */
export async function linkTo(page: string, scene: Scene): Promise<string> {
  const { writeShareLink } = await import("./share-link.ts");
  return new URL(page + await writeShareLink(scene, loadFigure), location.href).href;
}

/** Makes a button open a scene in another page. `scene` may throw, with words for the user. */
export function offerToOpen(button: Element, page: string, scene: () => Scene | Promise<Scene>): void {
  button.addEventListener("click", async () => {
    try {
      location.href = await linkTo(page, await scene());
    } catch (error) {
      notify(messageOf(error));
    }
  });
}

export function offerToShare(scene: () => Scene | Promise<Scene>): void {
  const dialog = find<HTMLDialogElement>("#share-dialog");
  const field = find<HTMLInputElement>("#share-link");
  find("#share-close").addEventListener("click", () => dialog.close());
  find("#share").addEventListener("click", async () => {
    try {
      const link = field.value = find<HTMLAnchorElement>("#share-open").href = await linkTo(
        "watch.html",
        await scene(),
      );
      find("#share-note").textContent = [
        await copyText(link) ? "The link is copied." : "Copy the link below.",
        "It holds the whole scene, and nothing is uploaded.",
        link.length > SAFE_LENGTH
          ? `At ${link.length.toLocaleString("en")} characters, it may be too long for some chat programs.`
          : "",
      ].join(" ");
      dialog.showModal();
      field.setSelectionRange(0, link.length, "backward");
      field.scrollLeft = 0;
    } catch (error) {
      notify(messageOf(error));
    }
  });
}

/**
 * Calls `open` with the scene in the address, now and whenever another link is followed. A link that cannot
 * be read gives a notice. Resolves to whether a scene was opened at the start.
 */
export function followSharedScene(open: (scene: Scene) => unknown): Promise<boolean> {
  async function follow(): Promise<boolean> {
    const { hash } = location;
    if (!hash.startsWith("#scene")) return false;
    try {
      const { value, warnings } = await (await import("./share-link.ts")).readShareLink(hash);
      if (hash !== location.hash) return false;
      notify(...warnings.slice(0, 3).map(({ message }) => message));
      await open(value);
      return true;
    } catch (error) {
      notify(`The shared scene did not open. ${messageOf(error)}`);
      return false;
    }
  }
  addEventListener("hashchange", follow);
  return follow();
}
