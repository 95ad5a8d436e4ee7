// Plays the scene, the markup or the story in a share link.

import "stk-kit";
import type { Scene } from "stk-kit/core";
import { create, find, notify } from "../dom.ts";
import { parseMarkup } from "../markup-preview.ts";
import { followSharedScene, linkTo, sceneOf } from "../sharing.ts";
import { storyView } from "../story-view.ts";

// Found first, since shared markup may use the same ids.
const [shared, card, heading] = [find("#shared"), find("#shared .card"), find("h1")];
const [direct, source] = [find<HTMLAnchorElement>("#direct"), find<HTMLAnchorElement>("#source")];

function show(content: Node, title: string | null | undefined): void {
  card.replaceChildren(content);
  heading.textContent = document.title = title || "A shared scene";
  source.hash = location.hash;
  shared.hidden = false;
}

function showScene(scene: Scene): void {
  // A new stage starts from 0, where a new scene on the old one would catch up with its time.
  const stage = create("stk-stage");
  show(stage, scene.title);
  Object.assign(stage, { scene, autoplay: true, controls: true });
  Object.assign(direct, { hash: location.hash, hidden: false, textContent: "Change it in the director" });
}

async function showPage(page: HTMLElement): Promise<void> {
  direct.hidden = true;
  show(page, page.querySelector("stk-stage, stk-rig")?.getAttribute("alt"));
  const [stage, second] = page.querySelectorAll("stk-stage");
  // A stage that fails shows the cause itself.
  if (!await stage?.ready.then(() => true, () => false)) return;
  const href = await linkTo("director.html", sceneOf(stage));
  if (!page.isConnected) return;
  heading.textContent = document.title = stage.scene!.title || document.title;
  const textContent = `Change ${second ? "the first scene" : "it"} in the director`;
  Object.assign(direct, { href, hidden: false, textContent });
}

await followSharedScene((shared) => {
  if ("scene" in shared) return showScene(shared.scene);
  if ("story" in shared) return showPage(create("div", "stk", ...storyView(shared.story)));
  return showPage(create("div", "", parseMarkup(shared.markup).content));
});
if (!location.hash.startsWith("#scene")) {
  notify(
    "This address holds no scene. The Share button of the director or the playground makes one that does.",
  );
}
