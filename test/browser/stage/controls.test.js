import { expect } from "@open-wc/testing";
import { setStrings } from "../../../components/stk-stage.ts";
import { expectAccessible } from "../support/axe.js";
import { layoutReadsInFrames, preferReducedMotion, serve } from "../support/environment.js";
import { afterTest, container, mount, part } from "../support/page.js";
import { AWKWARD_SPEECH } from "../support/speech.js";
import { actor, DOOR_URL, LONG_WALK, playToEnd, sceneOf, stageWith } from "../support/stage.js";
import {
  frames,
  framesRequested,
  nextEvent,
  recordEvents,
  until,
  untilNoFrames,
} from "../support/waiting.js";

const badgeText = (badge) => part(badge, "badge")?.textContent;
const button = (controls, label) => controls.shadowRoot.querySelector(`[aria-label="${label}"]:enabled`);
const slider = (timeline) => timeline.shadowRoot?.querySelector('input:not([max="0"])');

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
    for (const unusable of ["2x", "-1"]) {
      stage.speed = 4;
      await until(() => select.value === "4");
      stage.setAttribute("speed", unusable);
      await until(() => select.value === "1");
    }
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
    expect((await nextEvent(stage, "stk-warning")).message).to.include("expected an object");
    stage.theme = undefined;
    await until(() => font(outside).startsWith("13px"));
  });

  it("read a theme as people save it", async () => {
    const stage = await mount(`<stk-stage><stk-timestamp-badge></stk-timestamp-badge></stk-stage>`);
    const warnings = recordEvents(stage, "stk-warning");
    const inUtf16 = (text) => new Response(Uint16Array.from(`\ufeff${text}`, (unit) => unit.charCodeAt()));
    const themes = {
      20: inUtf16(`{"timestamp_badge": {"font_size": 20}}`),
      21: `// Mine\n{"timestamp_badge": {"font_size": 21,},}`,
      22: { timestampBadge: { "Font Size": "22", font: null } },
    };
    for (const [size, theme] of Object.entries(themes)) {
      stage.theme = serve(() => theme, "json").url;
      await until(() => warnings.length || getComputedStyle(stage.firstChild).fontSize === `${size}px`);
      expect(warnings).to.deep.equal([]);
    }
    stage.theme = serve(() => `{\n  "accent" "red"}`, "json").url;
    expect(await nextEvent(stage, "stk-warning")).to.include({ line: 2, column: 12 });
    stage.theme = serve(() => ({ accent: "crimsn", timestamp_badge: { font_size: 23 } }), "json").url;
    expect((await nextEvent(stage, "stk-warning")).message).to.include(`--stk-accent cannot be "crimsn"`);
    expect(getComputedStyle(stage.firstChild).fontSize).to.equal("23px");
  });
});

describe("<stk-timeline>", () => {
  async function doorTimeline() {
    const stage = await mount(`<stk-stage src="${DOOR_URL}"><stk-timeline></stk-timeline></stk-stage>`);
    const timeline = stage.firstChild;
    const input = await until(() => stage.duration > 0 && slider(timeline));
    /** Gives the tick that the key leads to, or null if the key is left to the page. */
    const press = (key, modifiers) =>
      input.dispatchEvent(new KeyboardEvent("keydown", { key, cancelable: true, ...modifiers }))
        ? null
        : Math.round(stage.time * 60);
    const speeches = recordEvents(stage, "stk-action-started");
    await playToEnd(stage);
    stage.reset();
    const ticks = speeches.filter(({ action }) => action.type === "speak").map(({ tick }) => tick);
    return { stage, timeline, press, ticks, end: Math.round(stage.duration * 60) };
  }

  it("puts its marks where speech starts and rules fire", async () => {
    const { timeline, ticks, end } = await doorTimeline();
    for (const kind of ["speech", "rule"]) {
      const places = [...timeline.shadowRoot.querySelectorAll(`[part~="${kind}"]`)]
        .map((mark) => parseFloat(mark.getAttribute("x1")) / 100 * end);
      expect(places).to.have.length(2);
      places.forEach((place, index) => expect(place, kind).to.be.closeTo(ticks[index], 1.01));
    }
  });

  it("moves by seconds, frames and marks, stops at its ends, and leaves other keys to the page", async () => {
    const { stage, press, ticks, end } = await doorTimeline();
    const shift = { shiftKey: true };
    expect([press("ArrowLeft"), press("ArrowRight"), press("ArrowUp"), press("ArrowDown", shift)])
      .to.deep.equal([0, 60, 120, 119]);
    expect([press("End"), press("ArrowRight"), press("PageUp")]).to.deep.equal([end, end, end]);
    expect(press("PageDown")).to.be.closeTo(ticks[1], 1);
    expect([press("Home"), press("PageDown")]).to.deep.equal([0, 0]);
    expect(press("PageUp")).to.be.closeTo(ticks[0], 1);
    expect([press("Tab"), press("ArrowLeft", { altKey: true }), press("a")]).to.deep.equal([
      null,
      null,
      null,
    ]);
    expect([press(" ") && stage.mode, press(" ") && stage.mode]).to.deep.equal(["play", "direct"]);
  });

  it("shows speech in its tip as text", async () => {
    const text = AWKWARD_SPEECH.markup;
    const stage = await stageWith(sceneOf([actor("ada", 0, { type: "speak", text })]));
    const timeline = stage.appendChild(document.createElement("stk-timeline"));
    const input = await until(() => part(timeline, "speech") && slider(timeline));
    const { left, top } = input.getBoundingClientRect();
    input.dispatchEvent(new PointerEvent("pointermove", { clientX: left + 10, clientY: top + 10 }));
    await until(() => part(timeline, "tip"));
    expect(part(timeline, "tip").textContent).to.include("<img src=x");
    expect(part(timeline, "tip").children).to.have.length(0);
  });
});

