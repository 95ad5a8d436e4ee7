import assert from "node:assert/strict";
import { PHONE, sceneOf, studioTest } from "./studio.js";

const CAST = [
  { id: "ada", type: "actor", x: 300, y: 0 },
  { id: "bob", type: "actor", x: 1500, y: 0 },
  { id: "key", type: "prop", kind: "key", x: 900, y: 0 },
];
const scripted = (script, objects = CAST) => ({ ...sceneOf(objects), script });
const byAda = (type) => ({ actor: "ada", type });
const line = (text) => ({ ...byAda("speak"), text, seconds: 0.5 });
const rowOf = (user, place) => user.panels.locator(".script li").nth(place);
const unfold = (user, place) => rowOf(user, place).locator('[data-command="step-more"]').click();

studioTest("a step in the Script panel", async (step) => {
  await step("starts a comic's panel", { scene: scripted([line("One"), line("Two")]) }, async (user) => {
    await user.command("script").click();
    await unfold(user, 1);
    await user.field("new_panel").click();
    assert.equal((await user.scene()).script[1].new_panel, true);
    await user.command("step-up").click();
    await user.field("new_panel").click();
    assert.deepEqual((await user.scene()).script, [line("Two"), line("One")]);
  });

  const aimed = ["give", "shake_hands", "sit", "put_down", "enter"].map(byAda);
  const ledge = { id: "ledge", type: "terrain", kind: "block", x: 2500, y: 0, width: 400, height: 200 };
  await step(
    "offers only what its action takes",
    { scene: scripted(aimed, [...CAST, ledge]) },
    async (user) => {
      await user.command("script").click();
      const offers = [
        ["the nearest", "bob", "key", "ledge"],
        ["the nearest", "bob"],
        ["the ground", "bob", "key", "ledge"],
      ];
      for (const [place, offer] of offers.entries()) {
        await unfold(user, place);
        const options = await user.field("target").locator("option").allTextContents();
        assert.deepEqual(options.map((text) => text.trim()), offer);
        await user.field("target").selectOption("bob");
        await user.field("target").selectOption("");
      }
      assert.deepEqual((await user.scene()).script, aimed);

      for (const place of [4, 3]) {
        await unfold(user, place);
        assert.deepEqual([await user.field("x").count(), await user.field("y").count()], [1, 0]);
      }
      await user.command("pick-target").click();
      await user.click(2000, -50);
      assert.deepEqual(Object.keys((await user.scene()).script[3]).sort(), ["actor", "type", "x"]);
    },
  );

  await step(
    "says why it cannot be done",
    { scene: scripted([byAda("give")], CAST.slice(0, 2)) },
    async (user) => {
      await user.command("script").click();
      await user.command("play").click();
      const notice = user.panels.locator(".notice.warning");
      await notice.getByText(/give of "ada"[^]*Step 1 of the script/).waitFor();
      await user.shot("step-blocked");
      await user.type("line", "Never mind");
      await notice.waitFor({ state: "detached" });
    },
  );

  const talk = scripted(Array.from({ length: 12 }, (_, place) => line(`Line ${place}`)));
  await step("stays under the finger that goes to it", { scene: talk, ...PHONE }, async (user) => {
    await user.command("script").click();
    await user.fromMenu("add-step", "add-step-give");
    const number = rowOf(user, 12).locator(".number");
    await number.evaluate((button) => button.scrollIntoView({ block: "nearest" }));
    const before = await number.boundingBox();
    await number.tap();
    await user.until((stage) => stage.time >= 6);
    await user.frames();
    assert.deepEqual(await number.boundingBox(), before);
  });
});
