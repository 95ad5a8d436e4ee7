import { expect } from "@open-wc/testing";
import { followCaret } from "../../../components/page/caret.ts";
import "../../../components/stk.ts";
import { preferReducedMotion } from "../support/environment.js";
import { afterTest, container, mount, part } from "../support/page.js";
import { pictureOf } from "../support/pixels.js";
import { nextEvent, recordEvents, until, untilNoFrames } from "../support/waiting.js";

const wait = (seconds) => ({ type: "wait", seconds });

describe("character", () => {
  it("fetches only the one in use, follows changes, and gives way to src", async () => {
    const rig = await mount(`<stk-rig character="cat"></stk-rig>`);
    await rig.ready;
    const fetched = performance.getEntriesByType("resource").flatMap(({ name }) =>
      /characters\/(?!index)\w+/.exec(name) ?? []
    );
    expect(fetched).to.deep.equal(["characters/cat"]);
    const cat = rig.figure;
    rig.character = "kid";
    await rig.ready;
    expect(rig.figure).not.to.deep.equal(cat);
    rig.src = "/stickmen/cat.stk";
    await rig.ready;
    expect(rig.figure).to.deep.equal(cat);
  });

  it("suggests a name", async () => {
    const page = container();
    page.innerHTML = `<stk-rig character="robbot"></stk-rig>`;
    expect((await nextEvent(page, "stk-warning")).message).to.include(`did you mean "robot"?`);
  });

  it("is worn by an actor, and travels inside an exported page", async () => {
    const stage = await mount(`<stk-stage><stk-rig name="a"></stk-rig></stk-stage>`);
    const rig = stage.firstChild;
    await stage.ready;
    const { y } = rig.snapshot().joints.head;
    rig.character = "kid";
    await stage.ready;
    expect(rig.snapshot().joints.head.y).to.be.above(y + 50);
    const page = new DOMParser().parseFromString(await (await stage.export("html")).text(), "text/html");
    const { figures, objects } = JSON.parse(page.querySelector("stk-stage script").textContent);
    await rig.ready;
    expect(figures[objects[0].figure].proportions).to.deep.equal(rig.figure.proportions);
  });
});

describe("a lone rig that looks at something behind it", () => {
  it("turns round after it has performed, and with something in hand", async () => {
    const rig = await mount(`<stk-rig holding="key"></stk-rig>`);
    await rig.perform(wait(0.02));
    for (const [x, side] of [[-2000, "left"], [2000, "right"]]) {
      rig.lookAt = { x, y: 0 };
      await until(() => rig.snapshot().facing === side);
    }
  });

  it("keeps the `facing` that it was given", async () => {
    const rig = await mount(`<stk-rig facing="right"></stk-rig>`);
    await rig.perform(wait(0.02));
    rig.lookAt = { x: -2000, y: 0 };
    await rig.perform(wait(0.2));
    await rig.perform(wait(0.02));
    expect(rig.snapshot().facing).to.equal("right");
  });
});

