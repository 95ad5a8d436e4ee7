// Waits for a step of a <stk-tour> in a page that Playwright drives, and checks how it is laid out.

import assert from "node:assert/strict";

/** Runs in the page. It lists what is not as it should be. */
function faultsOf({ words, count, target, heading }) {
  const root = document.querySelector("stk-callout")?.shadowRoot;
  const part = (name) => root.querySelector(`[part~=${name}]`);
  if (!root || !part("bubble-text").textContent.includes(words)) return ["it is not shown"];
  if (getComputedStyle(part("bubble")).opacity !== "1" || part("bubble").getAnimations().length) {
    return ["the guide is on its way"];
  }
  const boxOf = (element) => element.getBoundingClientRect();
  const gap = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  const isInView = ({ left, top, right, bottom }) =>
    left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  const [bubble, guide] = [part("bubble"), root.querySelector(".stand")].map(boxOf);
  const checks = {
    [`the count is "${part("count").textContent}"`]: part("count").textContent === count,
    "the bubble is out of view": isInView(bubble),
    "the guide is out of view": isInView(guide),
    "the focus is not on the way forward": root.activeElement?.matches("[part~=next], [part=tour]"),
  };
  if (target) {
    const element = document.querySelector(target);
    const box = boxOf(element);
    const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    Object.assign(checks, {
      "the target is out of view, or covered": isInView(box) && element.contains(hit),
      "the bubble is over the target": gap(bubble, box) > -1,
      "the guide is far from the target": gap(guide, box) < 90,
      "there is not one mark": root.querySelectorAll("[data-stk-mark]").length === 1,
    });
  }
  if (heading) {
    const range = new Range();
    range.selectNode(document.querySelector(heading).firstChild);
    checks["the bubble is over the heading"] = gap(bubble, boxOf(range)) > 0;
  }
  return Object.keys(checks).filter((fault) => !checks[fault]);
}

/** `step` has some `words` of its text, its `count`, and selectors for its `target` and that one's `heading`. */
export async function untilTourStep(page, step) {
  for (const deadline = Date.now() + 30000;;) {
    // A step on another page is not shown until that has loaded.
    const faults = await page.evaluate(faultsOf, step).catch(({ message }) => [message]);
    if (!faults.length) return;
    assert.ok(Date.now() < deadline, `The step "${step.words}": ${faults.join("; ")}.`);
    await page.waitForTimeout(30);
  }
}
