// The Share button, and opening what is in a page's address. The readers load only when a link is made or met.

import type { StkStage } from "stk-kit";
import type { Figure, Scene } from "stk-kit/core";
import { copyText, find, messageOf, notify } from "./dom.ts";
import { languageOf } from "./tokenize.ts";

/** Markup can also hold text, styles and several stages. */
type Shared = { scene: Scene } | { markup: string } | { story: string };

/** Some chat and mail programs cut a longer address. */
const SAFE_LENGTH = 2000;
const LISTED_LOSSES = 8;

async function loadFigure(url: string): Promise<Figure> {
  const [{ readFigure }, response] = await Promise.all([import("stk-kit/core"), fetch(url)]);
  if (!response.ok) throw new Error(`The figure "${url}" did not load (${response.status}).`);
  return (await readFigure(await response.arrayBuffer())).value;
}

/** A stage's scene, with the figures that were relative to its `src` made relative to this page. */
export function sceneOf(stage: StkStage): Scene {
  const scene = stage.scene!;
  const folder = new URL(".", location.href).href;
  for (const object of scene.objects) {
    if (object.type !== "actor" || !object.figure || Object.hasOwn(scene.figures ?? {}, object.figure)) {
      continue;
    }
    const { href } = new URL(object.figure, new URL(stage.src || ".", folder));
    object.figure = href.startsWith(folder) ? href.slice(folder.length) : href;
  }
  return scene;
}

function listOf(losses: string[]): string {
  const more = losses.length - LISTED_LOSSES;
  return losses.slice(0, LISTED_LOSSES).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** The address at which a page of the site opens `scene`. */
export async function linkTo(page: string, scene: Scene): Promise<string> {
  const { writeShareLink } = await import("./share-link.ts");
  return new URL(page + await writeShareLink(scene, loadFigure), location.href).href;
}

/** A link to the page that plays it, and a sentence about what the link holds. */
async function watchLink(shared: Shared): Promise<{ link: string; holds: string }> {
  if ("scene" in shared) {
    return { link: await linkTo("watch.html", shared.scene), holds: "It holds the whole scene." };
  }
  const [{ writeMarkupLink, writeStoryLink }, { shareableMarkup }] = await Promise.all([
    import("./share-link.ts"),
    import("./shareable-markup.ts"),
  ]);
  const watchPage = new URL("watch.html", location.href).href;
  if ("story" in shared) {
    return { link: watchPage + await writeStoryLink(shared.story), holds: "It holds the whole story." };
  }
  const { markup, leftOut } = await shareableMarkup(shared.markup);
  return {
    link: watchPage + await writeMarkupLink(markup),
    holds: leftOut.length
      ? `It holds your markup, but leaves out ${listOf(leftOut)}.`
      : "It holds all your markup.",
  };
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

export function offerToShare(shared: () => Shared | Promise<Shared>): void {
  const dialog = find<HTMLDialogElement>("#share-dialog");
  const field = find<HTMLInputElement>("#share-link");
  find("#share-close").addEventListener("click", () => dialog.close());
  find("#share").addEventListener("click", async () => {
    try {
      const { link, holds } = await watchLink(await shared());
      field.value = find<HTMLAnchorElement>("#share-open").href = link;
      find("#share-note").textContent = [
        await copyText(link) ? "The link is copied." : "Copy the link below.",
        holds,
        "Nothing is uploaded.",
        /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname)
          ? "This site runs on your own computer, so the link opens only here."
          : "",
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

async function readLink(hash: string): Promise<{ shared: Shared; warnings: string[] }> {
  const read = await (await import("./share-link.ts")).readShareLink(hash);
  if ("story" in read) return { shared: read, warnings: [] };
  if ("value" in read) {
    return {
      shared: { scene: read.value },
      warnings: read.warnings.slice(0, 3).map(({ message }) => message),
    };
  }
  const { markup, leftOut } = await (await import("./shareable-markup.ts")).shareableMarkup(read.markup);
  return {
    // Without a tag, the playground would open it as a story or as JSON, unchecked.
    shared: { markup: languageOf(markup) === "html" ? markup : `<p>${markup}</p>` },
    warnings: leftOut.length ? [`A shared link may not use ${listOf(leftOut)}.`] : [],
  };
}

/**
 * Opens what is in the address, now and whenever another link is followed. A link that cannot be read gives a
 * notice. Resolves to whether one opened at the start.
 */
export function followSharedScene(open: (shared: Shared) => unknown): Promise<boolean> {
  async function follow(): Promise<boolean> {
    const { hash } = location;
    if (!hash.startsWith("#scene")) return false;
    try {
      const { shared, warnings } = await readLink(hash);
      if (hash !== location.hash) return false;
      notify(...warnings);
      await open(shared);
      return true;
    } catch (error) {
      notify(`The shared scene did not open. ${messageOf(error)}`);
      return false;
    }
  }
  addEventListener("hashchange", follow);
  return follow();
}
