// The director's page. A scene from a link is stored under a key of its own, so it never replaces the user's.

import type { StkStage } from "stk-kit";
import type { Scene } from "stk-kit/core";
import { RecentWork } from "../../../src/authoring/shared/recent-work.ts";
import { find } from "../dom.ts";
import { followSharedScene, offerToShare } from "../sharing.ts";

const OWN_KEY = "stk-kit-site:scene";
/** A link ends with the checksum and the size of its scene. */
const CHECKSUM_LENGTH = 12;

const recent = new RecentWork(() => localStorage, OWN_KEY);
const stage = (): StkStage => find("stk-stage");

function direct(persist: string, source: { scene: Scene } | { src: string }): void {
  const fresh = document.createElement("stk-stage");
  find(".tool").replaceChildren(fresh);
  Object.assign(fresh, { editable: true, persist, ...source });
  // An editable stage has no `autoplay`.
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (new URLSearchParams(location.search).has("play") && !isCalm) fresh.play();
  find("#borrowed").hidden = persist === OWN_KEY;
  if (persist === OWN_KEY) return;
  // Without this, only the link would lead back to these changes.
  fresh.addEventListener("stk-change", () => {
    recent.keep({ kind: "scene", name: "", text: JSON.stringify(fresh.scene) }, persist);
  });
}

offerToShare(async () => {
  await stage().ready;
  return { scene: stage().scene! };
});

const isShared = await followSharedScene((shared) => {
  if ("scene" in shared) direct(`${OWN_KEY}:${location.hash.slice(-CHECKSUM_LENGTH)}`, shared);
  else location.replace(`watch.html${location.hash}`);
});
if (!isShared) direct(OWN_KEY, { src: "starter.scene.json" });
