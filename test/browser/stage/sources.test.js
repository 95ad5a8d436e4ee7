import { expect } from "@open-wc/testing";
import { writeMarkup } from "../../../src/core/write-markup.ts";
import { serve } from "../support/environment.js";
import { figureInColor } from "../support/figures.js";
import { container, mount, part } from "../support/page.js";
import { isRed, untilDrawn } from "../support/pixels.js";
import {
  actor,
  bubbleTexts,
  DOOR_URL,
  LONG_WALK,
  playToEnd,
  sceneOf,
  stageWith,
  walk,
} from "../support/stage.js";
import { nextEvent, recordEvents, until } from "../support/waiting.js";

const EXAMPLE = `
  <stk-stage autoplay controls>
    <stk-rig name="ada" x="-1400"><stk-action type="walk_to" x="900"></stk-action></stk-rig>
    <stk-rig name="bob" x="1500" facing="left" src="/stickmen/robot.stk"></stk-rig>
    <stk-area name="door" x="0" y="-500" width="400" height="1000"></stk-area>
    <stk-rule when="entered_area" source="ada" target="door">
      <stk-action actor="bob" type="speak">You made it!</stk-action>
    </stk-rule>
  </stk-stage>`;
const WALKER =
  `<stk-stage><stk-rig name="ada"><stk-action type="walk_to" x="5000"></stk-action></stk-rig></stk-stage>`;
const ids = (stage) => stage.scene.objects.map(({ id }) => id);
const sceneFile = (id) => serve(() => sceneOf([actor(id, 0, walk(5000))]), "json").url;

