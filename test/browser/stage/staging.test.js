import { expect } from "@open-wc/testing";
import "../support/stage.js";
import { expectAccessible } from "../support/axe.js";
import { mount, part } from "../support/page.js";
import { bubbleOf } from "../support/speech.js";
import { until } from "../support/waiting.js";

const STORY = `<stk-stage style="width: 360px">
  <stk-rig name="ada" x="-700" label="Ada"></stk-rig>
  <stk-rig name="bob" x="700" visible="false"></stk-rig>
  <stk-text name="note" y="-1200">A note</stk-text>
  <stk-arrow from="note" to="0 -400"></stk-arrow>
  <stk-script>
    <stk-action type="caption" seconds="1">Ada has &lt;b&gt;news&lt;/b&gt; for Bob, who is nowhere to be seen just now</stk-action>
    <stk-action actor="ada" type="speak" seconds="1">Bob?</stk-action>
    <stk-action type="caption"></stk-action>
    <stk-action type="show" target="bob"></stk-action>
  </stk-script>
</stk-stage>`;

describe("a staged scene", () => {
  it("shows its caption as real text in a band that bubbles keep out of, and clears it", async () => {
    const stage = await mount(STORY);
    await stage.seek(1.5);
    const bubble = await bubbleOf(stage);
    const caption = part(stage, "caption");
    expect([caption.textContent, caption.ariaLive]).to.deep.equal([
      "Ada has <b>news</b> for Bob, who is nowhere to be seen just now",
      "polite",
    ]);
    expect(caption.getBoundingClientRect().bottom).to.be.at.most(bubble.getBoundingClientRect().top);
    for (const text of [caption, bubble]) {
      expect(parseFloat(getComputedStyle(text).fontSize)).to.be.at.least(13);
    }
    expect(stage.snapshot().objects.bob.visible).to.equal(false);
    await expectAccessible(stage);

    await stage.seek(2.2);
    await until(() => !caption.textContent);
    expect([caption.offsetHeight, stage.snapshot().objects.bob.visible]).to.deep.equal([0, true]);
  });

  it("takes a rig's label and visible as properties", async () => {
    const stage = await mount(`<stk-stage><stk-rig name="ada"></stk-rig></stk-stage>`);
    Object.assign(stage.firstElementChild, { label: "Ada", visible: false });
    await until(() => stage.scene.objects[0].label);
    expect(stage.scene.objects[0]).to.include({ label: "Ada", visible: false });
  });
});