/** What a part tells of the time. */
const SHOWN_TIME = {
  "stk-controls": (controls) => part(controls, "time")?.textContent,
  "stk-timeline": (timeline) => slider(timeline)?.ariaValueText,
  "stk-timestamp-badge": badgeText,
};

/** Every name, tooltip and spoken value within a part. */
const labelsIn = ({ shadowRoot }) =>
  [...shadowRoot?.querySelectorAll("*") ?? []].flatMap((element) => [
    ...["aria-label", "aria-valuetext", "title"].flatMap((name) => element.getAttribute(name) ?? []),
    ...labelsIn(element),
  ]);

for (const [tag, shownTime] of Object.entries(SHOWN_TIME)) {
  describe(`<${tag}> as a guest`, () => {
    const untilShowing = (element, second) => until(() => shownTime(element)?.includes(`0:0${second}`));

    function addPart(stageId = "") {
      const page = container();
      page.innerHTML = `<${tag} for="${stageId}"></${tag}>`;
      return page.firstChild;
    }

    async function stageAt(second, id) {
      const stage = await stageWith(LONG_WALK, `id="${id}" style="width: 200px"`);
      await stage.seek(second);
      return stage;
    }

    it("has a size and a name as a bare tag, and keeps that size when its stage arrives", async () => {
      const element = addPart("late");
      const size = () => [element.offsetWidth, element.offsetHeight];
      const before = size();
      expect(Math.min(...before)).to.be.at.least(24);
      await until(() => labelsIn(element).length);
      await expectAccessible(element);
      await stageAt(3, "late");
      await untilShowing(element, 3);
      expect(size()).to.deep.equal(before);
      await expectAccessible(element);
    });

    it("is up to date after starting under display: none, and asks for no frames of its own", async () => {
      const element = addPart("first");
      element.parentNode.hidden = true;
      const stage = await stageAt(3, "first");
      element.parentNode.hidden = false;
      await untilShowing(element, 3);
      await untilNoFrames();
      stage.play();
      await nextEvent(stage, "stk-time-update");
      expect(await framesRequested(10)).to.be.within(9, 11);
      expect(await layoutReadsInFrames(() => frames(5))).to.equal(0);
    });

    it("follows the last `for`, and the stage that it is moved into", async () => {
      const [first, second] = [await stageAt(3, "first"), await stageAt(5, "second")];
      const element = addPart("first");
      element.for = "second";
      await untilShowing(element, 5);
      container().append(element);
      await second.seek(7);
      await untilShowing(element, 7);
      element.removeAttribute("for");
      first.append(element);
      await untilShowing(element, 3);
      expect([first.mode, first.time]).to.deep.equal(["direct", 3]);
    });

    it("has no word that another language cannot replace", async () => {
      await stageAt(3, "first");
      const element = addPart("first");
      await untilShowing(element, 3);
      const documented = await (await fetch("/docs/accessibility.md")).text();
      const keys = documented.split("\n").find((line) => line.startsWith(`| \`<${tag}>`)).split("|")[2];
      afterTest(() => setStrings({}));
      const marked = [...keys.matchAll(/`(.*?)`/g)].map(([, key]) => [key, `«${key}»`]);
      setStrings(Object.fromEntries(marked));
      await frames(2);
      expect(labelsIn(element).filter((label) => label[0] !== "«")).to.deep.equal([]);
    });
  });
}

describe("controls outside a stage, under reduced motion", () => {
  it("offer Play for a stage that has not started by itself", async () => {
    preferReducedMotion();
    const stage = await mount(
      `<stk-stage id="calm" src="${DOOR_URL}" autoplay></stk-stage><stk-controls for="calm"></stk-controls>`,
    );
    const play = await until(() => stage.duration > 0 && button(stage.nextSibling, "Play"));
    await untilNoFrames();
    expect([stage.mode, part(stage, "play-button")]).to.deep.equal(["edit", null]);
    play.click();
    await until(() => stage.time > 0);
  });
});
