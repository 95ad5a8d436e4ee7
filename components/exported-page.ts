// The script of an exported page. scripts/build-player.ts bundles it; nothing imports it.

import "./register.ts";

const stage = document.querySelector("stk-stage")!;
const { from } = stage.dataset;
if (from) {
  const playsByItself = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  stage.autoplay = false;
  stage.seek(Number(from)).then(() => playsByItself && stage.play());
}
