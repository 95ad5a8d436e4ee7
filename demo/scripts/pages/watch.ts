// Plays the scene in a share link.

import type { StkStage } from "stk-kit";
import { find, notify } from "../dom.ts";
import { followSharedScene } from "../sharing.ts";

const shared = find("#shared");

await followSharedScene((scene) => {
  // A new stage starts from 0, where a new scene on the old one would catch up with its time.
  const stage: StkStage = document.createElement("stk-stage");
  find(".card", shared).replaceChildren(stage);
  Object.assign(stage, { scene, autoplay: true, controls: true });
  find("h1").textContent = document.title = scene.title || "A shared scene";
  for (const link of shared.querySelectorAll("a")) link.hash = location.hash;
  shared.hidden = false;
});
if (!location.hash.startsWith("#scene")) {
  notify(
    "This address holds no scene. The Share button of the director or the playground makes one that does.",
  );
}
