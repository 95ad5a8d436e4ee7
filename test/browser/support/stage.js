// Scenes for the tests of the stage, and a clock that they turn by hand.

import "../../../components/stk-stage.ts";
import { container, replace } from "./page.js";
import { nextEvent, untilNoFrames } from "./waiting.js";

export const DOOR_URL = "/test/fixtures/scenes/door.scene.json";
export const TUMBLE_URL = "/test/fixtures/scenes/tumble.scene.json";

export const actor = (id, x, ...actions) => ({ id, type: "actor", x, y: 0, actions });
export const walk = (x, more) => ({ type: "walk_to", x, ...more });
export const wait = (seconds) => ({ type: "wait", seconds });
export const sceneOf = (objects, rules) => ({
  format: "stk-scene",
  version: 1,
  objects,
  ...rules && { rules },
});
/** Ada walks for over a minute. */
export const LONG_WALK = sceneOf([
  actor("ada", 0, ...Array.from({ length: 30 }, (_, leg) => walk(leg % 2 ? 0 : 1500))),
]);

export async function stageWith(scene, attributes = "", parent = container()) {
  parent.innerHTML = `<stk-stage ${attributes}></stk-stage>`;
  const stage = parent.firstChild;
  stage.scene = scene;
  await stage.ready;
  return stage;
}

export function playToEnd(stage, speed = 20) {
  const ended = nextEvent(stage, "stk-ended");
  stage.speed = speed;
  stage.play();
  return ended;
}

export const bubbleTexts = (stage) =>
  [...stage.shadowRoot.querySelectorAll('[part~="bubble"]')].filter((bubble) => bubble.offsetWidth)
    .map((bubble) => bubble.textContent);

/** Takes over animation frames. The result runs one, `1 / rate` seconds after the last, and says if any was asked for. */
export async function framesByHand(rate) {
  await untilNoFrames();
  let now = performance.now();
  let waiting = null;
  replace(globalThis, "requestAnimationFrame", (callback) => (waiting = callback, 1));
  replace(globalThis, "cancelAnimationFrame", () => waiting = null);
  return () => {
    const callback = waiting;
    waiting = null;
    callback?.(now += 1000 / rate);
    return !!callback;
  };
}
