// The director in every engine. Real pointer and key input is in test/e2e/director.

import { expect } from "@open-wc/testing";
import { setStrings } from "../../../components/shared/strings.ts";
import { wordsOf } from "../authoring.js";
import { playToEnd, sceneOf } from "../support/stage.js";
import { frames, nextEvent, recordEvents, until, untilNoFrames } from "../support/waiting.js";
import { click, editable, panelsOf, press, SCENE } from "./directing.js";

describe("<stk-stage editable>", () => {
  afterEach(() => setStrings({}));

  it("places a stickman, reports the change, and undoes it", async () => {
    const stage = await editable(sceneOf([]));
    const changes = recordEvents(stage, "stk-change");
    await press(stage, "s", "Enter");
    expect(stage.scene.objects).to.deep.equal([{ id: "ada", type: "actor", x: 0, y: 0 }]);
    await click(stage, "[data-command=undo]");
    expect(changes.map(({ scene }) => scene.objects.length)).to.deep.equal([1, 0]);
  });

  it("offers Replay, not Pause, after the end", async () => {
    const stage = await editable(SCENE);
    const label = () => panelsOf(stage).querySelector("[data-command=play]").textContent.trim();
    await playToEnd(stage);
    await until(() => label() === "Replay");
    stage.speed = 0;
    await click(stage, "[data-command=play]");
    expect([stage.time, stage.mode, label()]).to.deep.equal([0, "play", "Pause"]);
  });

  it("starts a fresh history for a scene from the page, and keeps it when the page echoes an edit", async () => {
    const stage = await editable(sceneOf([]));
    const canUndo = () => !panelsOf(stage).querySelector("[data-command=undo][aria-disabled]");
    stage.addEventListener("stk-change", ({ detail }) => stage.scene = detail.scene);
    await press(stage, "s", "Enter");
    await stage.ready;
    await frames(1);
    expect(canUndo()).to.equal(true);
    const loaded = nextEvent(stage, "stk-load");
    stage.scene = SCENE;
    await loaded;
    await until(() => !canUndo());
  });

  it("asks for no frames while nothing moves, and stops listening when it is no longer editable", async () => {
    const stage = await editable(SCENE);
    await click(stage, "[data-command=objects]");
    await click(stage, "[data-id=ada]");
    await untilNoFrames();
    stage.editable = false;
    await until(() => !panelsOf(stage));
    await press(stage, "Delete");
    expect(stage.scene.objects).to.have.length(2);
  });

  it("sums up a rule by the action that it waits for, and names an actor once", async () => {
    const trigger = { type: "action_finished", source: "ada", params: { action: "recover" } };
    const actions = [{ type: "speak", text: "Ouch" }, { type: "wait", seconds: 2 }];
    const stage = await editable({ ...SCENE, rules: [{ id: "up", trigger, actions }] });
    await press(stage, "r");
    expect(panelsOf(stage).querySelector(".rule").textContent.trim())
      .to.equal("When ada finishes “Get up” → ada says “Ouch”, waits 2 s");
  });

  it("lets the page replace every word", async () => {
    const stage = await editable(SCENE);
    const english = new Set();
    const visit = async () => {
      await click(stage, "[data-command=objects]");
      await click(stage, "[data-id=ada]");
      await click(stage, ".queue .row[aria-expanded=false]");
      const seen = wordsOf(panelsOf(stage));
      await click(stage, "[data-command=rules]");
      await click(stage, ".rule");
      return [...seen, ...wordsOf(panelsOf(stage))];
    };
    for (const word of await visit()) english.add(word);
    setStrings(Object.fromEntries([...english, "{percent}%"].map((word) => [word, "§"])));
    const left = (await visit()).filter((word) => !/ada|door/.test(word));
    expect(english.size).to.be.above(80);
    expect(left).to.deep.equal([]);
  });
});
