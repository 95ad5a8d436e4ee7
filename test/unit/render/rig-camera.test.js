import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { GESTURE_NAMES } from "../../../src/animation/gestures.ts";
import { createMotion, startActivity, stepMotion } from "../../../src/animation/motion.ts";
import { readFigure } from "../../../src/format/read-figure.ts";
import { emptyBox } from "../../../src/math/box.ts";
import { visibleBox } from "../../../src/render/camera.ts";
import { RigCamera } from "../../../src/render/rig-camera.ts";
import { inkBox } from "../../../src/rig/body.ts";
import { defaultMountedFigure } from "../../../src/rig/default-figure.ts";
import { mountFigure } from "../../../src/rig/mount.ts";

const STICKMEN = new URL("../../../stickmen/", import.meta.url);
const SQUARE = { width: 192, height: 192 };

/** Calls back with the camera and the ink on every tick of a gesture. */
function watch(figure, name, size, check) {
  const drive = { x: 0, y: 0, facing: 1, aim: null, lookAt: null, talking: false };
  const motion = createMotion(figure, drive, 1);
  const camera = new RigCamera();
  startActivity(motion, { kind: "gesture", name });
  for (let tick = 0; tick < 150; tick++) {
    stepMotion(motion, figure, drive);
    camera.frame(figure, motion.body, size, 0, 1000 / 60);
    check(camera, inkBox(motion.body, figure, emptyBox()));
  }
}

Deno.test("every bundled figure stays unclipped through every gesture, in a box of any shape", async () => {
  for (const file of readdirSync(STICKMEN).filter((name) => name.endsWith(".stk"))) {
    const figure = mountFigure((await readFigure(readFileSync(new URL(file, STICKMEN)))).value);
    for (const size of [SQUARE, { width: 18, height: 24 }, { width: 40, height: 400 }]) {
      for (const name of GESTURE_NAMES) {
        watch(figure, name, size, (camera, ink) => {
          const view = visibleBox(camera, size);
          const inside = ink.left > view.left && ink.right < view.right && ink.top > view.top &&
            ink.bottom < view.bottom;
          assert.ok(inside, `${file}: ${name} in ${size.width} × ${size.height}`);
        });
      }
    }
  }
});

Deno.test("the built-in figure keeps its size and its place through every gesture", () => {
  const views = [];
  for (const name of GESTURE_NAMES) {
    watch(defaultMountedFigure(), name, SQUARE, (camera) => views.push({ ...camera, name }));
  }
  const [first] = views;
  for (const { name, x, y, zoom } of views) {
    assert.ok(Math.abs(zoom / first.zoom - 1) < 0.01, `${name} zooms by ${zoom / first.zoom}`);
    assert.ok(
      Math.hypot(x - first.x, y - first.y) * zoom < 1.5,
      `${name} pans by ${x - first.x}, ${y - first.y}`,
    );
  }
});
