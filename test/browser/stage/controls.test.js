import { expect } from "@open-wc/testing";
import { setStrings } from "../../../components/stk-stage.ts";
import { expectAccessible } from "../support/axe.js";
import { serve } from "../support/environment.js";
import { afterTest, container, mount, part } from "../support/page.js";
import { DOOR_URL, LONG_WALK } from "../support/stage.js";
import { nextEvent, until } from "../support/waiting.js";

const badgeText = (badge) => part(badge, "badge")?.textContent;
const button = (controls, label) => controls.shadowRoot.querySelector(`[aria-label="${label}"]:enabled`);
const slider = (timeline) => timeline.shadowRoot.querySelector('input:not([max="0"])');

describe("the controls, the timeline and the badge", () => {
  it("find the stage around them", async () => {
    const stage = await mount(`<stk-stage src="${DOOR_URL}">
      <p><stk-timestamp-badge></stk-timestamp-badge></p><stk-controls></stk-controls></stk-stage>`);
    const badge = stage.querySelector("stk-timestamp-badge");
    await stage.seek(4.25);
    await until(() => badgeText(badge) === "⏱️ 00:04.25");
    const [box, frame] = [badge, stage].map((element) => element.getBoundingClientRect());
    expect([frame.right - box.right, box.top - frame.top].map(Math.round)).to.deep.equal([8, 8]);

    const controls = stage.lastChild;
    (await until(() => button(controls, "Play"))).click();
    await until(() => badgeText(badge) > "⏱️ 00:04.25");
    button(controls, "Pause").click();
    expect(stage.mode).to.equal("direct");
    button(controls, "Reset").click();
    await until(() => badgeText(badge) === "⏱️ 00:00.00");
  });

  it("find a stage by id, also one that arrives later or is replaced", async () => {
    const page = container();
    page.innerHTML = `<stk-controls for="later"></stk-controls>`;
    const controls = page.firstChild;
    expect(controls.offsetHeight).to.equal(44);
    await until(() => controls.shadowRoot.querySelector("button:disabled"));
    for (const scene of [LONG_WALK, LONG_WALK]) {
      const stage = Object.assign(document.createElement("stk-stage"), { id: "later", scene });
      page.append(stage);
      await until(() => slider(part(controls, "timeline")));
      button(controls, "Play").click();
      await until(() => stage.time > 0);
      stage.remove();
      await until(() => !button(controls, "Reset"));
    }
  });

  it("mark speech and rules, and show the time", async () => {
    const stage = await mount(`<stk-stage src="${DOOR_URL}" controls></stk-stage>`);
    const controls = part(stage, "controls");
    const timeline = await until(() => part(controls, "timeline"));
    const input = await until(() => stage.duration > 0 && slider(timeline));
    const marks = (kind) => timeline.shadowRoot.querySelectorAll(`[part~="${kind}"]`).length;
    expect([marks("speech"), marks("rule")]).to.deep.equal([2, 2]);
    input.value = 180;
    input.dispatchEvent(new Event("input"));
    const total = `0:${Math.floor(stage.duration)}`;
    await until(() => part(controls, "time").textContent === `0:03 / ${total}`);
    expect([stage.time, input.ariaValueText]).to.deep.equal([3, `0:03 of ${total}`]);
    await expectAccessible(stage);

    await stage.seek(stage.duration);
    await until(() => button(controls, "Replay"));
  });

  it("set the speed, and show one set by the page", async () => {
    const stage = await mount(`<stk-stage src="${DOOR_URL}" controls speed="3"></stk-stage>`);
    const select = await until(() => button(part(stage, "controls"), "Speed"));
    expect(select.value).to.equal("3");
    select.value = "0.5";
    select.dispatchEvent(new Event("change"));
    expect(stage.speed).to.equal(0.5);
    stage.speed = 2;
    await until(() => select.value === "2");
  });

  it("take the badge's font from a theme, under the page's own styles", async () => {
    const page = container();
    const stage = await mount(
      `<stk-stage id="themed" theme="/stickmen/sandbox_theme.json">
      <stk-timestamp-badge></stk-timestamp-badge></stk-stage><stk-timestamp-badge for="themed"></stk-timestamp-badge>`,
      page,
    );
    const [inside, outside] = page.querySelectorAll("stk-timestamp-badge");
    const font = (badge) => `${getComputedStyle(badge).fontSize} ${getComputedStyle(badge).fontFamily}`;
    await until(() => font(inside) === "18px monospace" && font(outside) === "18px monospace");
    await expectAccessible(page);
    stage.style.setProperty("--stk-timestamp-badge-font-size", "30px");
    expect(font(inside)).to.equal("30px monospace");

    stage.theme = serve(() => [], "json").url;
    expect((await nextEvent(stage, "stk-warning")).message).to.include("must be a JSON object");
    stage.theme = undefined;
    await until(() => font(outside).startsWith("13px"));
  });

  it("speak another language", async () => {
    const stage = await mount(`<stk-stage src="${DOOR_URL}" controls></stk-stage>`);
    afterTest(() => setStrings({}));
    setStrings({ Play: "Abspielen" });
    await until(() => button(part(stage, "controls"), "Abspielen"));
  });
});
