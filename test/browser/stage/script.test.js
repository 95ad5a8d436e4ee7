import { expect } from "@open-wc/testing";
import "../../../components/stk-stage.ts";
import { mount, part } from "../support/page.js";
import { actor, sceneOf, stageWith } from "../support/stage.js";
import { recordEvents, until } from "../support/waiting.js";

const stageOf = (attributes) =>
  mount(`
    <stk-stage speed="20" ${attributes}>
      <stk-rig name="ada" x="-600"></stk-rig>
      <stk-rig name="bob" x="600"></stk-rig>
      <stk-script>
        <stk-action actor="ada" type="speak">One &lt;b&gt; {actor}</stk-action>
        <stk-action actor="bob" type="speak">Two</stk-action>
        <stk-action actor="bob" type="gesture" name="shake_head" seconds="0.5" together></stk-action>
        <stk-action actor="ada" type="speak" variant="think">Three</stk-action>
      </stk-script>
    </stk-stage>`);

const speechOn = (stage) =>
  Object.values(stage.snapshot().objects).map(({ speech }) => speech?.slice(0, 5) ?? "").join("");
const heldOn = (stage, words) => until(() => stage.mode === "direct" && speechOn(stage).startsWith(words));
const labelled = (root, label) => root.shadowRoot.querySelector(`[aria-label="${label}"]`);

describe("a scripted stage", () => {
  it("plays a step at a time with next(), and goes back with previous()", async () => {
    const stage = await stageOf("");
    const heard = recordEvents(stage, "stk-step-started");
    for (const words of ["One", "Two", "Three"]) {
      stage.next();
      await heldOn(stage, words);
    }
    expect(heard.map(({ index }) => index)).to.deep.equal([0, 1, 2, 3]);
    stage.previous();
    await heldOn(stage, "Two");
    stage.previous();
    stage.previous();
    await until(() => stage.snapshot().tick === 0);
    stage.next();
    stage.next();
    await heldOn(stage, "Two");
  });

  it("holds after each step when stepwise, and has buttons and keys to go on", async () => {
    const stage = await stageOf("stepwise autoplay");
    await heldOn(stage, "One");
    labelled(stage, "Next step").click();
    await heldOn(stage, "Two");
    part(stage, "canvas").dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
    await heldOn(stage, "One");
    expect(part(stage, "canvas").tabIndex).to.equal(0);
  });

  it("has its script as text, which the controls can show", async () => {
    const stage = await stageOf("controls");
    await until(() => part(stage, "transcript")?.children.length);
    const transcript = part(stage, "transcript");
    expect([...transcript.children].map(({ textContent }) => textContent))
      .to.deep.equal(["ada: One <b> {actor}", "bob: Two", "bob shakes their head.", "ada thinks: Three"]);
    expect(getComputedStyle(transcript).clipPath).not.to.equal("none");
    const controls = part(stage, "controls");
    await until(() => labelled(controls, "Show the transcript"));
    labelled(controls, "Show the transcript").click();
    labelled(controls, "Next step").click();
    await heldOn(stage, "One");
    await until(() => transcript.querySelector("[aria-current=step]") === transcript.children[0]);
    expect(getComputedStyle(transcript).clipPath).to.equal("none");
  });

  it("writes a long transcript over several frames, whole and in order", async () => {
    const lines = Array.from({ length: 1600 }, (_, at) => `Line ${at}`);
    const script = lines.map((text) => ({ type: "speak", actor: "ada", text }));
    const stage = await stageWith({ ...sceneOf([actor("ada", 0)]), script, duration: 1 });
    const { children } = await until(() => part(stage, "transcript"));
    const lengths = new Set();
    await until(() => lengths.add(children.length).has(lines.length));
    expect(lengths.size).to.be.above(1);
    expect([...children].map(({ textContent }) => textContent.match(/Line \d+/)[0])).to.deep.equal(lines);
  });
});