for (
  const [where, markup] of Object.entries({
    "a lone rig": `<stk-rig mood="happy" say="Hi"></stk-rig>`,
    "a rig in a stage":
      `<stk-stage style="width: 200px"><stk-rig mood="happy" say="Hi"></stk-rig></stk-stage>`,
  })
) {
  describe(`${where} as a mascot`, () => {
    async function mascot() {
      const element = await mount(markup);
      const rig = element.querySelector("stk-rig") ?? element;
      await rig.ready;
      return rig;
    }

    it("performs in place of what was queued, and resolves with the last result", async () => {
      const rig = await mascot();
      const finished = recordEvents(document.body, "stk-action-finished");
      const neverStarted = rig.perform(wait(600));
      const long = rig.perform(wait(601), wait(602));
      expect(await neverStarted).to.equal("cancelled");
      await nextEvent(document.body, "stk-action-started", ({ action }) => action.seconds === 601);
      expect(await rig.perform({ type: "nonsense" }).catch(() => "refused")).to.equal("refused");
      expect(finished.filter(({ action }) => action.seconds === 601)).to.deep.equal([]);
      const last = rig.perform({ type: "speak", text: "One", seconds: 0.2, overlap: true }, wait(0.05));
      expect([await long, await last]).to.deep.equal(["cancelled", "done"]);
      expect(finished.at(-1).action.text).to.equal("One");
      expect(await rig.perform()).to.equal("done");
      const cleared = rig.perform(wait(603));
      rig.clearQueue();
      expect(await cleared).to.equal("cancelled");
    });

    it("gives the same snapshot before and after its first action", async () => {
      const rig = await mascot();
      const expected = {
        type: "actor",
        x: 0,
        y: 0,
        state: "idle",
        visible: true,
        facing: "right",
        speech: "Hi",
        mood: "happy",
        holding: null,
      };
      for (const action of [null, wait(0.02)]) {
        if (action) await rig.perform(action);
        const { joints, ...rest } = rig.snapshot();
        expect(rest).to.deep.equal(expected);
        expect(joints.head.y).to.be.below(-600);
      }
    });

    it("looks at a point, and at the caret", async () => {
      const rig = await mascot();
      await rig.enqueue(wait(600));
      rig.closest("stk-stage")?.play();
      const field = container().appendChild(document.createElement("input"));
      field.style.cssText = "position: fixed; left: 260px; bottom: 0";
      const nod = () => rig.snapshot().joints.head.x - rig.snapshot().joints.neck.x;
      rig.lookAt = { x: 300, y: -2000 };
      await until(() => nod() < -20);
      rig.lookAt = "caret";
      field.focus({ preventScroll: true });
      await until(() => nod() > 20);
    });
  });
}

describe("the caret", () => {
  it("is found in a line, on a wrapped line, in a password and in a shadow root, and is lost with the focus", async () => {
    const root = container().attachShadow({ mode: "open" });
    root.innerHTML =
      `<style>* { font: 20px/30px monospace; padding: 0; border: 0; width: 10.5ch; display: block }</style>
      <input value="abcdef"><textarea rows="3">aaaa bbbbbbb</textarea><input type="password" value="abc"><input type="email" value="ab">`;
    const following = new AbortController();
    afterTest(() => following.abort());
    let caret;
    followCaret((point) => caret = point, following.signal);
    const places = [];
    for (const [index, field] of [...root.querySelectorAll("input, textarea")].entries()) {
      caret = undefined;
      field.focus();
      if (index < 3) field.selectionStart = field.selectionEnd = [2, 12, 3][index];
      const { x, y } = await until(() => caret);
      const { left, top, width } = field.getBoundingClientRect();
      places.push([Math.round((x - left) / width * 10.5), Math.floor((y - top) / 30)]);
    }
    expect(places).to.deep.equal([[2, 0], [7, 1], [3, 0], [2, 0]]);
    root.activeElement.blur();
    await until(() => caret === null);
  });
});

describe("progress", () => {
  const BAR = `<stk-stage progress="0.5" speed="6" style="width: 240px"><stk-rig name="a">
    <stk-action type="walk_to" x="4000"></stk-action></stk-rig></stk-stage>`;
  const untilAt = (stage, fraction) => until(() => Math.abs(stage.time - stage.duration * fraction) < 0.01);

  it("plays to the value, rests there, goes back, and shows no play button", async () => {
    const stage = await mount(BAR);
    const started = recordEvents(stage, "stk-action-started");
    await untilAt(stage, 0.5);
    await untilNoFrames();
    expect([stage.mode, started.length, !!part(stage, "play-button")]).to.deep.equal(["direct", 1, false]);
    stage.firstChild.name = "b";
    await stage.ready;
    await untilAt(stage, 0.5);
    await untilNoFrames();
    const { hash } = stage.snapshot();
    const standing = pictureOf(stage);
    stage.progress = null;
    await until(() => pictureOf(stage) !== standing, "the walker to be back in mid-stride");
    expect(stage.snapshot().hash).to.equal(hash);
    for (const [value, fraction] of [[7, 1], [0.25, 0.25], [0, 0]]) {
      stage.progress = value;
      await untilAt(stage, fraction);
    }
  });

  it("jumps under reduced motion", async () => {
    preferReducedMotion();
    const stage = await mount(BAR);
    const times = recordEvents(stage, "stk-time-update");
    await untilAt(stage, 0.5);
    await untilNoFrames();
    expect(times).to.have.length(1);
  });
});
