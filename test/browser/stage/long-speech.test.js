import { expect } from "@open-wc/testing";
import { container, part } from "../support/page.js";
import { bubbleOf } from "../support/speech.js";
import { actor, sceneOf, stageWith } from "../support/stage.js";
import { frames, until } from "../support/waiting.js";

const TEN_WORDS = "Bob, I have something important to tell you about everything";

async function phoneWith(ada) {
  const phone = container();
  phone.style.cssText = "width: 375px; font: 18px sans-serif";
  return await stageWith(sceneOf([ada, actor("bob", 1600)]), "", phone);
}

/** Once they fit. */
async function wordsAt(stage, seconds) {
  await stage.seek(seconds);
  await bubbleOf(stage);
  const words = part(stage, "bubble-text");
  await until(() => words.scrollHeight <= words.clientHeight + 4);
  await frames(1);
  return words.textContent;
}

describe("speech on a phone", () => {
  it("shows all of a ten-word line at once", async () => {
    const stage = await phoneWith(actor("ada", -1600, { type: "speak", text: TEN_WORDS }));
    expect(await wordsAt(stage, 1)).to.equal(TEN_WORDS);
  });

  it("goes on in the next bubble, and back after a seek", async () => {
    const text = Array.from({ length: 50 }, (_, index) => `word${index}`).join(" ");
    const stage = await phoneWith(actor("ada", -1600, { type: "speak", text, seconds: 10 }));
    const pages = new Set();
    for (let seconds = 0.5; seconds < 10; seconds++) pages.add(await wordsAt(stage, seconds));
    expect(pages.size).to.be.above(2);
    expect([...pages].join(" ")).to.equal(text);
    expect(await wordsAt(stage, 0.5)).to.equal([...pages][0]);
  });

  it("gives words that stay smaller letters, and shows them all", async () => {
    const say = `${TEN_WORDS}. `.repeat(3).trim();
    const stage = await phoneWith({ ...actor("ada", -1600), say });
    expect(await wordsAt(stage, 0)).to.equal(say);
    expect(getComputedStyle(part(stage, "bubble")).fontSize).to.equal("13px");
  });
});
