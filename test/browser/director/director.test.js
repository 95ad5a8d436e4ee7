// The director in every engine. Real pointer and key input is in test/e2e/director.

import { expect } from "@open-wc/testing";
import { setStrings } from "../../../components/shared/strings.ts";
import { actor, sceneOf, stageWith, walk } from "../support/stage.js";
import { frames, nextEvent, recordEvents, until, untilNoFrames } from "../support/waiting.js";

const SCENE = sceneOf([actor("ada", 0, walk(900)), { id: "door", type: "area", x: 600, y: -500 }], [
  {
    id: "greet",
    trigger: { type: "entered_area", target: "door" },
    actions: [{ type: "speak", text: "Hi" }],
  },
]);

const panelsOf = (stage) => stage.shadowRoot.querySelector("stk-director-panels")?.shadowRoot;

async function editable(scene) {
  const stage = await stageWith(scene, "editable");
  stage.scrollIntoView();
  await until(() => panelsOf(stage)?.querySelector("[data-command=main-menu]"));
  await frames(2);
  return stage;
}

async function press(stage, ...keys) {
  for (const key of keys) {
    const options = { key, bubbles: true, composed: true, cancelable: true };
    stage.shadowRoot.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", options));
    await frames(1);
  }
}

async function click(stage, selector) {
  await until(() => panelsOf(stage).querySelector(selector), selector);
  panelsOf(stage).querySelector(selector).click();
  await frames(1);
}

/** The panels' words, as seen and as read out. */
function wordsOf(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const words = [...root.querySelectorAll("[aria-label]")].map((each) => each.getAttribute("aria-label"));
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement?.matches("kbd, style")) {
      words.push(walker.currentNode.data.trim());
    }
  }
  return words.filter((word) => /[a-z]/i.test(word));
}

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
