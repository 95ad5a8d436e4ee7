// Scenes, and stages of the built kit, for the benchmarks' pages.

import { runFrame, settle } from "./manual-frames.js";

export function sceneOf(objects, rest = {}) {
  return { format: "stk-scene", version: 1, objects, ...rest };
}

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function loadKit() {
  return import("/dist/stk.js");
}

/** A playing stage that fills the window, and has worked out its duration. */
export async function playOnStage(scene, attributes = "") {
  await loadKit();
  document.body.innerHTML = `<stk-stage ${attributes} style="width: 1280px; height: 720px"></stk-stage>`;
  const stage = document.body.firstChild;
  const surveyed = new Promise((resolve) => stage.addEventListener("stk-duration-change", resolve));
  stage.scene = scene;
  await Promise.all([stage.ready, surveyed]);
  await settle();
  stage.play();
  runFrame();
  // Half a frame, so that each picture is blended from two ticks as on a real display.
  runFrame(8);
  return { stage, canvas: stage.shadowRoot.querySelector("canvas") };
}
