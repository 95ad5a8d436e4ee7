// The gallery's cards: every character, every gesture and gait, and every scene.

import { LOOP_NAMES } from "../../src/animation/activity.ts";
import { type Example, type Item, sentenceCase } from "./bundled.ts";
import { codeBlock, escapeHtml } from "./html.ts";

export const MOVES: Item[] = LOOP_NAMES.map((name) => ({ name, title: sentenceCase(name) }));

/** The cards take these gestures in turn. */
const SHOWPIECES = ["wave", "dance", "think", "walk", "sneak", "clap", "nod", "cheer", "run", "shrug", "bow"];

function rigCard(title: string, attributes: string): string {
  return `<li class="card">
  <div class="tint"><stk-rig ${attributes} alt="${escapeHtml(title)}"></stk-rig></div>
  <h3>${escapeHtml(title)}</h3>
  ${codeBlock(`<stk-rig ${attributes}></stk-rig>`, "html", title)}
</li>`;
}

export function characterCards(characters: Item[]): string {
  return characters.map(({ name, title }, index) =>
    rigCard(title, `src="stickmen/${name}.stk" gesture="${SHOWPIECES[index % SHOWPIECES.length]}"`)
  ).join("\n");
}

export function moveCards(): string {
  return MOVES.map(({ name, title }) => rigCard(title, `gesture="${name}"`)).join("\n");
}

/** Each move is defined once, and done by a short figure and a tall one. */
export function ownMoveCards(): string {
  return [["backflip", "Backflip"], ["push-ups", "Push-ups"]].map(([name, title]) => {
    const markup = `<stk-move name="${name}" src="stickmen/${name}.move.json"></stk-move>
<stk-stage autoplay loop controls>
  <stk-rig character="kid" x="-550">
    <stk-action type="gesture" name="${name}"></stk-action>
  </stk-rig>
  <stk-rig character="wizard" x="550">
    <stk-action type="gesture" name="${name}" at="0.5"></stk-action>
  </stk-rig>
</stk-stage>`;
    return `<li class="card" id="${name}">
  <div class="tint">${markup}</div>
  <h3>${title}</h3>
  <p>Its keys are in <a href="stickmen/${name}.move.json">${name}.move.json</a>.</p>
  ${codeBlock(markup, "html", title)}
</li>`;
  }).join("\n");
}

export function sceneCards(scenes: Example[]): string {
  return scenes.map(({ name, title }) => {
    const markup = `<stk-stage src="stickmen/${name}.scene.json" autoplay controls></stk-stage>`;
    return `<li class="card" id="${name}">
  <div class="tint">${markup}</div>
  <h3>${sentenceCase(name)}</h3>
  <p>${escapeHtml(title)}. <a href="playground.html?example=${name}">Change it in the playground</a></p>
  ${codeBlock(markup, "html", sentenceCase(name))}
</li>`;
  }).join("\n");
}
