// A page of ledges for an overlay to stand on, and ways to see where its figure is.

import "../../../components/stk-stage.ts";
import { mount, part } from "../support/page.js";
import { frames, nextEvent, until } from "../support/waiting.js";

export const ledge = (id, left, top, width = 200) =>
  `<div id="${id}" class="ledge" style="position: absolute; left: ${left}px; top: ${top}px;
    width: ${width}px; height: 20px; background: #ccc"></div>`;

export const act = (type, attributes = "", text = "") =>
  `<stk-action type="${type}" ${attributes}>${text}</stk-action>`;

/** Keeps the clock running. */
export const STAND = act("wait", `seconds="3000"`);

/** The page is 3,000 px long, and the actor is "ada". */
export async function overlayOn(page, actions = "", { attributes = "autoplay", more = "" } = {}) {
  const stage = await mount(
    `<div style="height: 3000px">${page}</div>
    <stk-stage overlay platforms=".ledge" ${attributes}><stk-rig name="ada">${actions}</stk-rig>${more}</stk-stage>`,
  );
  await until(() => part(stage, "toolbar"));
  await frames(3);
  return stage;
}

export const byId = (id) => document.getElementById(id);
export const ada = (stage) => stage.snapshot().objects.ada;

/** The bottom middle of the figure's handle, in viewport pixels. */
export function feetOf(stage) {
  const box = part(stage, "grip")?.getBoundingClientRect();
  return box && { x: box.left + box.width / 2, y: box.bottom };
}

export function untilOn(stage, element) {
  return until(() => {
    const feet = feetOf(stage);
    const { left, top, right } = element.getBoundingClientRect();
    return feet && Math.abs(feet.y - top) <= 3 && feet.x > left - 5 && feet.x < right + 5 &&
      ada(stage).state === "idle";
  }, `the figure to stand on #${element.id}`);
}

/** Gives an action's result, and the states that the actor was seen in on the way. */
export async function perform(stage, action) {
  const states = new Set();
  let result;
  nextEvent(stage, "stk-action-finished", (detail) => detail.action.type === action.type)
    .then((detail) => result = detail.result);
  await stage.enqueue("ada", action);
  await until(() => (states.add(ada(stage).state), result), `${action.type} to finish`);
  return { result, states: [...states] };
}
