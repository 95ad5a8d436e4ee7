import { expect } from "@open-wc/testing";
import { part } from "../support/page.js";
import { actor, bubbleTexts, playToEnd, sceneOf, stageWith, wait, walk } from "../support/stage.js";
import { frames, nextEvent, recordEvents, until } from "../support/waiting.js";

const area = (id, x, more) => ({ id, type: "area", x, y: -500, width: 400, height: 1000, ...more });
const greet = (source, target = "door", speaker = "bob") => ({
  id: `${source} in ${target}`,
  trigger: { type: "entered_area", source, target },
  actions: [{ actor: speaker, type: "speak", text: "Hello" }],
});
const BOB = actor("bob", 3000);
const DOOR = area("door", 0);

/** Plays a scene to its end. Gives each firing as "mover in area", with the bubbles that were then seen. */
async function firings(objects, rules) {
  const stage = await stageWith(sceneOf([...objects, BOB], rules));
  const errors = recordEvents(stage, "stk-error");
  const fired = recordEvents(stage, "stk-rule-fired");
  const started = recordEvents(stage, "stk-action-started");
  await playToEnd(stage);
  stage.pause();
  const reactions = started.filter(({ reactive }) => reactive);
  for (const { tick } of reactions) {
    await stage.seek((tick + 10) / 60);
    await until(() => bubbleTexts(stage).join() === "Hello", `a bubble at tick ${tick}`);
  }
  expect(errors).to.deep.equal([]);
  const pairs = fired.map(({ trigger }) => `${trigger.source} in ${trigger.target}`);
  return { stage, fired, reactions, pairs };
}

describe("area rules on a stage", () => {
  it("an area and a rule that are added are in the scene, with the rule's actions", async () => {
    const stage = await stageWith(null);
    stage.innerHTML = `<stk-rig name="ada"></stk-rig><stk-rig name="bob"></stk-rig>`;
    await stage.ready;
    stage.insertAdjacentHTML(
      "beforeend",
      `<stk-area name="door"></stk-area>
      <stk-rule name="ada in door" when="entered_area" source="ada" target="door">
        <stk-action actor="bob" type="speak">Hello</stk-action></stk-rule>`,
    );
    await stage.ready;
    expect(stage.snapshot().objects.door.type).to.equal("area");
    expect(stage.scene.rules).to.deep.equal([greet("ada")]);
  });

  it("the named source walks in: one reactive action on the right actor, whose bubble is in view", async () => {
    const stage = await stageWith(
      sceneOf([DOOR, actor("ada", -700, walk(0)), BOB], [greet("ada")]),
      "autoplay",
    );
    const { actor: speaker } = await nextEvent(stage, "stk-action-started", ({ reactive }) => reactive);
    const bubble = await until(() => part(stage, "bubble"));
    stage.pause();
    await Promise.all([frames(2), ...bubble.getAnimations().map(({ finished }) => finished)]);
    const [box, frame] = [bubble, stage].map((element) => element.getBoundingClientRect());
    expect([speaker, bubble.textContent]).to.deep.equal(["bob", "Hello"]);
    expect(box.left).to.be.within(frame.left + frame.width / 2, frame.right - box.width);
    expect(box.top).to.be.within(frame.top, frame.bottom - box.height);
    expect(stage.scene.objects[2].actions).to.deep.equal([]);
  });

  it("staying fires nothing more; leaving and returning fires once more", async () => {
    const stays = await firings([DOOR, actor("ada", -900, walk(0), wait(5))], [greet("ada")]);
    expect(stays.reactions).to.have.length(1);
    stays.stage.remove();
    const returns = await firings([DOOR, actor("ada", -900, walk(0), wait(5), walk(900), walk(0))], [
      greet("ada"),
    ]);
    expect(returns.reactions.map(({ actor }) => actor)).to.deep.equal(["bob", "bob"]);
  });

  const INTRUDERS = [DOOR, actor("ada", -2000), actor("eve", -900, walk(900)), {
    id: "ball",
    type: "prop",
    kind: "ball",
    x: 0,
    y: -3000,
  }];

  it("another actor or a loose prop fires nothing", async () => {
    expect((await firings(INTRUDERS, [greet("ada")])).pairs).to.deep.equal([]);
  });

  it("a wildcard fires once for each mover", async () => {
    expect((await firings(INTRUDERS, [greet("*")])).pairs).to.have.members(["eve in door", "ball in door"]);
  });

  it("two areas and two actors make four separate pairs", async () => {
    const rules = ["ada", "eve"].flatMap((mover) => [greet(mover), greet(mover, "gate")]);
    const objects = [DOOR, area("gate", 600), actor("ada", -900, walk(1500)), actor("eve", 2000, walk(-900))];
    const { pairs, fired } = await firings(objects, rules);
    expect(pairs).to.have.members(rules.map(({ id }) => id));
    expect(fired.map(({ rule }) => rule)).to.deep.equal(pairs);
  });

  for (
    const [change, shape] of Object.entries({
      moved: { y: -900 },
      turned: { rotation: 90 },
      scaled: { scale: { x: 1, y: 12 } },
    })
  ) {
    it(`the present shape decides once the area is ${change}`, async () => {
      const overhead = area("door", 0, { y: -1500, width: 1600, height: 100 });
      const ada = actor("ada", -1500, walk(1500));
      const { stage, fired } = await firings([overhead, ada], [greet("ada")]);
      expect(fired).to.deep.equal([]);
      stage.reset();
      stage.scene = sceneOf([{ ...overhead, ...shape }, ada, BOB], [greet("ada")]);
      await playToEnd(stage);
      expect(fired).to.have.length(1);
    });
  }

  it("a leg over the edge fires, and the position is still the feet", async () => {
    const kicker = actor("ada", -480, wait(0.5), { type: "pose", right_foot: { x: 330, y: -300 } });
    const { stage, fired } = await firings([DOOR, kicker], [greet("ada")]);
    expect(fired).to.have.length(1);
    expect(fired[0].tick).to.be.above(30);
    expect(fired[0].trigger.position).to.deep.equal({ x: -480, y: 0 });
    await stage.seek(stage.duration);
    const inside = Object.entries(stage.snapshot().objects.ada.joints).filter(([, { x }]) => x > -200);
    expect(inside.map(([joint]) => joint)).to.deep.equal(["right_foot"]);
  });

  it("an area that no rule names has no effect", async () => {
    const ada = actor("ada", -900, walk(900));
    const [crossed, plain] = [await firings([DOOR, ada], []), await stageWith(sceneOf([ada, BOB]))];
    await plain.seek(crossed.stage.time);
    expect(crossed.fired).to.deep.equal([]);
    expect(crossed.stage.snapshot().objects.ada).to.deep.equal(plain.snapshot().objects.ada);
  });

  it("an action for an actor that has gone is skipped, and a rule for an area that has gone never fires", async () => {
    const ada = actor("ada", -900, walk(900));
    const { stage, fired, reactions } = await firings([DOOR, ada], [greet("ada", "door", "gone")]);
    expect([fired.length, reactions.length]).to.deep.equal([1, 0]);
    stage.reset();
    stage.scene = sceneOf([ada, BOB], [greet("ada")]);
    await playToEnd(stage);
    expect(fired).to.have.length(1);
  });
});
