// Speech that is hard to lay out, and how to check its bubble.

import { expect } from "@open-wc/testing";
import { part } from "./page.js";
import { frames, until } from "./waiting.js";

export const AWKWARD_SPEECH = {
  "markup": `<img src=x onerror="alert(1)"> & <b>bold</b>`,
  "a long word": "Donaudampfschifffahrt".repeat(6),
  "CJK": "吾輩は猫である。名前はまだ無い。".repeat(4),
  "right-to-left text": "مرحبا بالعالم، هذه جملة طويلة تلتف داخل الفقاعة",
  "emoji": "👨‍👩‍👧‍👦🎉".repeat(20),
  "2,000 characters": "All work and no play. ".repeat(91).slice(0, 2000).trim(),
};

/** Once it has popped in. */
export async function bubbleOf(element) {
  const bubble = await until(() => part(element, "bubble"));
  await frames(2);
  await until(() => !bubble.getAnimations().length);
  return bubble;
}

/** Checks that the bubble holds just this text, wrapped, and lies within `room`. Gives its box. */
export async function expectBubbleWithin(element, text, room) {
  const box = (await bubbleOf(element)).getBoundingClientRect();
  const { left, top, right, bottom } = room.getBoundingClientRect();
  const words = part(element, "bubble-text");
  expect([words.textContent, words.children.length]).to.deep.equal([text, 0]);
  expect(words.scrollWidth).to.be.at.most(words.clientWidth + 1);
  expect(Math.min(box.left - left, right - box.right, box.top - top, bottom - box.bottom)).to.be.at.least(0);
  expect(getComputedStyle(words).direction).to.equal(/^\p{Script=Arabic}/u.test(text) ? "rtl" : "ltr");
  return box;
}