describe("<stk-stage> sources", () => {
  it("plays the markup example by itself", async () => {
    const stage = await mount(EXAMPLE);
    await until(() => bubbleTexts(stage).join() === "You made it!");
    await until(() => stage.snapshot().objects.ada.x === 900);
    expect([...stage.children].map((child) => child.getClientRects().length)).to.deep.equal([0, 0, 0, 0]);
  });

  it("shows nothing of tags that Markdown has wrapped", async () => {
    const stage = await mount(EXAMPLE.replace("controls>", "><p>").replace("<stk-rule", "<br><stk-rule"));
    await until(() => part(stage, "canvas").offsetHeight === stage.offsetHeight);
    expect([ids(stage), stage.innerText.trim()]).to.deep.equal([["ada", "bob", "door"], ""]);
  });

  it("prefers the property to src, and src to children", async () => {
    const stage = await mount(WALKER);
    const after = async (change) => (Object.assign(stage, change), await stage.ready, ids(stage));
    expect(await after({ src: sceneFile("file") })).to.deep.equal(["file"]);
    expect(await after({ scene: sceneOf([actor("data", 0)]) })).to.deep.equal(["data"]);
    expect(await after({ scene: null })).to.deep.equal(["file"]);
    expect(await after({ src: undefined })).to.deep.equal(["ada"]);
  });

  it("puts its own attributes on top of any source", async () => {
    const stage = await mount(
      `<stk-stage src="${DOOR_URL}" alt="Hi" view="0 -9 20 10" duration="3" ground="false">`,
    );
    expect(stage.scene).to.deep.include({
      title: "Hi",
      view: { x: 0, y: -9, width: 20, height: 10 },
      duration: 3,
      ground: false,
    });
    expect(stage.duration).to.equal(3);
    stage.setAttribute("view", "1 2 wide 4");
    expect(await stage.ready.catch((error) => error.message)).to.match(
      /^<stk-stage>, attribute view.*"wide"/,
    );
  });

  it("neither changes nor shares the caller's scene", async () => {
    const scene = sceneOf([actor("ada", 0, walk(300))]);
    const stage = await stageWith(scene);
    await stage.enqueue("ada", walk(0));
    stage.scene.objects.pop();
    expect(scene).to.deep.equal(sceneOf([actor("ada", 0, walk(300))]));
    expect(Object.isFrozen(scene.objects[0])).to.equal(false);
    expect(stage.scene.objects[0].actions).to.have.length(2);
  });

  it("takes properties from a framework, set before or after the tags are defined", async () => {
    const page = container();
    // Elements of a template's document are not upgraded until they join the page.
    const template = Object.assign(document.createElement("template"), {
      innerHTML:
        `<stk-stage><stk-rig><stk-action></stk-action></stk-rig><stk-terrain></stk-terrain><stk-rule></stk-rule>`,
    });
    const [stage, rig, action, terrain, rule] = template.content.querySelectorAll("*");
    Object.assign(stage, { duration: 4, loop: "false", autoplay: false });
    Object.assign(rig, { name: "ada", x: 70, figure: figureInColor("red") });
    Object.assign(action, { type: "signal", name: "go", detail: { n: 1 } });
    Object.assign(terrain, { points: [{ x: 0, y: 0 }, { x: 9, y: 0 }, { x: 0, y: 9 }], oneWay: true });
    Object.assign(rule, { when: "timer", seconds: 1 });
    page.append(template.content);
    await stage.ready;
    await untilDrawn(stage, isRed);
    const { objects, rules, duration } = stage.scene;
    expect(objects[0]).to.deep.include({
      id: "ada",
      x: 70,
      actions: [{ type: "signal", name: "go", detail: { n: 1 } }],
    });
    expect([objects[1].points.length, objects[1].one_way, duration, stage.loop]).to.deep.equal([
      3,
      true,
      4,
      false,
    ]);
    expect(rules[0].trigger).to.deep.equal({ type: "timer", params: { seconds: 1 } });

    rig.x = 5;
    terrain.oneWay = null;
    await stage.ready;
    expect([stage.scene.objects[0].x, stage.scene.objects[1].one_way]).to.deep.equal([5, undefined]);
  });

  it("lets a nameless child rig queue its own actions", async () => {
    const page = container();
    page.innerHTML = `<stk-stage><stk-rig></stk-rig><p><stk-rig x="900"></stk-rig></p></stk-stage>`;
    await page.querySelector("p > stk-rig").enqueue(walk(500));
    await playToEnd(page.firstChild);
    expect(Object.values(page.firstChild.snapshot().objects).map(({ x }) => x)).to.deep.equal([0, 500]);
  });

  it("changes nothing for an equal scene, even one that lacks queued actions", async () => {
    const stage = await stageWith(LONG_WALK);
    await stage.seek(1);
    await stage.enqueue("ada", walk(9));
    const before = [stage.snapshot(), stage.scene];
    const events = recordEvents(stage, "stk-load", "stk-mode-change", "stk-time-update", "stk-change");
    stage.scene = structuredClone(LONG_WALK);
    await stage.ready;
    expect([stage.snapshot(), stage.scene]).to.deep.equal(before);
    expect(events).to.deep.equal([]);
  });

  it("applies a colour and say in place", async () => {
    const stage = await mount(WALKER);
    await stage.seek(2);
    await stage.enqueue("ada", walk(9));
    const { joints } = stage.snapshot().objects.ada;
    stage.firstChild.setAttribute("color", "red");
    stage.firstChild.setAttribute("say", "Hello");
    await untilDrawn(stage, isRed);
    await until(() => bubbleTexts(stage).join() === "Hello");
    expect(stage.snapshot().objects.ada.joints).to.deep.equal(joints);
    expect(stage.scene.objects[0].actions).to.have.length(2);
  });

  it("replays any other change to the present time, in the same mode", async () => {
    const stage = await mount(WALKER);
    await stage.seek(2);
    stage.querySelector("stk-action").setAttribute("gait", "run");
    stage.insertAdjacentHTML("beforeend", `<stk-rig name="bob"></stk-rig>`);
    await stage.ready;
    const fresh = await stageWith(stage.scene);
    await fresh.seek(2);
    expect(ids(stage)).to.deep.equal(["ada", "bob"]);
    expect(stage.mode).to.equal("direct");
    expect(stage.snapshot()).to.deep.equal(fresh.snapshot());

    stage.play();
    stage.lastChild.remove();
    await stage.ready;
    expect(stage.mode).to.equal("play");
    expect(stage.time).to.be.at.least(2);
  });

  it("starts a new src from 0, and the last one wins", async () => {
    const stage = await mount(`<stk-stage src="${sceneFile("first")}"></stk-stage>`);
    await stage.seek(2);
    const slow = Promise.withResolvers();
    const slowFile = serve(() => slow.promise, "json");
    const loads = recordEvents(stage, "stk-load");
    stage.src = slowFile.url;
    await until(() => slowFile.requests);
    stage.src = sceneFile("fast");
    await stage.ready;
    slow.resolve(sceneOf([actor("slow", 0)]));
    await until(() => stage.duration > 0);
    expect([ids(stage), stage.time, loads.length]).to.deep.equal([["fast"], 0, 1]);
  });

  it("fetches a scene and its figure, relative to it, once for many stages", async () => {
    const figure = serve(() => figureInColor("red"));
    const scene = serve(() => sceneOf([{ ...actor("ada", 0), figure: figure.url.split("/").pop() }]), "json");
    const page = container();
    await mount(`<stk-stage src="${scene.url}"></stk-stage>`.repeat(3), page);
    await Promise.all([...page.children].map(({ ready }) => ready));
    await untilDrawn(page.firstChild, isRed);
    expect([scene.requests, figure.requests]).to.deep.equal([1, 1]);
  });

  it("keeps the last good scene when a load fails, and says why", async () => {
    const stage = await mount(WALKER);
    await stage.seek(1);
    const before = stage.snapshot();
    const missing = serve(() => new Response("Not found", { status: 404 })).url;
    const failure = nextEvent(stage, "stk-error");
    stage.insertAdjacentHTML("beforeend", `<stk-rig name="bob" src="${missing}"></stk-rig>`);
    const { message, path } = await failure;
    expect(path).to.equal(`<stk-rig name="bob">, attribute src`);
    expect(message).to.include(missing).and.include("404");
    await until(() => part(stage, "error")?.textContent === message);
    expect(stage.snapshot()).to.deep.equal(before);

    stage.lastChild.remove();
    await stage.ready;
    await until(() => !part(stage, "error"));
  });

  const FAILURES = {
    "a missing src": [() => ({ src: serve(() => new Response("", { status: 404 }), "json").url }), /404/],
    "broken JSON": [() => ({ src: serve(() => `{\n"objects" []}`, "json").url }), /line 2.*colon/],
    "a later version": [() => ({ scene: { ...LONG_WALK, version: 2 } }), /found 2/],
    "a duplicate id": [() => ({ scene: sceneOf([actor("bob", 0), actor("bob", 9)]) }), /duplicate id "bob"/],
  };
  for (const [name, [change, cause]] of Object.entries(FAILURES)) {
    it(`plays the last good scene on after ${name}`, async () => {
      const stage = await mount(WALKER);
      stage.play();
      const before = stage.scene;
      Object.assign(stage, change());
      // Nobody asks `ready` until later, and that must not be an unhandled rejection.
      const { message } = await nextEvent(stage, "stk-error");
      const { time } = stage;
      await until(() => stage.time > time && part(stage, "error"));
      expect(message).to.match(cause).and.equal(await stage.ready.catch((error) => error.message));
      expect([stage.scene, stage.mode]).to.deep.equal([before, "play"]);
    });
  }

  it("takes a whole scene from a JSON child, and a figure from one in a rig", async () => {
    const script = (data) => `<script type="application/json">${JSON.stringify(data)}</script>`;
    expect((await mount(`<stk-stage>${script(LONG_WALK)}</stk-stage>`)).scene).to.deep.equal(LONG_WALK);
    const stage = await mount(`<stk-stage><stk-rig>${script(figureInColor("red"))}</stk-rig></stk-stage>`);
    stage.scrollIntoView();
    await untilDrawn(stage, isRed);
  });

  it("keeps the actors that a self-closing tag swallowed, and names the cause", async () => {
    const page = container();
    const warnings = recordEvents(page, "stk-warning");
    const stage = await mount(`<stk-stage><stk-rig name="ada"/><stk-rig name="bob"/></stk-stage>`, page);
    expect(ids(stage)).to.deep.equal(["ada", "bob"]);
    expect(warnings.map(({ message }) => message).join()).to.include("self-closing");
  });

  it(`takes every boolean attribute that says "false" for off`, async () => {
    const names = ["autoplay", "loop", "controls", "editable", "scroll-driven", "overlay"];
    const stage = await stageWith(LONG_WALK, names.map((name) => `${name}="false"`).join(" "));
    await untilDrawn(stage);
    const { autoplay, loop, controls, editable, scrollDriven, overlay } = stage;
    expect([autoplay, loop, controls, editable, scrollDriven, overlay]).to.deep.equal(names.map(() => false));
    expect([stage.mode, part(stage, "controls"), getComputedStyle(stage).position]).to.deep.equal([
      "edit",
      null,
      "relative",
    ]);
  });

  it("warns once of a slip, however often the children are rendered", async () => {
    const page = container();
    const warnings = recordEvents(page, "stk-warning");
    const stage = await mount(`<stk-stage><stk-rig colr="red"></stk-rig></stk-stage>`, page);
    stage.firstChild.setAttribute("x", "5");
    await stage.ready;
    expect(warnings.map(({ path }) => path)).to.deep.equal(["<stk-rig> 1, attribute colr"]);
  });

  it("plays copied markup hash for hash", async () => {
    const original = await mount(`<stk-stage src="${DOOR_URL}"></stk-stage>`);
    const copy = await mount(writeMarkup(original.scene));
    await Promise.all([original.seek(9), copy.seek(9)]);
    expect(copy.scene).to.deep.equal(original.scene);
    expect(copy.snapshot().hash).to.equal(original.snapshot().hash);
  });
});
