// A reader's view of a <stk-tour>.

import { expect } from "@open-wc/testing";
import "../../../components/stk.ts";
import { boxesOverlap } from "../../../src/math/box.ts";
import { afterTest, container } from "../support/page.js";
import { recordEvents, until } from "../support/waiting.js";

export const step = (text, attributes = "") => `<stk-tour-step ${attributes}>${text}</stk-tour-step>`;
export const byId = (id) => document.getElementById(id);
export const callout = () => document.querySelector("stk-callout");
export const shown = (name) => callout()?.shadowRoot.querySelector(`[part~="${name}"]`);
export const buttons = () =>
  [...callout().shadowRoot.querySelectorAll("button")].map(({ textContent }) => textContent);

/** The page, with a tour after it that starts by itself, and a live list of its events. */
export function tourOf(page, steps, attributes = "autoplay") {
  const parent = container();
  const events = recordEvents(
    parent,
    "stk-tour-step-started",
    "stk-tour-finished",
    "stk-warning",
    "stk-error",
  );
  parent.innerHTML = `${page}<stk-tour ${attributes}>${steps}</stk-tour>`;
  const tour = parent.querySelector("stk-tour");
  afterTest(() => {
    tour.stop();
    sessionStorage.clear();
    localStorage.clear();
  });
  return { tour, events, parent };
}

export const untilStep = (text) =>
  until(
    () =>
      shown("bubble-text")?.textContent === text && getComputedStyle(shown("bubble")).opacity === "1" &&
      !shown("bubble").getAnimations().length,
    `the step "${text}"`,
  );

/** Whether a pointer on its middle would reach it. */
export function isUncovered(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return element.contains(element.getRootNode().elementFromPoint(left + width / 2, top + height / 2));
}

export function expectBeside(target) {
  const box = target.getBoundingClientRect();
  const [bubble, guide] = [shown("bubble"), callout().shadowRoot.querySelector(".stand")]
    .map((each) => each.getBoundingClientRect());
  expect({
    isUncovered: isUncovered(target) && !boxesOverlap(box, bubble) && !boxesOverlap(box, guide),
    isNear: boxesOverlap(box, guide, 110),
    isInView: [bubble, guide].every(({ left, top, right, bottom }) =>
      left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
    ),
    hasButtons: isUncovered(shown("tour-button")),
  }).to.deep.equal({ isUncovered: true, isNear: true, isInView: true, hasButtons: true });
}

export const HEADER =
  `<header style="position: fixed; inset: 0 0 auto; height: 120px; background: #cde; z-index: 5">
  <button id="search" style="float: right">Search</button></header>`;

/** Ways in which a page hides #target. */
export const HIDDEN = Object.fromEntries(
  Object.entries({
    "a closed drawer": "position: fixed; top: 0; left: 0; width: 200px; transform: translateX(-100%)",
    "a drawer at the right": "position: fixed; top: 0; left: 100%; width: 200px",
    "a collapsed box": "height: 0; overflow: hidden",
    "a collapsed box that scrolls": "max-height: 0; overflow: auto",
    "a transparent flyout": "opacity: 0",
    "an invisible flyout": "visibility: hidden",
    "text for screen readers": "position: absolute; width: 1px; height: 1px; overflow: hidden",
    "a box far to the left": "position: absolute; left: -9999px",
    "a clip path": "clip-path: inset(0 0 100% 0)",
  }).map(([name, style]) => [name, `<div style="${style}"><button id="target">Target</button></div>`]),
);
