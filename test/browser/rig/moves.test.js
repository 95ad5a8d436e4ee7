import { expect } from "@open-wc/testing";
import "../../../components/stk.ts";
import { container, mount } from "../support/page.js";
import { inkOf, untilDrawn } from "../support/pixels.js";
import { nextEvent, recordEvents, until } from "../support/waiting.js";

const LIE = `<stk-move name="lie-down"><stk-key at="0.3" hips="0 -40" head="-460 -90"></stk-key></stk-move>`;
const hop = (height) => `<stk-move name="hop"><stk-key at="0.5" hips="0 -${height}"></stk-key></stk-move>`;

function isLying(rig) {
  const ink = inkOf(rig);
  return !!ink && ink.right - ink.left > ink.bottom - ink.top;
}

describe("<stk-move>", () => {
  it("serves a lone rig from anywhere in the page, and is followed when a key changes", async () => {
    const page = container();
    const problems = recordEvents(page, "stk-warning", "stk-error");
    const rig = await mount(`<stk-rig paused gesture="Lie_Down"></stk-rig><div>${LIE}</div>`, page);
    await until(() => isLying(rig));
    Object.assign(page.querySelector("stk-key"), { hips: { x: 0, y: -300 }, head: null });
    await until(() => !isLying(rig));
    expect(problems).to.deep.equal([]);
    expect(page.querySelector("stk-move").getClientRects().length).to.equal(0);
  });

  it("is taken up by a rig and a stage that were there before it", async () => {
    const page = container();
    const rig = await mount(`<stk-rig paused gesture="lie-down"></stk-rig>`, page);
    const stage = await mount(
      `<stk-stage><stk-rig><stk-action type="gesture" name="lie-down"></stk-action></stk-rig></stk-stage>`,
    );
    await untilDrawn(rig);
    page.insertAdjacentHTML("beforeend", LIE);
    await stage.ready;
    expect(stage.scene.moves).to.have.keys("lie-down");
    await until(() => isLying(rig));
  });

  it("plays in a lone rig's queue, which then goes back to its looping move", async () => {
    const rig = await mount(`${LIE}<stk-rig gesture="lie-down">${hop(700)}</stk-rig>`);
    const finished = nextEvent(rig, "stk-action-finished");
    await rig.enqueue({ type: "gesture", name: "hop", seconds: 0.9 });
    expect((await finished).result).to.equal("done");
    expect(isLying(rig)).to.equal(false);
    await until(() => isLying(rig));
  });

  it("is copied into the scene of a stage that uses it, whose own moves win", async () => {
    const stage = await mount(`<stk-stage>${hop(700)}<stk-rig name="ada" gesture="hop"></stk-rig></stk-stage>
      ${hop(2000)} ${LIE} <stk-move name="flip" src="/stickmen/backflip.move.json"></stk-move>`);
    expect(stage.scene.moves).to.deep.equal({ hop: { keys: [{ at: 0.5, hips: { x: 0, y: -700 } }] } });
    await stage.enqueue("ada", { type: "gesture", name: "flip" });
    expect(stage.scene.moves).to.have.keys("hop", "flip");
    await stage.seek(1.12);
    const { head, hips } = stage.snapshot().objects.ada.joints;
    expect(head.y).to.be.above(hips.y + 200);
  });

  it("reports each fault once, with its place", async () => {
    const page = container();
    const problems = recordEvents(page, "stk-warning", "stk-error");
    await mount(
      `${LIE}<stk-rig gesture="lie-dawn"></stk-rig>
      <stk-move name="wave"><stk-key at="1"></stk-key></stk-move>
      <stk-move name="robot" src="/stickmen/robot.stk"></stk-move>
      <stk-stage><stk-move name="odd"><stk-key at="1" ease="slow"></stk-key></stk-move></stk-stage>`,
      page,
    );
    await page.querySelector("stk-stage").ready;
    await until(() => problems.length >= 4);
    expect(problems.map(({ message }) => message.replace(/none of .*;/, "unknown;"))).to.have.members([
      'gesture="lie-dawn" is unknown; did you mean "lie-down"?',
      '<stk-move name="wave">: "wave" is built in; give the move another name',
      "/stickmen/robot.stk: this is a figure, not a move",
      '<stk-key> 1 of <stk-move name="odd">, attribute ease: "slow" is unknown; expected one of smooth, linear, in, out, hold',
    ]);
  });
});
