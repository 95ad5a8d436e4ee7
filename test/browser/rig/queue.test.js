import { expect } from "@open-wc/testing";
import "../../../components/register.ts";
import { driveFrames, serve } from "../support/environment.js";
import { figureInColor } from "../support/figures.js";
import { container, mount, part } from "../support/page.js";
import { inkOf, pictureOf, untilDrawn, untilMoving } from "../support/pixels.js";
import { frames, nextEvent, recordEvents, until, untilNoFrames } from "../support/waiting.js";

const QUEUE_EVENTS = ["stk-queue-changed", "stk-action-started", "stk-action-finished", "stk-queue-finished"];
const speak = (text, seconds = 0.05) => ({ type: "speak", text, seconds });
const texts = (events) => events.map(({ action }) => action.text);

beforeEach(driveFrames);

describe("the queue of a lone <stk-rig>", () => {
  it("loads no simulation until it is used, and then takes over on the same picture", async () => {
    const simulation = () =>
      performance.getEntriesByType("resource").filter(({ name }) => name.includes("/sim"));
    const rig = await mount(`<stk-rig gesture="wave" say="Hi" look-at="pointer" facing="left"></stk-rig>`);
    await untilMoving(rig);
    rig.paused = true;
    await untilNoFrames();
    const picture = pictureOf(rig);
    expect(simulation()).to.deep.equal([]);
    await rig.enqueue({ type: "wait" });
    await frames(3);
    expect(simulation()).not.to.deep.equal([]);
    expect(pictureOf(rig)).to.equal(picture);
  });

  it("reports each step, under the rig's name", async () => {
    const rig = await mount(`<stk-rig name="ada"></stk-rig>`);
    const events = recordEvents(document.body, ...QUEUE_EVENTS);
    rig.enqueue(speak("One"));
    await nextEvent(rig, "stk-queue-finished");
    expect(events.map(({ type }) => type)).to.deep.equal(QUEUE_EVENTS);
    expect(events[2]).to.deep.include({
      actor: "ada",
      result: "done",
      reactive: false,
      action: speak("One"),
    });
    expect(events[2].tick - events[1].tick).to.equal(3);
  });

  it("takes calls made before the figure has loaded, in order", async () => {
    const { promise, resolve } = Promise.withResolvers();
    const rig = Object.assign(document.createElement("stk-rig"), { src: serve(() => promise).url });
    const started = recordEvents(rig, "stk-action-started");
    rig.enqueue(speak("Cleared"));
    rig.clearQueue();
    rig.enqueue(speak("One"));
    const last = rig.enqueue(speak("Two"));
    container().append(rig);
    resolve(figureInColor("red"));
    await last;
    await until(() => started.length >= 2);
    expect(texts(started)).to.deep.equal(["One", "Two"]);
  });

  it("takes the actions as they were at the call", async () => {
    const rig = await mount("<stk-rig></stk-rig>");
    const started = recordEvents(rig, "stk-action-started");
    const action = speak("One");
    rig.enqueue(action);
    action.text = "Two";
    rig.enqueue(action);
    await until(() => started.length === 2);
    expect(texts(started)).to.deep.equal(["One", "Two"]);
  });

  it("refuses a call with a bad action whole, names the place, and goes on", async () => {
    const rig = await mount("<stk-rig></stk-rig>");
    const events = recordEvents(rig, "stk-error", "stk-action-started");
    const refused = rig.enqueue(speak("Lost"), { type: "gesture", name: "wove" });
    rig.enqueue(speak("Kept"));
    await nextEvent(rig, "stk-queue-finished");
    expect(events[0]).to.include({ type: "stk-error", path: "actions[1].name" });
    expect(events[0].message).to.include("wave");
    expect(texts(events.slice(1))).to.deep.equal(["Kept"]);
    expect(await refused.catch((error) => error.name)).to.equal("StkError");
  });

  it("cancels on clearQueue(), and goes back to its own say", async () => {
    const rig = await mount(`<stk-rig say="Resting"></stk-rig>`);
    const finished = recordEvents(rig, "stk-action-finished");
    rig.enqueue(speak("Busy", 60), speak("Never"));
    await until(() => part(rig, "bubble")?.textContent === "Busy");
    rig.say = "Changed";
    await rig.clearQueue();
    await until(() => part(rig, "bubble")?.textContent === "Changed");
    expect(finished.map(({ result }) => result)).to.deep.equal(["cancelled"]);
    expect(part(rig, "pause")).to.equal(null);
  });

  it("counts `at` from the call", async () => {
    const rig = await mount("<stk-rig></stk-rig>");
    rig.enqueue({ type: "wait", seconds: 0.5 });
    await nextEvent(rig, "stk-queue-finished");
    const events = recordEvents(rig, "stk-queue-changed", "stk-action-started");
    rig.enqueue({ ...speak("Later"), at: 0.2 });
    await until(() => events.length === 2);
    expect(events[1].tick - events[0].tick).to.equal(12);
  });

  it("adds <stk-action> children as they come, and starts over when one changes", async () => {
    const tag = (text) => `<stk-action type="speak" seconds="0.05">${text}</stk-action>`;
    const page = container();
    const started = recordEvents(page, "stk-action-started");
    const rig = await mount(`<stk-rig>${tag("One")}</stk-rig>`, page);
    await until(() => started.length === 1);
    rig.innerHTML = tag("One") + tag("Two");
    await until(() => started.length === 2);
    rig.firstChild.textContent = "Other";
    await until(() => started.length === 4);
    expect(texts(started)).to.deep.equal(["One", "Two", "Other", "Two"]);
  });

  it("walks across a wide box, and on the spot in a narrow one", async () => {
    const wide = await mount(`<stk-rig style="width: 500px; height: 120px"></stk-rig><stk-rig></stk-rig>`);
    const narrow = wide.nextElementSibling;
    const finished = recordEvents(wide.parentElement, "stk-queue-finished");
    for (const rig of [wide, narrow]) rig.enqueue({ type: "walk_to", x: 1500, gait: "run" });
    await until(() => finished.length === 2);
    expect(inkOf(wide).left).to.be.above(350);
    await until(() => inkOf(narrow).left > 40 && inkOf(narrow).right < 170);
  });

  for (const action of [{ type: "jump", height: 900 }, { type: "ragdoll", vx: 2500, vy: -1500 }]) {
    it(`stays inside its box through a ${action.type}`, async () => {
      const rig = await mount("<stk-rig></stk-rig>");
      await untilDrawn(rig);
      const events = recordEvents(rig, "stk-action-finished", "stk-error");
      rig.enqueue(action);
      await until(() => {
        const { left, top, right } = inkOf(rig);
        expect(Math.min(left, top, 192 - right)).to.be.above(0);
        return events.length;
      });
      expect(events[0].result).to.equal("done");
    });
  }

  it("goes back to its pose when the queue is done", async () => {
    const rig = await mount("<stk-rig></stk-rig>");
    rig.pose = { left_hand: { x: -400, y: -700 } };
    const reaches = () => inkOf(rig)?.left < 45;
    await until(reaches);
    rig.enqueue({ type: "gesture", name: "nod", seconds: 1 });
    await until(() => !reaches());
    await until(reaches);
  });

  it("shows in place which tag it cannot read, until that is mended", async () => {
    const rig = await mount(
      `<stk-rig><stk-action type="wait" seconds="0"></stk-action><stk-action type="say">Hi</stk-action></stk-rig>`,
    );
    const { textContent } = await until(() => part(rig, "error"));
    expect(textContent).to.match(/^<stk-action> 2 of <stk-rig>, attribute type: .*did you mean "speak"/);
    rig.lastChild.setAttribute("type", "speak");
    await until(() => part(rig, "bubble")?.textContent === "Hi");
    expect(part(rig, "error")).to.equal(null);
  });

  it("warns of a self-closed action, and still performs it and the next", async () => {
    const page = container();
    const events = recordEvents(page, "stk-warning", "stk-action-started");
    await mount(
      `<stk-rig><stk-action type="wait" seconds="0"/><stk-action type="speak">Hi</stk-action></stk-rig>`,
      page,
    );
    await until(() => events.length >= 3);
    expect(events[0].message).to.include("end it with </stk-action>");
    expect(events.slice(1).map(({ action }) => action.type)).to.deep.equal(["wait", "speak"]);
  });
});
