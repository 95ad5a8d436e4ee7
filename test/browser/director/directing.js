// Works an editable stage through its keys and buttons. Real pointer input is in test/e2e/director.

import { actor, sceneOf, stageWith, walk } from "../support/stage.js";
import { frames, until } from "../support/waiting.js";

export const SCENE = sceneOf([actor("ada", 0, walk(900)), { id: "door", type: "area", x: 600, y: -500 }], [
  {
    id: "greet",
    trigger: { type: "entered_area", target: "door" },
    actions: [{ type: "speak", text: "Hi" }],
  },
]);

export const panelsOf = (stage) => stage.shadowRoot.querySelector("stk-director-panels")?.shadowRoot;

export async function editable(scene, attributes = "", parent = undefined) {
  return await opened(await stageWith(scene, `editable ${attributes}`, parent));
}

export async function opened(stage) {
  stage.scrollIntoView();
  await until(() => panelsOf(stage)?.querySelector("[data-command=main-menu]"));
  await frames(2);
  return stage;
}

export async function press(stage, ...keys) {
  for (const key of keys) {
    const options = { key, bubbles: true, composed: true, cancelable: true };
    stage.shadowRoot.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", options));
    await frames(1);
  }
}

export async function click(stage, selector) {
  await until(() => panelsOf(stage).querySelector(selector), selector);
  panelsOf(stage).querySelector(selector).click();
  await frames(1);
}
