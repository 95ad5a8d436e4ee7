// Draws docs/images/things.svg: `deno run -A scripts/draw-things.ts`.

import { writeFileSync } from "node:fs";
import { renderSvg } from "../src/core/render-svg.ts";
import { isThing, kindOf, PROP_KINDS } from "../src/features/objects/prop/kinds.ts";

const GAP = 70;

let right = 750;
const props = PROP_KINDS.filter((kind) => isThing({ kind })).map((kind) => {
  const { width } = kindOf({ kind });
  right += width + GAP;
  return { type: "prop", kind, x: right - GAP - width / 2 };
});
const holder = { type: "actor", x: 220, holding: "🍕" };
const scene = { view: { x: 0, y: -1200, width: right, height: 1320 }, objects: [holder, ...props] };
writeFileSync(
  new URL("../docs/images/things.svg", import.meta.url),
  await renderSvg(scene, { width: 1400, background: "#ffffff" }),
);
